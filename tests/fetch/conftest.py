from contextlib import ExitStack

import pytest

from tests.support.fake_openrouter import FakeOpenRouter, listed
from tests.support.fetching import Rig, config
from tests.support.studies import random_positions, write_models, write_study


@pytest.fixture
def make_rig(tmp_path):
    """`configs` are names or blocks. Their models are listed, unless `models` or `plain` is given."""
    with ExitStack() as servers:

        def make(
            configs, questions=2, script=None, models=None, plain=False, latency=0, endpoint=None, **study
        ):
            configs = [config(entry) if isinstance(entry, str) else entry for entry in configs]
            models = models or [listed(entry["model"]) for entry in configs]
            server = servers.enter_context(FakeOpenRouter(None if plain else models, script, latency))
            folder = write_study(tmp_path / "content", random_positions(3, questions), **study)
            write_models(folder, configs, {"fake": server.endpoint(**endpoint or {})})
            return Rig(folder, server)

        yield make
