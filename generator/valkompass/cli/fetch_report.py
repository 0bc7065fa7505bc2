"""What a fetch will do and what it did, as text and as JSON."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict
from typing import Any

from valkompass.cli.fetch_batches import MOST_NAMED, batches_text, terms_text
from valkompass.cli.terminal import table
from valkompass.fetch.money import dollar_range, dollars
from valkompass.fetch.result import ConfigResult, FetchResult, contradiction
from valkompass.grouping import grouped
from valkompass.plain_text import counted, first_few
from valkompass.tasks.judge import Judge

BASES = {"recorded": "recorded replies", "price": "price list", "free": ""}
JSON_TOTALS = (
    *("dry_run", "interrupted", "calls", "stored", "submitted", "pending", "missing"),
    *("cost", "unconfirmed_cost"),
)
JSON_RANGE = ("low", "high", "basis")
JSON_TOTAL_RANGE = ("low", "high", "unknown", "likely")
JSON_FIELDS = (
    *("config", "task", "runs", "cached", "calls", "asked_again", "stored", "soft", "thought", "cut_off"),
    *("batched", "submitted", "pending", "failed", "missing", "cost", "reason"),
)


def result_text(result: FetchResult) -> str:
    configs = result.configurations
    asked = [config for config in configs if config.calls]
    if asked and result.dry_run:
        lines = [plan_text(result.only(asked))]
        if reasons := list(reasons_text(asked)):
            lines += ["As things stand, these would not be asked:", *reasons]
    elif asked or result.stored:
        lines = list(_summary(result))
    elif not configs:
        lines = ["Nothing to fetch: no selected configuration has an endpoint. See: valkompass status"]
    elif result.pending:
        lines = ["Nothing is left to ask."]
    else:
        cached = counted(sum(config.cached for config in configs), "reply", "replies")
        lines = [f"Nothing is missing: {cached} cached{_in_runs(configs)}. To ask afresh, add --run NAME."]
    # What was collected comes first, since the summary says what became of its gaps.
    ended = [batch for batch in result.batches if batch.state == "collected"]
    left = [batch for batch in result.batches if batch.state != "collected"]
    has_judged = any(config.task == Judge.name for config in asked)
    lines = [*batches_text(ended, has_judged), *lines, *batches_text(left)]
    return "\n".join([*lines, *filter(None, map(cut_off_text, configs))])


def plan_text(plan: FetchResult) -> str:
    rows: list[list[str | int]] = []
    for config in plan.configurations:
        cost = config.estimate
        shown = "unknown" if cost is None else "free" if cost.basis == "free" else dollar_range(*cost[:2])
        row: list[str | int] = [config.label, ", ".join(config.runs), config.cached, config.calls]
        mode = f"{config.mode}, batch" if config.batched else config.mode or ""
        rows.append([*row, mode, shown, BASES[cost.basis] if cost else ""])
    header = ["configuration", "run", "cached", "calls", "mode", "cost", "estimated from"]
    return f"{table(header, rows)}\n\n{total_text(plan)}"


def total_text(plan: FetchResult) -> str:
    configs, total = plan.configurations, plan.estimate
    cost = "free" if all(config.free for config in configs) else dollar_range(total.low, total.high)
    if unknown := total.unknown:
        cost = "cost unknown" if unknown == len(configs) else f"{cost}, and {unknown:,} of unknown cost"
    asked = counted(len({config.config for config in configs}), "configuration")
    lines = [f"{counted(plan.calls, 'call')} to {asked}{_in_runs(configs)}: {cost}.", *terms_text(plan)]
    lines += [
        f"{config.label}: {counted(config.asked_again, 'reply', 'replies')} that a lower token cap cut off "
        "will be asked again."
        for config in configs
        if config.asked_again
    ]
    return "\n".join(lines)


def reasons_text(configs: Sequence[ConfigResult]) -> Iterator[str]:
    """One line for each reason why replies are missing."""
    for reason, group in grouped((config.reason, config) for config in configs if config.reason).items():
        names = first_few([config.label for config in group], MOST_NAMED)
        yield f"  {names} ({sum(config.missing for config in group):,} missing): {reason}"


def as_json(result: FetchResult) -> dict[str, Any]:
    return _fields(result, JSON_TOTALS) | {
        "estimate": _fields(result.estimate, JSON_TOTAL_RANGE),
        "batch_estimate": _fields(result.batch_estimate, JSON_TOTAL_RANGE),
        "batches": list(map(asdict, result.batches)),
        "configurations": [
            _fields(config, JSON_FIELDS)
            | {"estimate": config.estimate and _fields(config.estimate, JSON_RANGE)}
            | ({"later": config.later, "learnt": config.learnt._asdict()} if result.trial else {})
            | {"batch": config.batch.model_dump(exclude={"id"}) if config.batch else None}
            for config in result.configurations
        ],
    }


def _fields(value: object, names: Sequence[str]) -> dict[str, Any]:
    return {name: getattr(value, name) for name in names}


def _in_runs(configs: Sequence[ConfigResult]) -> str:
    runs = dict.fromkeys(f'"{run}"' for config in configs for run in config.runs)
    return f" in the run{'s' if len(runs) > 1 else ''} {', '.join(runs)}" if runs else ""


def _summary(result: FetchResult) -> Iterator[str]:
    spend = f" for {dollars(result.cost)}" if result.cost else ""
    if result.stored or result.cost or not result.submitted:
        yield f"Stored {counted(result.stored, 'reply', 'replies')}{spend}."
    if result.submitted:
        yield f"Submitted {counted(result.submitted, 'call')}."
    if result.unconfirmed_cost:
        yield f"Calls that ended without a bill may have cost up to {dollars(result.unconfirmed_cost)} more."
    for config in result.configurations:
        if config.soft:
            yield f"{config.label}: {config.soft:,} asked in soft mode, as it takes no strict schema."
        if doubt := contradiction(config.reasoning, config.thought, config.did_not_think):
            yield f"{config.label}: {doubt}"
    if result.missing:
        yield f"{counted(result.missing, 'reply is', 'replies are')} still missing:"
        yield from reasons_text(result.configurations)
        if result.batch and result.estimate.high:
            yield f"What remains is estimated at {dollar_range(*result.estimate[:2])}."
    elif not result.pending:
        yield "Nothing is missing."


def cut_off_text(config: ConfigResult) -> str | None:
    if not config.cut_off or (config.asked_again and config.missing):
        return None  # they are among the calls to come
    replies = counted(config.cut_off, "reply was", "replies were")
    cause = f"{config.label}: {replies} cut off by the token cap"
    if config.token_limit:
        return f"{cause} of {config.token_limit:,}. The model takes no more, whatever `max_tokens` says."
    return f"{cause}. Raise `max_tokens` in models.yaml, and the next fetch asks just those again."
