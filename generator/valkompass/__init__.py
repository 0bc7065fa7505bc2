"""Put language models through a voting compass, and publish the result. Start with `load`."""

from valkompass.errors import UserError
from valkompass.library import StudyFolder, load, new

__all__ = ["StudyFolder", "UserError", "load", "new"]
