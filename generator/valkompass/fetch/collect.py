"""Collecting the batches that have ended, and settling one whose outcome is unknown."""

import asyncio
from collections import Counter
from collections.abc import Iterator
from contextlib import aclosing, contextmanager
from dataclasses import replace
from datetime import datetime
from functools import partial

from anyio.from_thread import start_blocking_portal

from valkompass.errors import suggest, user_error
from valkompass.fetch.batch_status import BatchStatus, content_option
from valkompass.fetch.clock import Network
from valkompass.fetch.connection import Connection
from valkompass.fetch.endpoints import key_problem
from valkompass.fetch.exchange import Exchange
from valkompass.fetch.failures import amend_note
from valkompass.fetch.pending import BATCH_ID, PendingBatch, read_batches
from valkompass.fetch.result import contradiction
from valkompass.plain_text import printable
from valkompass.providers.batches import BatchState, batches_in
from valkompass.providers.faults import Fault
from valkompass.providers.model_names import is_same_model
from valkompass.replies import store
from valkompass.replies.locks import lock_endpoints
from valkompass.replies.private import masked
from valkompass.replies.reading import read_reply
from valkompass.replies.record import Call, Record, timestamp
from valkompass.study.model import Study

AT_ONCE = 8
BUSY = "another fetch or import is at work on its endpoint. Let it finish first."


def collect(study: Study, network: Network) -> list[BatchStatus]:
    """Every batch, whatever has been selected, since its results are kept only for a while."""
    slots = asyncio.Semaphore(AT_ONCE)

    async def collect_one(batch: PendingBatch) -> BatchStatus:
        status = BatchStatus.of(study, batch)
        try:
            if busy & _endpoints(study, batch):
                raise Fault("skip", BUSY)
            async with slots:
                state = await _read(study, batch, network)
            return _store(study, status, batch, state, network.clock.now()) if state.ended else status
        except Fault as fault:
            return replace(status, reason=masked(fault.message))
        except OSError as error:
            cause = f"its replies cannot be saved in {study.replies_folder} ({error.strerror or error})."
            return replace(status, reason=f"{cause} Check the free space and the permissions.")

    async def collect_all() -> list[BatchStatus]:
        return await asyncio.gather(*(collect_one(batch) for batch in batches.values() if batch.id))

    with _locked(study) as (batches, busy), start_blocking_portal() as portal:
        return portal.call(collect_all)


def attach(study: Study, name: str, batch_id: str) -> BatchStatus:
    """Checks first that the provider has such a batch, and that it looks like this one."""
    if not BATCH_ID.fullmatch(batch_id):
        raise user_error(f'"{printable(batch_id)}" is not the id of a batch. Copy it again.')
    with _settling(study, name) as batches, start_blocking_portal() as portal:
        if others := [other for other in batches if other != name and batches[other].id == batch_id]:
            raise user_error(f"{batch_id} is already known, as the batch {others[0]}.")
        batch = batches[name].model_copy(update={"id": batch_id})
        try:
            state = portal.call(_read, study, batch, Network())
        except Fault as fault:
            raise user_error(f"{batch_id} was not attached: {masked(fault.message)}") from None
        same_model = any(is_same_model(own, state.model or own) for own in batch.model_names)
        if not same_model or state.size not in (None, len(batch.records)):
            theirs = f"{state.size} requests to {printable(state.model or '')}"
            ours = f"{len(batch.records)} to {batch.first.asked.model}"
            raise user_error(f"{batch_id} was not attached: it has {theirs}, and {name} has {ours}.")
        batch.save(study)
    return BatchStatus.of(study, batch)


def discard(study: Study, name: str) -> BatchStatus:
    """As it was. The provider is told nothing."""
    with _settling(study, name) as batches:
        batches[name].forget(study)
    return BatchStatus.of(study, batches[name])


def _endpoints(study: Study, batch: PendingBatch) -> set[str | None]:
    """Those whose locks guard the batch, and the file that its replies go to."""
    config = study.configurations.get(batch.config_today(study))
    return {batch.endpoint_today(study), config.endpoint if config else batch.first.endpoint}


@contextmanager
def _locked(study: Study) -> Iterator[tuple[dict[str, PendingBatch], set[str | None]]]:
    """The batches by name, and the busy endpoints. Only what is read under the locks can be trusted."""
    guards = {batch.name: _endpoints(study, batch) for batch in read_batches(study)}
    with lock_endpoints(study.replies_folder, set().union(*guards.values())) as busy:
        yield {batch.name: batch for batch in read_batches(study) if batch.name in guards}, busy


@contextmanager
def _settling(study: Study, name: str) -> Iterator[dict[str, PendingBatch]]:
    with _locked(study) as (batches, busy):
        if name not in batches:
            hint = suggest(name, batches) if batches else "None is."
            raise user_error(f'no batch called "{printable(name)}" is pending. {hint}')
        if busy & _endpoints(study, batches[name]):
            raise user_error(BUSY, place=name)
        yield batches


async def _read(study: Study, batch: PendingBatch, network: Network) -> BatchState:
    endpoint = study.endpoints.get(batch.endpoint_today(study) or "")
    if endpoint is None or endpoint.dialect != batch.first.dialect:
        wanted = f'the endpoint "{batch.first.endpoint}", of the dialect {batch.first.dialect}'
        raise Fault("skip", f"it was submitted to {wanted}. Put that back in models.yaml.")
    if problem := key_problem(endpoint):
        raise Fault("skip", problem)
    async with aclosing(Connection(endpoint, network)) as connection:
        give_up = f"or give it up: valkompass batch discard {batch.name}{content_option(study)}"
        state = await connection.retried(partial(_request, connection, batch, give_up))
    if state.responses and state.responses.keys().isdisjoint(batch.by_request):
        raise Fault("skip", f"it holds other requests than ours. Attach the right one, {give_up}")
    return state


async def _request(connection: Connection, batch: PendingBatch, give_up: str) -> BatchState:
    batches = batches_in(batch.first.dialect)
    response = await connection.download(batches.path(batch.id or ""))
    if response.status == 404:
        raise Fault("skip", f"this key finds no such batch. Use the key that submitted it, {give_up}")
    if response.status == 410:
        return BatchState("", ended=True, problem=f"its results were deleted after {batches.kept_days} days")
    if response.status != 200:
        raise connection.dialect.classify(response, None)
    try:
        return batches.decode(response.text)
    except ValueError:
        raise Fault("retry", "the response is not a batch.") from None


def _store(
    study: Study, status: BatchStatus, batch: PendingBatch, state: BatchState, now: datetime
) -> BatchStatus:
    """All of its replies at once or none, and only then is it forgotten."""
    folder, config = study.replies_folder, status.config
    stored = store.read_records(store.reply_file(folder, config))
    # They are there already where a kill came between the two steps, or another clone has collected them.
    if not any(record.batch and record.batch.id == batch.id for record in stored):
        records, failures = _replies(batch, state, config, now)
        if records:
            store.append_all(folder, {config: [record.line() for record in records]})
            store.sync_folder(folder)
        reason = next(reversed(failures.values()), None)
        amend_note(folder, config, {record.call for record in records}, failures, reason)
        thought = Counter(read_reply(record).thought for record in records)
        status = replace(
            status,
            stored=len(records),
            failed=len(failures),
            cost=sum(record.cost or 0 for record in records) if state.cost is None else state.cost,
            reason=reason or contradiction(batch.first.asked.reasoning, thought[True], thought[False]),
        )
    batch.forget(study)
    return replace(status, state="collected")


def _replies(
    batch: PendingBatch, state: BatchState, config: str, now: datetime
) -> tuple[list[Record], dict[Call, str]]:
    """The records to store, and why each of the other calls failed."""
    known = {
        "config": config,
        "stored": timestamp(now),
        "time": timestamp(state.ended_at or now),
        "provider": state.provider,
        "batch": batch.first.batch and batch.first.batch.model_copy(update={"id": batch.id}),
    }
    cause = printable(masked(state.problem)).rstrip(".") or "no result"
    records, failures = [], {}
    for name, draft in batch.by_request.items():
        try:
            if not (response := state.responses.get(name)):
                raise Fault("skip", f"the batch gave no reply ({cause}).")
            exchange = Exchange(draft.model_copy(update=known), response, batch.price, batch.model_names)
            records.append(exchange.record(None))
            if other_model := exchange.other_model():
                raise other_model
        except Fault as fault:
            failures[draft.call] = fault.message
    return records if state.cost is None else _with_shares(records, state.cost), failures


def _with_shares(records: list[Record], bill: float) -> list[Record]:
    """Each reply gets its share of the whole bill: by its tokens at the price, or else an equal one."""
    weights = [record.cost or 0 for record in records]
    if not any(weights):
        weights = [1] * len(records)
    whole = sum(weights)
    return [
        record.model_copy(update={"cost": bill * weight / whole})
        for record, weight in zip(records, weights, strict=True)
    ]
