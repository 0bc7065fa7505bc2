"""A trial's range: against the final bill of one study on the loopback server, and in simulation."""

import json
import os
import random
from statistics import fmean

from tests.benchmarks.inputs import made_up_compass
from tests.benchmarks.table import Row
from tests.benchmarks.timing import require, run
from tests.benchmarks.workspace import Project
from tests.support.bills import HELD_OUT, QUESTIONS, billing, simulate, thinking_tokens
from tests.support.fake_openrouter import KEY, FakeOpenRouter, listed
from tests.support.studies import fake_configs, write_models
from valkompass.fetch.money import dollar_range, dollars

CONFIGS = 28
STUDIES = {1: 1000, 3: 500, CONFIGS: 100}  # for each shape, by the number of configurations
SEED = 1


def projection(workspace):
    yield _one_study(Project(workspace.new_folder()))
    for configs, studies in STUDIES.items():
        held, widths = zip(*(simulate(shape, configs, studies, SEED) for shape in HELD_OUT), strict=True)
        yield Row(
            f"A trial's range in {studies * len(HELD_OUT):,} simulated studies, with a panel of {configs}",
            f"Holds the bill in {fmean(held):.0%} ({min(held):.0%}–{max(held):.0%} by shape of skew)",
            f"Its top is {min(widths):.1f} to {max(widths):.1f} times its bottom",
            "9 in 10",
            min(held) >= 0.9,
        )


def _one_study(project):
    rng, configs = random.Random(SEED), fake_configs(CONFIGS, reasoning="high")
    prices = {config["model"]: 10 ** rng.uniform(-6.5, -4.3) for config in configs}
    tokens = dict(zip(prices, thinking_tokens(rng, "log-logistic", CONFIGS), strict=True))
    models = [listed(model, price=price) for model, price in prices.items()]
    made_up_compass(project.content, 8, QUESTIONS, CONFIGS)
    with FakeOpenRouter(models, billing(tokens, prices)) as server:
        write_models(project.content, configs, {"fake": server.endpoint()})
        before, trial, rest = (_fetch(project, *options) for options in (["--dry-run"], ["--trial"], []))
    require(
        len(server.calls) == before["calls"] == trial["stored"] + rest["stored"], "each reply bought once"
    )
    bill = sum(call.reply.cost for call in server.calls)
    low, high = (trial["cost"] + trial["estimate"][end] for end in ("low", "high"))
    return Row(
        f"A trial of {trial['calls']} of {before['calls']:,} calls, for {dollars(trial['cost'])}",
        f"Projects {dollar_range(low, high)}",
        f"The final bill: {dollars(bill)}. "
        f"The estimate before: {dollar_range(before['estimate']['low'], before['estimate']['high'])}",
        "holds the bill",
        low <= bill <= high,
        "the models, their prices and their thinking are made up.",
    )


def _fetch(project, *options):
    reports = []

    def keep(output):
        reports.append(json.loads(output))
        return reports

    run(project.task("fetch", "--yes", "--json", *options, check=keep, env=os.environ | {"FAKE_KEY": KEY}))
    return reports[0]
