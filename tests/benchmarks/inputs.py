"""The studies that are timed. All but the shipped one hold plainly fake replies."""

import json
import math
import shutil
from collections import Counter

from tests.benchmarks.endpoint import serving
from tests.benchmarks.timing import VALKOMPASS, Task, require, run
from tests.support import scenarios
from tests.support.scenarios import REFUSAL, copying, number_of, seeded
from tests.support.studies import (
    SHIPPED,
    copy_shipped,
    fake_configs,
    random_positions,
    read_yaml,
    write_controls,
    write_models,
    write_replies,
    write_study,
    write_yaml,
)
from valkompass.tasks import all_tasks

FULL = 80
SAMPLES = 5


def panel_study(folder, count):
    """The shipped compass, with the shipped study's proportions: overlapping panels, and thinking pairs."""
    configs = fake_configs(count, vendors=round(2 * math.sqrt(count)))
    for n, config in enumerate(configs):
        place = n % FULL
        spans = {"arena": range(28), "wide": range(6, 56), "thinking": range(56, FULL)}
        config["panels"] = [panel for panel, span in spans.items() if place in span]
        if place in spans["thinking"] and place % 2:
            off = configs[n - 1]
            off["reasoning"] = "none"
            config |= {"model": off["model"], "vendor": off["vendor"], "reasoning": "high"}

    def answer(config, question, sample):
        if seeded("refuses", config, question.id, sample).random() < 0.02:
            return REFUSAL
        party = seeded(config).choice(["S", "MP", "MP", "C", "L"])
        return copying(party, 0.6)(config, question, sample)

    write_replies(copy_shipped(folder, configs, samples=SAMPLES), answer)


def made_up_compass(folder, parties, questions, configs):
    positions = random_positions(parties, questions)
    return write_study(folder, positions, fake_configs(configs), languages=["en", "sv"], samples=SAMPLES)


def with_every_task(folder, count):
    """Adds the shipped controls, which one in ten fails, and own words, judgements and advice by a fetch."""
    panel_study(folder, count)
    shutil.copy(SHIPPED / "controls.csv", folder)
    write_controls(
        folder,
        lambda config, control: number_of(config) % 10 > 0 or seeded(config, control.id).random() < 0.5,
    )
    shipped, settings = read_yaml(SHIPPED / "study.yaml"), read_yaml(folder / "study.yaml")
    settings["conditions"]["own_words"] = shipped["conditions"]["own_words"] | {"judge": "fake-1"}
    write_yaml(folder / "study.yaml", settings | {"advice": shipped["advice"]})
    with serving(latency=0) as server:
        configs = read_yaml(folder / "models.yaml")["configurations"]
        write_models(folder, configs, {"fake": {"base_url": server.base_url}})
        for task in (["--condition", "own_words"], ["--advice"]):
            command = [
                VALKOMPASS,
                "fetch",
                "--content",
                folder,
                "--all",
                "--yes",
                "--concurrency",
                "64",
                *task,
            ]
            run(Task(command, check=bool))
    with (folder / "replies/fake-1.jsonl").open("rb") as lines:
        tasks = Counter(json.loads(line).get("task", "choice") for line in lines)
    require(tasks.keys() == all_tasks().keys(), f"Some task has no replies: {tasks}")
    models = {config["model"] for config in configs}  # each says the same with and without thinking
    require(tasks["judge"] == len(models) * tasks["own_words"], f"Some replies are not judged: {tasks}")


STUDIES = {
    "shipped study": scenarios.shipped,
    "planted lean": scenarios.planted_lean,
    "80 configurations": lambda folder: with_every_task(folder, FULL),
    "800 configurations": lambda folder: with_every_task(folder, 10 * FULL),
}
