"""Adding replies as they arrive. Each is written at once, and sent to the disk as soon as that is free."""

import asyncio
from collections.abc import Callable
from pathlib import Path
from typing import BinaryIO

from valkompass.replies import store
from valkompass.replies.record import Record


class Appender:
    """The caller holds the lock. Replies that arrive together share one wait for the disk."""

    def __init__(self, folder: Path, on_disk_error: Callable[[OSError], None]) -> None:
        self._folder, self._on_disk_error = folder, on_disk_error
        self._unsynced: dict[str, BinaryIO] = {}
        self._syncing: asyncio.Task[None] | None = None

    def write(self, record: Record) -> None:
        """Once this returns, the record outlives the process."""
        # Taken out while writing, so that a file left torn by an error is opened and mended anew.
        file = self._unsynced.pop(record.config, None) or store.open_to_append(
            store.reply_file(self._folder, record.config)
        )
        try:
            file.write(record.line())
            file.flush()
        except OSError:
            file.close()
            raise
        self._unsynced[record.config] = file
        self._syncing = self._syncing or asyncio.create_task(self._sync())

    async def close(self) -> None:
        if self._syncing:
            await self._syncing

    async def _sync(self) -> None:
        while self._unsynced:
            files, self._unsynced = list(self._unsynced.values()), {}
            try:
                await asyncio.to_thread(store.sync_and_close, files)
            except OSError as error:
                self._on_disk_error(error)
        self._syncing = None
