"""The time, as a fetch sees it."""

import time
from datetime import UTC, datetime


class Clock:
    """Dates the records, and times the waits for rate limits and retries."""

    def now(self) -> datetime:
        return datetime.now(UTC)

    def monotonic(self) -> float:
        return time.monotonic()

    async def sleep(self, seconds: float) -> None:
        import asyncio  # which a fetch with nothing to ask is spared

        await asyncio.sleep(seconds)
