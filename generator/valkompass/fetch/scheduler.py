"""Whose turn it is to call: fairly among configurations, within rate limits and the budget."""

import asyncio
import math
from collections import deque
from collections.abc import Mapping
from dataclasses import dataclass, field

from valkompass.fetch.clock import Clock
from valkompass.fetch.endpoints import is_local
from valkompass.fetch.job import Job, Stop, Tally
from valkompass.fetch.money import Budget
from valkompass.providers.faults import Fault

REGROWTH = 0.2  # calls at a time, for each reply
TICK = 0.05  # seconds
OVERDUE = 4  # times as long as a reply usually takes


class Stopped(Exception):
    """The job is to make no more calls."""


class Window:
    """How many calls may be in flight. It halves when the server is crowded, and grows back slowly."""

    def __init__(self, most: int) -> None:
        self.most = most
        self.size = float(most)
        self.in_flight = 0
        self.resume_at = 0.0
        self._shrunk_at = 0.0
        self._changed_at = 0.0
        self._usual_seconds = 0.0

    def is_open(self, now: float) -> bool:
        return self.in_flight + 1 <= self.size and now >= self.resume_at

    def shrink(self, call_started: float, now: float) -> None:
        if call_started >= self._shrunk_at:  # calls that were already out tell nothing new
            self.size = max(min(self.size, self.in_flight) / 2, 1)
            self._shrunk_at = self._changed_at = now

    def grow(self, call_started: float, now: float) -> None:
        took = now - call_started
        self._usual_seconds = 0.9 * (self._usual_seconds or took) + 0.1 * took
        self.size, self._changed_at = min(self.size + REGROWTH, self.most), now

    def widen_if_stuck(self, now: float) -> None:
        """Stalled calls must not fill a shrunken window until their deadline."""
        if self.in_flight + 1 <= self.size:
            self._changed_at = now
        elif now - self._changed_at > OVERDUE * (self._usual_seconds or 5):
            self.size, self._changed_at = min(self.size + 1, self.most), now


@dataclass(eq=False)
class Lane:
    """A job's place in the queue."""

    job: Job
    tally: Tally
    window: Window
    shared: Window  # the endpoint's
    local: bool
    turns: int = 0
    waiting: deque[asyncio.Future["Turn"]] = field(default_factory=deque)

    def precedence(self) -> tuple[int, int]:
        """Fewest in flight first, so that a stalled model cannot take every slot.

        A local server must load each model, so after one call each it gets them one after the other.
        """
        return self.window.in_flight, min(self.turns, 1) if self.local else self.turns


@dataclass
class Turn:
    lane: Lane
    started: float
    held: float  # of the budget
    cost: float | None = 0  # None for as long as it is unknown


class Scheduler:
    def __init__(
        self, tallies: Mapping[Job, Tally], at_once: dict[str | None, int], budget: Budget, clock: Clock
    ) -> None:
        self._budget, self._clock = budget, clock
        self._shared = {name: Window(most) for name, most in at_once.items()}
        self._lanes: dict[Job, Lane] = {}
        for job, tally in tallies.items():
            shared = self._shared[job.config.endpoint]
            self._lanes[job] = Lane(job, tally, Window(shared.most), shared, is_local(job.endpoint))
        self._granting = False
        self._last_crowded: dict[Window, Lane] = {}

    @property
    def in_flight(self) -> int:
        return sum(window.in_flight for window in self._shared.values())

    async def take_turn(self, job: Job) -> Turn:
        if self._lanes[job].tally.stop:
            raise Stopped
        turn: asyncio.Future[Turn] = asyncio.get_running_loop().create_future()
        self._lanes[job].waiting.append(turn)
        self._grant_soon()
        return await turn

    def end_turn(self, turn: Turn) -> None:
        turn.lane.window.in_flight -= 1
        turn.lane.shared.in_flight -= 1
        self._budget.settle(turn.lane.job, turn.held, turn.cost)
        self._grant_soon()

    def speed_up(self, turn: Turn) -> None:
        for window in (turn.lane.window, turn.lane.shared):
            window.grow(turn.started, self._clock.monotonic())

    def slow_down(self, turn: Turn, fault: Fault) -> None:
        lane, now = turn.lane, self._clock.monotonic()
        windows = [lane.window]
        # The limit is the account's only once it has hit two models: one alone must not hold up the rest.
        if fault.crowded == "account":
            if self._last_crowded.get(lane.shared, lane) is not lane:
                windows.append(lane.shared)
            self._last_crowded[lane.shared] = lane
        for window in windows:
            if fault.crowded:
                window.shrink(turn.started, now)
            window.resume_at = max(window.resume_at, now + fault.wait)

    async def rest(self, job: Job, seconds: float) -> None:
        """Wait between attempts, holding no slot, and no longer than the job goes on."""
        until = self._clock.monotonic() + seconds
        while not self._lanes[job].tally.stop and (left := until - self._clock.monotonic()) > 0:
            await self._clock.sleep(min(left, TICK))

    def stop(self, job: Job, stop: Stop) -> None:
        """Calls in flight go on, since they are paid for."""
        lane = self._lanes[job]
        lane.tally.stop = stop
        while lane.waiting:
            if not (turn := lane.waiting.popleft()).cancelled():
                turn.set_exception(Stopped())

    def _grant_soon(self) -> None:
        # Not at once, so that everyone who is about to ask is in the queue.
        if not self._granting:
            self._granting = True
            asyncio.get_running_loop().call_soon(self._grant)

    def _grant(self) -> None:
        self._granting = False
        now = self._clock.monotonic()
        while any(window.is_open(now) for window in self._shared.values()) and (lane := self._next(now)):
            if not (turn := lane.waiting.popleft()).cancelled():
                lane.turns += 1
                lane.window.in_flight += 1
                lane.shared.in_flight += 1
                turn.set_result(Turn(lane, now, self._budget.hold(lane.job)))
        if self.in_flight == 0:
            for job, lane in self._lanes.items():
                if lane.waiting and not self._budget.allows(job):
                    self.stop(job, self._budget.refusal(job))

    def _next(self, now: float) -> Lane | None:
        queue = sorted((lane for lane in self._lanes.values() if lane.waiting), key=Lane.precedence)
        return next((lane for lane in queue if self._may_call(lane, now)), None)

    def _may_call(self, lane: Lane, now: float) -> bool:
        # Under a cap, the first bill must show what a call costs before many are sent at once.
        if self._budget.cap < math.inf and lane.window.in_flight and not lane.tally.answered:
            return False
        return lane.window.is_open(now) and lane.shared.is_open(now) and self._budget.allows(lane.job)

    async def keep_time(self) -> None:
        """Lets lanes that are paused or stuck go on."""
        while True:
            await self._clock.sleep(TICK)
            for window in (*self._shared.values(), *(lane.window for lane in self._lanes.values())):
                window.widen_if_stuck(self._clock.monotonic())
            self._grant_soon()
