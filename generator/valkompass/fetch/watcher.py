"""How a caller follows a fetch."""

from valkompass.errors import user_error
from valkompass.fetch.batch_status import BatchStatus
from valkompass.fetch.result import FetchProgress, FetchResult


class Watcher:
    """Override what you want to hear of. Every method is called in the thread that called `fetch`."""

    def collected(self, batches: list[BatchStatus]) -> None:
        """These batches have ended, and their replies are stored. Called before anything is planned."""

    def approve(self, plan: FetchResult, max_cost: float | None) -> None:
        """Called before the first call to a model. Raise an error to ask nothing."""
        if plan.paid and max_cost is None:
            raise user_error(
                "this fetch may cost money. Give the most that it may spend in USD, as in max_cost=5. "
                "dry_run=True gives an estimate."
            )

    def progress(self, progress: FetchProgress) -> None:
        """Called a few times a second."""

    def stopping(self, configs: list[str], reason: str) -> None:
        """A fault has stopped these configurations."""

    def winding_down(self, in_flight: int) -> None:
        """The fetch was interrupted, and waits for these calls."""
