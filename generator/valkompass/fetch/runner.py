"""Ask for every missing reply, and store each as it arrives."""

import asyncio
import math
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from concurrent.futures import wait
from contextlib import suppress
from dataclasses import replace
from functools import partial
from queue import SimpleQueue

from anyio import CancelScope
from anyio.from_thread import start_blocking_portal

from valkompass.fetch import endpoints
from valkompass.fetch.clock import Network
from valkompass.fetch.connection import Connection
from valkompass.fetch.exchange import Exchange, draft_record
from valkompass.fetch.forms import Forms
from valkompass.fetch.job import Job, Stop, Tally
from valkompass.fetch.money import Budget, dollars
from valkompass.fetch.result import FetchProgress
from valkompass.fetch.scheduler import Scheduler, Stopped, Turn
from valkompass.fetch.submit import reserve, split, submit
from valkompass.fetch.watcher import Watcher
from valkompass.providers.batches import Request
from valkompass.providers.dialect import RequestForm
from valkompass.providers.faults import Fault
from valkompass.replies.appender import Appender
from valkompass.replies.reading import read_reply
from valkompass.replies.record import Call, Record
from valkompass.study.model import Study

FAILURES_IN_A_ROW = 3  # calls given up on, before their configuration is
REPORT_INTERVAL = 0.25  # seconds
INTERRUPTED = Stop("interrupted. Fetch again to go on.")


class Runner:
    """Leaves the outcome in the tallies."""

    def __init__(
        self,
        study: Study,
        tallies: Mapping[Job, Tally],
        budget: Budget,
        concurrency: int | None,
        network: Network,
    ) -> None:
        self._study, self._tallies = study, tallies
        self._single = {job: tally for job, tally in tallies.items() if not job.batched}
        self._budget, self._clock = budget, network.clock
        used = {job.config.endpoint: job.endpoint for job in tallies}
        self._connections = {name: Connection(endpoint, network) for name, endpoint in used.items()}
        self._concurrency = {name: concurrency or endpoints.concurrency(used[name]) for name in used}
        self._scheduler = Scheduler(tallies, self._concurrency, budget, self._clock)
        self._forms = {job: Forms(job.offer.forms) for job in tallies}
        self._appender = Appender(study.replies_folder, self._cannot_save)
        self._failures_in_a_row = Counter[Job]()
        self._stop_notices = SimpleQueue[tuple[list[str], str]]()

    def run(self, watcher: Watcher) -> None:
        """An interrupt starts no more calls, and is raised once those in flight are stored.

        A second one abandons them.
        """
        started = self._clock.monotonic()

        def report() -> None:
            while not self._stop_notices.empty():
                watcher.stopping(*self._stop_notices.get())
            if self._single:
                watcher.progress(FetchProgress.of(self._single, self._clock.monotonic() - started))

        # The calls run in a thread of their own. The caller's may have an event loop already, as in Jupyter,
        # and an interrupt lands there, where it cannot tear a paid call apart.
        with start_blocking_portal() as portal:
            asking = portal.start_task_soon(self._ask_all)
            try:
                while wait([asking], REPORT_INTERVAL).not_done:
                    report()
            except BaseException as cause:  # a watcher can fail too, and the calls are still paid for
                portal.call(self._stop, self._tallies, INTERRUPTED)
                if isinstance(cause, KeyboardInterrupt):
                    with suppress(OSError):  # Ctrl-C may have ended the program that read our output
                        watcher.winding_down(self._scheduler.in_flight)
                while wait([asking], REPORT_INTERVAL).not_done:
                    pass  # on Windows no interrupt would end one long wait
                raise
            asking.result()
        report()

    async def _ask_all(self) -> None:
        steps = [self._submit_batches, self._make_calls]
        if self._budget.cap < math.inf and not all(job.free for job in self._single):
            steps.reverse()  # a call frees what it did not spend of its reserve, and a batch keeps all of it
        timekeeper = asyncio.create_task(self._scheduler.keep_time())
        try:
            for step in steps:
                await step()
        finally:
            timekeeper.cancel()
            with CancelScope(shield=True):
                for connection in self._connections.values():
                    await connection.aclose()
                await self._appender.close()

    async def _submit_batches(self) -> None:
        """One at a time, so that a kill leaves at most one of unknown outcome."""
        batched = {job: tally for job, tally in self._tallies.items() if job.batched and not tally.stop}
        for job, calls in reserve(batched, self._budget).items():
            connection, rest = self._connections[job.config.endpoint], partial(self._scheduler.rest, job)
            try:
                for requests in split(job, calls):
                    await connection.retried(partial(self._submit, job, requests), rest)
            except Stopped:
                continue
            except Fault as fault:
                # What bars one batch in spite of patience, such as a full queue, bars the next.
                self._stop_for(
                    job, replace(fault, action="stop_endpoint") if fault.action == "retry" else fault
                )
            except OSError as error:
                self._cannot_save(error)
            if batched[job].missing(job):
                self._stop([job], self._budget.refusal(job))

    async def _submit(self, job: Job, requests: dict[Call, Request]) -> None:
        if self._tallies[job].stop:
            raise Stopped
        await submit(self._study, job, requests, self._connections[job.config.endpoint], self._clock.now())
        self._tallies[job].submitted.update(requests)

    async def _make_calls(self) -> None:
        async with asyncio.TaskGroup() as workers:
            for job, tally in self._single.items():
                queue = iter(tally.to_ask(job))
                for _ in range(min(tally.missing(job), self._concurrency[job.config.endpoint])):
                    workers.create_task(self._work(job, queue))

    async def _work(self, job: Job, queue: Iterator[Call]) -> None:
        connection, rest = self._connections[job.config.endpoint], partial(self._scheduler.rest, job)
        for call in queue:
            try:
                await connection.retried(partial(self._attempt, job, call), rest)
            except Stopped:
                return
            except Fault as fault:
                self._give_up(job, call, fault)
            except OSError as error:
                self._cannot_save(error)

    async def _attempt(self, job: Job, call: Call) -> None:
        """Finding the form of request that the endpoint takes is part of one attempt."""
        tally, prompt = self._tallies[job], job.prompt(call)
        while True:
            turn = await self._scheduler.take_turn(job)
            form = self._forms[job].best(prompt)
            try:
                if tally.stop:  # while this turn was being handed over
                    raise Stopped
                tally.sent_cap = form.token_cap
                if job.is_worth_asking(call, form):
                    await self._call(job, call, form, turn)
                else:
                    tally.needless.add(call)
                return
            except Fault as fault:
                if turn.cost is None and not fault.maybe_billed:
                    turn.cost = 0
                self._scheduler.slow_down(turn, fault)
                if fault.action != "change_request":
                    raise
                self._forms[job].reject(prompt, form, fault)
            finally:
                tally.spent += turn.cost or 0
                self._scheduler.end_turn(turn)

    async def _call(self, job: Job, call: Call, form: RequestForm, turn: Turn) -> None:
        prompt = job.prompt(call)
        request = job.dialect.encode(job.config, prompt, form)
        turn.cost = None
        response = await self._connections[job.config.endpoint].post(job.dialect.path(job.config), request)
        draft = draft_record(job, call, form, request, self._clock.now())
        exchange = Exchange(draft, response, job.price, job.model_names)
        turn.cost = exchange.cost
        record = exchange.record(form)
        # Written before anything else is awaited, so that no interruption can come between.
        self._appender.write(record)
        if other_model := exchange.other_model():
            raise other_model
        self._count(job, call, record)
        self._scheduler.speed_up(turn)
        if record.cost and not self._budget.approved:
            cause = f"the server charged {dollars(record.cost)} for a call, so it is not free."
            remedy = "Give the model a `price` in models.yaml, and fetch again."
            self._stop([job], Stop(f"{cause} {remedy}", broken=True))

    def _count(self, job: Job, call: Call, record: Record) -> None:
        tally, reading = self._tallies[job], read_reply(record)
        tally.answered.add(call)
        tally.soft += record.mode == "soft"
        tally.thought += reading.thought is True
        tally.did_not_think += reading.thought is False
        tally.cut_off += reading.cut_off
        if record.cost is not None:
            tally.costs[call] = record.cost
        self._failures_in_a_row[job] = 0

    def _give_up(self, job: Job, call: Call, fault: Fault) -> None:
        tally = self._tallies[job]
        tally.failures[call] = fault.message
        # A model that replies to some questions may be barred from others, however many in a row.
        self._failures_in_a_row[job] += fault.action != "skip" or not (tally.answered or job.cached)
        self._stop_for(job, fault)

    def _stop_for(self, job: Job, fault: Fault) -> None:
        reason = fault.message
        if fault.action == "stop_run":
            self._stop(self._tallies, Stop(f"{job.config.endpoint}: {reason}", broken=True))
        elif fault.action == "stop_endpoint":
            neighbours = [other for other in self._tallies if other.config.endpoint == job.config.endpoint]
            self._stop(neighbours, Stop(reason, broken=True))
        elif fault.action == "stop_config" or self._failures_in_a_row[job] >= FAILURES_IN_A_ROW:
            self._stop([job], Stop(reason, broken=True))

    def _cannot_save(self, error: OSError) -> None:
        cause = f"replies cannot be saved in {self._study.replies_folder} ({error.strerror or error})."
        self._stop(self._tallies, Stop(f"{cause} Check the free space and the permissions.", broken=True))

    def _stop(self, jobs: Iterable[Job], stop: Stop) -> None:
        going = [job for job in jobs if not self._tallies[job].stop]
        if going and stop.broken:
            self._stop_notices.put(([job.config.id for job in going], stop.reason))
        for job in going:
            self._scheduler.stop(job, stop)
