"""The time and the network, as a fetch sees them."""

import time
from collections.abc import Awaitable, Callable
from datetime import UTC, datetime
from typing import NamedTuple

from valkompass.providers.faults import Response

Transport = Callable[[str, bytes | None], Awaitable[Response]]  # given an address, and any body to post


class Clock:
    """Dates the records, and times the waits for rate limits and retries."""

    def now(self) -> datetime:
        return datetime.now(UTC)

    def monotonic(self) -> float:
        return time.monotonic()

    async def sleep(self, seconds: float) -> None:
        import asyncio  # which a fetch with nothing to ask is spared

        await asyncio.sleep(seconds)


class Network(NamedTuple):
    """All that a fetch needs of the outside world."""

    clock: Clock = Clock()
    transport: Transport | None = None  # the caller's own, to use in place of HTTP
