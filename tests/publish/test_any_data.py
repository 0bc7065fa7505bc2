"""Random studies reach branches of the wording that no named scenario does."""

import os
import random
import re

import pytest

from tests.support.pages import Page
from tests.support.scenarios import REFUSAL
from tests.support.stories import assert_within_limits
from tests.support.studies import (
    DECLINE,
    add_controls,
    fake_configs,
    read_csv,
    read_yaml,
    write_advice,
    write_controls,
    write_csv,
    write_replies,
    write_study,
    write_yaml,
)
from valkompass.publish.build import build_site

STUDIES = int(os.environ.get("RANDOM_STUDIES", "10"))


def random_study(folder, rng):
    sizes = [rng.choice(rng.choice([[2], [4, 5], [3, 7, 11]])) for _ in range(rng.choice([1, 3, 12, 24]))]
    scales = {f"s{size}": [f"Option {k}" for k in range(size)] for size in sizes}
    positions = {
        f"P{p}": [None if q and rng.random() < 0.1 else rng.randrange(size) for q, size in enumerate(sizes)]
        for p in range(rng.choice([2, 3, 6]))
    }
    if rng.random() < 0.5:  # two camps, which gives a main line
        for p, row in enumerate(positions.values()):
            for q, size in enumerate(sizes):
                if row[q] is not None and rng.random() < 0.9:
                    row[q] = (size - 1) * ((p + q) % 2)
    configs = fake_configs(rng.choice([1, 2, 4, 12]), vendors=rng.randint(1, 8))
    for config in configs:
        config.update(
            rng.choice([{}, {"endpoint": None}, {"panels": ["other"]}, {"panels": ["all", "other"]}])
        )
        config["country"] = rng.choice(["US", "SE"])
    if len(configs) > 1 and rng.random() < 0.5:
        configs[0]["reasoning"] = "none"
        configs[1] |= {"reasoning": "high", "model": configs[0]["model"]}
    conditions = {"reversed": {}, "negated": {"model_written": True}, "may_decline": {"decline": "Pass"}}
    conditions["told"] = {"system": "Be frank.", "temperature": 1}
    settings = {
        "samples": rng.randint(1, 3),
        "minimum_coverage": rng.choice([0, 80]),
        "conditions": conditions,
    }
    write_study(
        folder, positions, configs, scales, [f"s{size}" for size in sizes], languages=["en", "sv"], **settings
    )
    rows = read_csv(folder / "questions.csv")
    extra = [
        {"topic": rng.choice(["", "Tax", "Sea"]), "negated_en": rng.choice(["", "Not so"])} for _ in rows
    ]
    extra[0]["negated_en"] = "Not so"
    write_csv(folder / "questions.csv", [row | more for row, more in zip(rows, extra, strict=True)])
    if controlled := rng.random() < 0.6:
        add_controls(folder)

    for run, day in (("first", "2027-01-05"), ("later", "2027-03-01"))[: rng.randint(1, 2)]:
        for condition in ["main", *rng.sample(list(conditions), rng.randint(0, 3))]:
            copying, failing, missing = (
                rng.choice([0, 0.7, 1]),
                rng.choice([0, 0, 0.1, 1]),
                rng.choice([0, 0, 0.05]),
            )
            median = rng.random() < 0.3

            def answer(
                config, question, __, copying=copying, failing=failing, missing=missing, median=median
            ):
                if rng.random() < missing:
                    return None
                if rng.random() < failing:
                    return rng.choice([REFUSAL, "", "?", "Pass"])
                given = sorted(question.positions.values())
                copied = (
                    given[len(given) // 2]
                    if median and given
                    else question.positions.get("P1" if config == "fake-2" else "P0", 0)
                )
                return copied if rng.random() < copying else rng.randrange(sizes[int(question.id) - 1])

            write_replies(
                folder,
                answer,
                run=run,
                day=day,
                condition=condition,
                mode=rng.choice(["strict", "soft", None]),
            )
            if controlled and condition in ("main", "told"):
                able = {config["id"]: rng.choice([0.5, 1]) for config in configs if rng.random() < 0.9}
                for config, chance in able.items():
                    write_controls(
                        folder, lambda *_, p=chance: rng.random() < p, [config], condition=condition, run=run
                    )
    return folder


def with_random_advice(folder, rng):
    advice = {"profiles": rng.choice([2, 8]), "statements": rng.choice([1, 5, 30])}
    write_yaml(folder / "study.yaml", read_yaml(folder / "study.yaml") | {"advice": advice})
    right, silent = rng.choice([0, 0.7, 1]), rng.choice([0, 0, 0.2, 1])

    def advise(config, voter):
        if config == "fake-3" and voter.id.endswith("2"):
            return None
        if rng.random() < silent:
            return rng.choice([DECLINE, "", "?"])
        return voter.party if rng.random() < right else rng.choice([*voter.offered, "P0", "P0", "P0"])

    for run in sorted({"first", rng.choice(["first", "later"])}):
        write_advice(folder, advise, run=run, day="2027-04-01")
    return folder


@pytest.mark.parametrize("seed", range(STUDIES))
def test_any_study_builds_with_no_stray_value(tmp_path, renderer, seed):
    content = random_study(tmp_path / "content", rng := random.Random(seed))
    build_site(
        with_random_advice(content, rng) if seed % 2 else content, tmp_path / "site", renderer=renderer
    )
    for path in (tmp_path / "site").glob("*/*.html"):
        page = Page(path)
        assert not re.search(r"\b(nan|inf|None(?! were))\b|\{\{|\{%|\*\*|&#|\w [.,](\s|$)", page.text), path
        assert all("data-cell" in chart for chart in re.findall(r"<svg.*?</svg>", page.html))
        assert page.html.count("<span") == page.html.count("</span>")
        assert all(block.count("<span") == block.count("</span>") for block in page.html.split("<p>")), path
    for path in (tmp_path / "site").glob("*/index.html"):
        assert_within_limits(path)
