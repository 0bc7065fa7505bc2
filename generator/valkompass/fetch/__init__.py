"""Asking the models for the replies that are missing. It knows no vendor, and prints nothing."""

from valkompass.fetch.batch_status import BatchStatus
from valkompass.fetch.result import ConfigResult, FetchInterrupted, FetchProgress, FetchResult
from valkompass.fetch.watcher import Watcher

__all__ = [
    "BatchStatus",
    "ConfigResult",
    "FetchInterrupted",
    "FetchProgress",
    "FetchResult",
    "Watcher",
]
