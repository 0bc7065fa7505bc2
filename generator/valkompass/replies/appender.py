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
        self._whole: set[str] = set()  # the configurations whose files are known to end with a whole line
        self._syncing: asyncio.Task[None] | None = None

    def write(self, record: Record) -> None:
        """Once this returns, the record outlives the process."""
        file = self._unsynced.pop(record.config, None) or self._open(record.config)
        try:
            file.write(record.line())
            file.flush()
        except OSError:
            self._whole.discard(record.config)
            file.close()
            raise
        self._unsynced[record.config] = file
        self._syncing = self._syncing or asyncio.create_task(self._sync())

    async def close(self) -> None:
        if self._syncing:
            await self._syncing

    def _open(self, config: str) -> BinaryIO:
        path = store.reply_file(self._folder, config)
        file = path.open("ab") if config in self._whole else store.open_to_append(path)
        self._whole.add(config)
        return file

    async def _sync(self) -> None:
        while self._unsynced:
            files, self._unsynced = list(self._unsynced.values()), {}
            try:
                await asyncio.to_thread(store.sync_and_close, files)
            except OSError as error:
                self._on_disk_error(error)
        self._syncing = None
