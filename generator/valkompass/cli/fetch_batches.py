"""Batches as `fetch` and `status` tell of them."""

from collections.abc import Iterable, Iterator, Sequence

from valkompass.cli.terminal import table
from valkompass.fetch import BatchStatus, ConfigResult, FetchResult
from valkompass.fetch.money import dollar_range, dollars
from valkompass.grouping import grouped
from valkompass.plain_text import counted, first_few, printable

MOST_NAMED = 6
# By the name that a record gives each setting.
CANNOT = {
    "provider_check": "demand a provider that honours every setting, so the strict schema, the temperature "
    "or the reasoning setting may be ignored",
    "add_ons_off": "switch off add-ons that your account has on, such as the mending of replies",
    "strict_schema": "carry the strict schema, so JSON is asked for in words",
    "temperature": "carry the temperature",
    "token_cap": "carry as high a token cap",
}


def terms_text(plan: FetchResult) -> Iterator[str]:
    """Before any money is spent: what batches would save, or else what they give up."""
    configs = plan.configurations
    if not plan.batch:
        single, cheaper = plan.estimate, plan.batch_estimate
        if cheaper.high < single.high:
            having = counted(len({c.config for c in configs if c.batch}), "configuration")
            saving = dollar_range(single.low - cheaper.low, single.high - cheaper.high)
            cost = dollar_range(cheaper.low, cheaper.high)
            yield f"With --batch: {cost}, which saves {saving} on {having}."
        return
    if single_calls := [config for config in configs if not config.batched and config.mode]:
        yield f"Asked call by call, as there is no batch that costs less: {_names(single_calls)}."
    lacking = grouped((setting, c) for c in configs if c.batch for setting in c.batch.without)
    if lacking:
        yield "A batch cannot do all that a single call does. Each reply records this, and the site says so."
    for setting, group in lacking.items():
        yield f"  It cannot {CANNOT.get(setting, f'carry {setting}')}: {_names(group)}."


def collected_text(batches: Sequence[BatchStatus]) -> str:
    replies = counted(sum(batch.stored for batch in batches), "reply", "replies")
    cost = dollars(sum(batch.cost for batch in batches))
    return f"Collected {replies} from {counted(len(batches), 'batch', 'batches')}, which cost {cost}."


def batches_text(batches: Sequence[BatchStatus], has_judged: bool = False) -> Iterator[str]:
    """Those that are pending, and what is wrong with any."""
    if pending := [batch for batch in batches if batch.state == "pending"]:
        replies = counted(sum(batch.calls for batch in pending), "reply is", "replies are")
        last_day = min(batch.collect_by for batch in pending)
        yield (
            f"{replies} pending in {counted(len(pending), 'batch', 'batches')}. Most end within a day. "
            f"Any fetch collects them, until {last_day} at the latest. Commit replies/batches/ meanwhile."
        )
    for reason, group in grouped((batch.reason, batch) for batch in batches if batch.reason).items():
        names = first_few([printable(batch.name) for batch in group], MOST_NAMED)
        count = sum(batch.failed for batch in group)
        failed = f", where {counted(count, 'call')} failed" if count else ""
        yield f"The batch{'es' if group[1:] else ''} {names}{failed}: {reason}"
    unjudged = () if has_judged else batches
    for name in dict.fromkeys(condition for batch in unjudged for condition in batch.to_judge):
        yield f"Once the replies under {name} are in, a fetch with --condition {name} has them judged."


def batches_table(batches: Iterable[BatchStatus]) -> str:
    rows: list[list[str | int]] = [
        [printable(b.name), b.id or "unknown", printable(b.run), b.calls, b.submitted[:10], b.collect_by]
        for b in batches
    ]
    return table(["batch", "id", "run", "calls", "submitted", "collect by"], rows) if rows else ""


def _names(configs: Sequence[ConfigResult]) -> str:
    return first_few(list(dict.fromkeys(config.config for config in configs)), MOST_NAMED)
