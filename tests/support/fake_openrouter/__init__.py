"""A stand-in for OpenRouter, or for a plain OpenAI-compatible server, on loopback.

In a test: `with FakeOpenRouter(models) as server`. As a process: `python -m tests.support.fake_openrouter`.
"""

from tests.support.fake_openrouter.batches import with_batches
from tests.support.fake_openrouter.contract import listed
from tests.support.fake_openrouter.replies import Reply, amended, completion, error
from tests.support.fake_openrouter.server import KEY, FakeOpenRouter

__all__ = ["KEY", "FakeOpenRouter", "Reply", "amended", "completion", "error", "listed", "with_batches"]
