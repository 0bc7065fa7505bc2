"""Ask for every missing reply, and store each as it arrives."""

import asyncio
from collections import Counter
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any

from valkompass.fetch import endpoints
from valkompass.fetch.connection import Connection
from valkompass.fetch.faults import Fault, Response, accept
from valkompass.fetch.interruption import interruptions
from valkompass.fetch.job import Job
from valkompass.fetch.money import Budget, billed
from valkompass.fetch.progress import show_progress
from valkompass.fetch.request import Shape, after_rejection, request_body
from valkompass.fetch.scheduler import Scheduler, Stopped, Turn
from valkompass.json_text import as_object
from valkompass.providers.completion import Completion
from valkompass.replies.appender import Appender
from valkompass.replies.inventory import Call
from valkompass.replies.reading import read_reply
from valkompass.replies.record import FORMAT, Asked, Record, Sent, timestamp
from valkompass.tasks import Prompts
from valkompass.terminal import notify

FAILURES_IN_A_ROW = 3  # calls given up on, before their configuration is


async def run_jobs(
    folder: Path, jobs: list[Job], prompts: Prompts, budget: Budget, concurrency: int | None
) -> bool:
    """The outcome is left in the jobs. Returns whether the user interrupted."""
    return await Runner(folder, jobs, prompts, budget, concurrency).run()


class Runner:
    def __init__(
        self, folder: Path, jobs: list[Job], prompts: Prompts, budget: Budget, concurrency: int | None
    ) -> None:
        self._folder, self._jobs, self._prompts = folder, jobs, prompts
        used = {job.config.endpoint: job.endpoint for job in jobs}
        self._connections = {name: Connection(endpoint) for name, endpoint in used.items()}
        self._concurrency = {name: concurrency or endpoints.concurrency(used[name]) for name in used}
        self._scheduler = Scheduler(jobs, self._concurrency, budget)
        self._appender = Appender(folder, self._cannot_save)
        self._failures_in_a_row = Counter[Job]()

    async def run(self) -> bool:
        workers = [
            asyncio.create_task(self._work(job, queue))
            for job, queue in ((job, iter(job.calls)) for job in self._jobs)
            for _ in range(min(len(job.calls), self._concurrency[job.config.endpoint]))
        ]
        helpers = [
            asyncio.create_task(task) for task in (self._scheduler.keep_time(), show_progress(self._jobs))
        ]
        work = asyncio.gather(*workers)
        with interruptions(self._wind_down, work.cancel) as interrupted:
            try:
                await work
            except asyncio.CancelledError:
                if not interrupted.is_set():
                    raise
            finally:
                for task in (*workers, *helpers):
                    task.cancel()
                await asyncio.wait([*workers, *helpers])
                for connection in self._connections.values():
                    await connection.close()
                await self._appender.close()
        return interrupted.is_set()

    def _wind_down(self) -> int:
        self._stop(self._jobs, "interrupted. Fetch again to go on.")
        return self._scheduler.in_flight

    async def _work(self, job: Job, queue: Iterator[Call]) -> None:
        retrying = self._connections[job.config.endpoint].retrying(sleep=partial(self._scheduler.rest, job))
        for call in queue:
            try:
                await retrying(self._ask, job, call)
            except Stopped:
                return
            except Fault as fault:
                self._give_up(job, call, fault)
            except OSError as error:
                self._cannot_save(error)

    def _cannot_save(self, error: OSError) -> None:
        cause = f"replies cannot be saved in {self._folder} ({error.strerror or error})."
        self._stop(self._jobs, f"{cause} Check the free space and the permissions.", broken=True)

    async def _ask(self, job: Job, call: Call) -> None:
        """One attempt. Finding the shape of request that the endpoint takes is part of it."""
        while True:
            turn = await self._scheduler.take_turn(job)
            try:
                if job.stopped:  # while this turn was being handed over
                    turn.bill.cost = 0
                    raise Stopped
                shape = job.shapes[0]
                return await self._call(job, call, shape, turn)
            except Fault as fault:
                cost = billed(fault.usage or {}, job.price)
                turn.bill.cost = 0 if cost is None and not fault.maybe_billed else cost
                self._scheduler.slow_down(turn, fault)
                if fault.action != "reshape":
                    raise
                if not (shapes := after_rejection(job.shapes, shape, fault.rejected)):
                    raise Fault(
                        "stop_config", f"no form of the request is accepted. {fault.message}"
                    ) from None
                job.shapes = shapes
            finally:
                self._scheduler.end_turn(turn)

    async def _call(self, job: Job, call: Call, shape: Shape, turn: Turn) -> None:
        body = request_body(job.config, job.endpoint, self._prompts[call.condition, call.question], shape)
        response = await self._connections[job.config.endpoint].chat(body)
        record = self._record(job, call, shape, body, response, accept(response, shape))
        turn.bill.cost = record.cost if response.status == 200 else record.cost or 0
        # Written before anything else is awaited, so that no interruption can come between.
        self._appender.write(record)
        job.answered.add(call)
        job.soft += record.mode == "soft"
        job.thought += bool(read_reply(record).thought)
        if record.cost is not None:
            job.costs.append(record.cost)
        self._failures_in_a_row[job] = 0
        self._scheduler.speed_up(turn)

    def _record(
        self, job: Job, call: Call, shape: Shape, body: dict[str, Any], response: Response, reply: Completion
    ) -> Record:
        now, config, usage = timestamp(), job.config, as_object(reply.body.get("usage"))
        prompt = self._prompts[call.condition, call.question]
        return Record(
            format=FORMAT,
            config=config.id,
            run=call.run,
            condition=call.condition,
            question=call.question,
            sample=call.sample,
            asked=Asked.of(config, prompt),
            task=prompt.task,
            sent=Sent.of(prompt),
            dialect=job.endpoint.dialect,
            token_cap=config.max_tokens or job.endpoint.max_tokens,
            replaces=job.replaces.get(call),
            stored=now,
            time=now,
            mode=shape.mode if prompt.schema else "free",
            panels=job.panels[call.run],
            endpoint=config.endpoint,
            server=job.server,
            revision=config.weights.revision if config.weights else None,
            provider=reply.provider,
            request=body,
            http_status=response.status,
            response=response.text,
            usage=usage or None,
            cost=billed(usage, job.price),
        )

    def _give_up(self, job: Job, call: Call, fault: Fault) -> None:
        job.failures[call] = fault.message
        # A model that replies to some questions may be barred from others, however many in a row.
        self._failures_in_a_row[job] += fault.action != "skip" or not (job.stored or job.cached)
        if fault.action == "stop_run":
            self._stop(self._jobs, f"{job.config.endpoint}: {fault.message}", broken=True)
        elif fault.action == "stop_endpoint":
            self._stop([j for j in self._jobs if j.endpoint is job.endpoint], fault.message, broken=True)
        elif fault.action == "stop_config" or self._failures_in_a_row[job] >= FAILURES_IN_A_ROW:
            self._stop([job], fault.message, broken=True)

    def _stop(self, jobs: list[Job], reason: str, broken: bool = False) -> None:
        going = [job for job in jobs if not job.stopped]
        if going and broken:
            notify(f"Stopping {going[0].config.id if len(going) == 1 else 'the fetch'}: {reason}")
        for job in going:
            self._scheduler.stop(job, reason, broken)
