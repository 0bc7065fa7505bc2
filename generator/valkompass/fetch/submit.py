"""Submitting batches: what fits under the cap, one at a time, and none of them twice."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from itertools import zip_longest
from secrets import token_hex

from valkompass.fetch.connection import Connection
from valkompass.fetch.exchange import draft_record
from valkompass.fetch.job import Job, Tally
from valkompass.fetch.money import Budget
from valkompass.fetch.pending import BATCH_ID, PendingBatch
from valkompass.grouping import grouped
from valkompass.providers.batches import Request, batches_in
from valkompass.providers.faults import Fault, Response
from valkompass.replies.private import cleaned, masked
from valkompass.replies.record import Call
from valkompass.study.model import Study
from valkompass.study.schema import Price

MOST_CALLS = 1_000  # in one batch, whose replies all come in one response
INCONCLUSIVE = (408, 409)  # any other 4xx says that the batch was not accepted


def reserve(tallies: Mapping[Job, Tally], budget: Budget) -> dict[Job, list[Call]]:
    """The calls that fit, each at its dearest. Configurations take turns, as they do call by call."""
    fitting: dict[Job, list[Call]] = {job: [] for job in tallies}
    for turn in zip_longest(*(tally.to_ask(job) for job, tally in tallies.items())):
        for job, call in zip(tallies, turn, strict=True):
            if call and budget.allows(job):
                budget.hold(job)
                fitting[job].append(call)
    return fitting


def split(job: Job, calls: list[Call]) -> Iterator[dict[Call, Request]]:
    """The requests of each batch."""
    batches = batches_in(job.endpoint.dialect)
    encode, form = job.dialect.encode, job.offer.forms[0]
    requests = {call: batches.carried(encode(job.config, job.prompt(call), form)) for call in calls}
    for group in grouped(((call.run, batches.kind(requests[call])), call) for call in calls).values():
        for start in range(0, len(group), MOST_CALLS):
            yield {call: requests[call] for call in group[start : start + MOST_CALLS]}


async def submit(
    study: Study, job: Job, requests: dict[Call, Request], connection: Connection, now: datetime
) -> None:
    """Raises a Fault, which says to retry only where the batch has surely not been accepted."""
    batch, batches = _intent(study, job, requests, now), batches_in(job.endpoint.dialect)
    body = batches.encode(job.config, dict(zip(batch.by_request, requests.values(), strict=True)))
    batch.save(study)
    try:
        response = await connection.post(batches.path(), body)
    except Fault as fault:
        if fault.maybe_billed:
            raise _unknown(fault.message) from None
        batch.forget(study)
        raise
    if 400 <= response.status < 500 and response.status not in INCONCLUSIVE:
        batch.forget(study)
        raise _refusal(job, response)
    with suppress(ValueError):
        if BATCH_ID.fullmatch(batch_id := batches.decode(response.text).id):
            return batch.model_copy(update={"id": batch_id}).save(study)
    raise _unknown(masked(job.dialect.classify(response, None).message))


def _intent(study: Study, job: Job, requests: dict[Call, Request], now: datetime) -> PendingBatch:
    form, price, share = job.offer.forms[0], job.price, job.price_share
    records = [cleaned(draft_record(job, call, form, request, now)) for call, request in requests.items()]
    alike = (config.id for config in study.configurations.values() if records[0].asked.is_of(config))
    tag = token_hex(4)
    return PendingBatch(
        name=f"{job.config.id}-{tag}",
        tag=tag,
        price=price and Price(input=price.input * share, output=price.output * share),
        model_names=job.model_names,
        twins=tuple(other for other in alike if other != job.config.id),
        records=tuple(records),
    )


def _unknown(cause: str) -> Fault:
    return Fault("stop_endpoint", f"the outcome of a batch is unknown, so it is not submitted again: {cause}")


def _refusal(job: Job, response: Response) -> Fault:
    fault = job.dialect.classify(response, None)
    said = f"the batch was refused. {masked(fault.message)}"
    if fault.action == "stop_run":
        return replace(fault, message=said)
    if fault.crowded:
        return replace(fault, message=f"{said} Fetch again when other batches have ended.")
    return Fault("stop_config", f"{said} Without --batch, it is asked call by call.")
