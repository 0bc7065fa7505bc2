"""What a trial has shown, as text."""

from collections.abc import Iterator

from valkompass.cli.fetch_batches import terms_text
from valkompass.cli.fetch_report import cut_off_text, reasons_text, result_text
from valkompass.cli.terminal import table
from valkompass.fetch.money import dollar_range, dollars
from valkompass.fetch.result import ConfigResult, FetchResult, contradiction
from valkompass.plain_text import counted
from valkompass.tasks.judge import Judge

HEADER = ("configuration", "readable", "thinks", "thinking tokens", "calls left", "cost of those")


def trial_text(result: FetchResult) -> str:
    parts = [part for part in result.configurations if part.later or part.learnt.replies]
    if not any(part.later for part in parts):
        return result_text(result)
    notes = [note for part in parts for note in _notes(part)]
    if reasons := list(reasons_text(parts)):
        notes += ["These did not work, or were stopped:", *reasons]
    paragraphs = [table(HEADER, map(_row, parts)), "\n".join(notes), "\n".join(_bill(result))]
    return "\n\n".join(filter(None, paragraphs))


def _row(part: ConfigResult) -> list[str | int]:
    learnt, cost = part.learnt, part.estimate
    shown = "unknown" if cost is None else "free" if part.free else dollar_range(cost.low, cost.high)
    if not learnt.replies:
        return [part.label, "no reply", "", "", part.later, shown]
    tokens = "not counted" if learnt.thought else ""
    if learnt.thinking_tokens:
        fewest, mean, most = learnt.thinking_tokens
        tokens = f"{mean:,} ({fewest:,} to {most:,})"
    shares = (f"{count:,} of {learnt.replies:,}" for count in (learnt.readable, learnt.thought))
    return [part.label, *shares, tokens, part.later, shown]


def _notes(part: ConfigResult) -> Iterator[str]:
    learnt = part.learnt
    if learnt.refusals:
        yield f"{part.label}: {counted(learnt.refusals, 'refusal')}."
    if learnt.unparsed:
        yield f"{part.label}: {counted(learnt.unparsed, 'reply names', 'replies name')} no option."
    if learnt.soft:
        yield f"{part.label}: asked in soft mode, as it takes no strict schema."
    if contradicted := contradiction(part.reasoning, learnt.thought, learnt.did_not_think):
        yield f"{part.label}: {contradicted}"
    if cut_off := cut_off_text(part):
        yield cut_off


def _bill(result: FetchResult) -> Iterator[str]:
    parts, (low, high, _, likely, unknown) = result.configurations, result.estimate
    spend = f" for {dollars(result.cost)}" if result.cost else ""
    yield f"The trial stored {counted(result.stored, 'new reply', 'new replies')}{spend}."
    if result.unconfirmed_cost:
        yield f"Calls that ended without a bill may have cost up to {dollars(result.unconfirmed_cost)} more."
    left = [part for part in parts if part.later]
    calls = counted(sum(part.later for part in left if part.estimate), "remaining call")
    if all(part.free for part in left):
        yield "The remaining calls are free."
    elif unknown < len(left):
        middle = f", and most likely about {dollars(likely)}" if likely else ""
        yield f"The {calls} should cost {dollar_range(low, high)}{middle}."
        if paid := sum(part.learnt.cost for part in parts):
            yield f"With the trial itself, that makes {dollar_range(paid + low, paid + high)}."
        yield from terms_text(result.only(left))
    if unknown == len(left):
        yield "No bill can be projected, for lack of replies or of a `price` in models.yaml."
    elif unknown:
        yield f"That leaves out {counted(unknown, 'row')} above, for lack of a reply or of a `price`."
    if any(part.task == Judge.name for part in parts) and any(part.learnt.unparsed for part in parts):
        yield "If the judge reads replies that name no option, those still to come will add to the bill."
    yield "The site has not changed. To fetch the rest, run the same command without --trial."
