"""The bill for one study with and without batches, as the fake server charges it."""

import math
import os
from unittest.mock import patch

import valkompass
from tests.benchmarks.inputs import SAMPLES
from tests.benchmarks.table import Row
from tests.benchmarks.timing import require
from tests.support.fake_openrouter import KEY, FakeOpenRouter, error, listed, with_batches
from tests.support.scenarios import seeded
from tests.support.studies import copy_shipped, fake_configs, write_models

CONFIGS = 28
FAILING = 0.05  # of the calls in a batch, which are then asked one by one


def with_and_without_batches(workspace):
    """The server's batch price is half by design. What is measured is whether anything is bought twice."""
    configs = fake_configs(CONFIGS, reasoning="high")
    models = [listed(c["model"], price=10 ** seeded(c["id"]).uniform(-6.3, -4.3)) for c in configs]
    single, replies = _bill(workspace, configs, with_batches(*models), batch=False)
    cases = {
        "every model has batches": (with_batches(*models), 0),
        f"half the models have batches, and {FAILING:.0%} of their calls fail": (
            [*with_batches(*models[::2]), *models[1::2]],
            FAILING,
        ),
    }
    for case, (listing, failing) in cases.items():
        bill, stored = _bill(workspace, configs, listing, batch=True, failing=failing)
        require(stored == replies, f"{stored} replies with batches, and {replies} without.")
        compared = f"Without batches: ${single:.2f}. We pay {bill / single:.0%} of that"
        target = () if failing else ("half", math.isclose(bill, single / 2))
        yield Row(
            f"Fake bill for {replies:,} replies with `--batch`: {case}", f"${bill:.2f}", compared, *target
        )


def _bill(workspace, configs, listing, batch, failing=0):
    folder, rng = copy_shipped(workspace.new_folder() / "content", configs, samples=SAMPLES), seeded("fails")
    with FakeOpenRouter(listing) as server, patch.dict(os.environ, FAKE_KEY=KEY):
        write_models(folder, configs, {"fake": server.endpoint()})
        study = valkompass.load(folder)
        today = study.fetch(max_cost=math.inf, batch=batch)
        server.batches.end(
            script=lambda _: error(500, "Upstream failure") if rng.random() < failing else None
        )
        tomorrow = study.fetch(max_cost=math.inf)
    reported = today.cost + tomorrow.cost
    require(
        math.isclose(reported, server.billed), f"We report ${reported}, and were billed ${server.billed}."
    )
    return server.billed, today.stored + tomorrow.stored
