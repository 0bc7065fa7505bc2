"""The main line of conflict: worked by hand, against brute force, and on panels with a known truth."""

from itertools import product
from math import sqrt
from statistics import fmean

import numpy as np
import pytest
from pytest import approx  # noqa: PT013

from tests.stats.test_exact import SEEDS, SIZES, compass_of, tiny
from tests.support import scenarios
from tests.support.downloads import downloads
from tests.support.scenarios import copying
from tests.support.studies import (
    fake_configs,
    frozen_positions,
    random_positions,
    report_of,
    write_replies,
    write_study,
)
from valkompass.stats.compass import SKIPPED
from valkompass.stats.differences import MOST_COMPARED, Differences
from valkompass.stats.flips import FlipTest
from valkompass.stats.lean import LeanTest
from valkompass.stats.main_line import Ruler
from valkompass.study.schema import Configuration

OPPOSED = {"A": [0, 0, 0, 3, 3, 3], "B": [3, 3, 3, 0, 0, 0]}
END = 100 / sqrt(2)


def test_positions_and_p_values_through_the_command_line(tmp_path):
    panels = {"one": {}, "all": {}}
    configs = fake_configs(3)
    configs[0]["panels"] = list(panels)
    content = write_study(tmp_path / "content", OPPOSED, configs, map_axis=["A", "B"], panels=panels)
    given = {"fake-1": [3, 3, 3, 0, 0, 3], "fake-2": [3, 3, 3, 0, 0, 0], "fake-3": [2, 2, 2, 1, 1, 1]}
    write_replies(content, lambda config, question, _: given[config][int(question.id) - 1])
    data = downloads(content)

    # Two parties weigh -1 and +1 over the root of 2. In that unit, B's answer loads 1 and a mild one 1/3.
    assert data("parties", "axis_weight") == approx([-1 / sqrt(2), 1 / sqrt(2)])
    # The first model gives the top option 2/3 of the time, so its style alone earns 1/3 on the first three
    # questions and -1/3 on the rest. That leaves 2/3, 2/3, 2/3, 4/3, 4/3 and -2/3, with a mean of 2/3.
    assert data("axis", "id", "position", "side_position", where="panel == 'all'") == [
        ["all", approx(END * 2 / 3), approx(END * 8 / 9)],
        ["fake-1", approx(END * 2 / 3), approx(END * 2 / 3)],
        ["fake-2", approx(END), approx(END)],
        ["fake-3", approx(END / 3), approx(END)],
        ["A", approx(-END), approx(-END)],
        ["B", approx(END), approx(END)],
    ]
    # Its sum is reached with none or one of the four 2/3 negative, or the mirror of that: 10 flips of 64.
    # In the panel of three every question pulls the same way, which 2 flips of 64 do.
    assert data("axis", "p_axis", "towards", where="kind == 'panel'") == [
        [approx(10 / 64, abs=0.01), ""],
        [approx(2 / 64, abs=0.005), "high"],
    ]
    assert data("axis", "low", "high", where="id == 'fake-3'") == [approx([END / 3] * 2)]
    # Between the second and the third all six differences are 2/3, and on sides alone there is none.
    pair = "kind == 'config' and first == 'fake-2' and second == 'fake-3'"
    assert data("comparisons", "difference", "side_difference", where=pair) == [approx([END * 2 / 3, 0])]


def plain_pulls(compass, weights, answers):
    def load(q, k):
        theirs = zip(weights, compass.positions[q].tolist(), strict=True)
        return sum(w * (1 - abs(k - at) / (SIZES[q] - 1)) for w, at in theirs if at != SKIPPED)

    def pull(q):
        alike = [other for other in range(6) if SIZES[other] == SIZES[q]]
        centred = [load(q, k) - fmean(load(other, k) for other in alike) for k in range(SIZES[q])]
        usual = fmean(centred[answers[other]] for other in alike if answers[other] != SKIPPED)
        return 100 * (centred[answers[q]] - usual)

    return [None if answers[q] == SKIPPED else pull(q) for q in range(6)]


def exact_p(rows):
    """Over all 64 flips, each row against the largest."""

    def size(row, signs):
        total = sum(value * sign for value, sign in zip(row, signs, strict=True))
        return abs(total) / sqrt(sum(value**2 for value in row) or 1)

    largest = [max(size(row, signs) for row in rows) for signs in product((1, -1), repeat=6)]
    return [fmean(value >= size(row, [1] * 6) - 1e-9 for value in largest) for row in rows]


@pytest.mark.parametrize("seed", SEEDS)
def test_the_line_and_its_tests_against_brute_force(seed):
    compass, choices = tiny(seed, configs=4)
    ruler, shares = Ruler.fitted(compass), compass.shares_of(choices)

    # The weights by power iteration, from the definition.
    table = []
    for row, size in zip(compass.positions.tolist(), SIZES, strict=True):
        mean = fmean(at for at in row if at != SKIPPED)
        table.append([0 if at == SKIPPED else (at - mean) / (size - 1) for at in row])
    weights = np.array([1.0, 0.3, -0.2])
    for _ in range(2_000):
        weights = np.transpose(table) @ (table @ weights)
        weights /= np.linalg.norm(weights)
    assert ruler.weights == approx(weights * np.sign(max(weights, key=abs)))

    pulls = [plain_pulls(compass, ruler.weights, row) for row in choices.tolist()]
    known = [[value for value in row if value is not None] for row in pulls]
    filled = [[value or 0 for value in row] for row in pulls]
    panel = [fmean(row[q] / len(own) for row, own in zip(filled, known, strict=True)) for q in range(6)]
    means = [fmean(row[q] for row in pulls if row[q] is not None) for q in range(6)]

    def less(first, second):
        return [0 if None in pair else pair[0] - pair[1] for pair in zip(first, second, strict=True)]

    lean = LeanTest(compass, ruler).run(shares).line
    assert (lean.position, lean.p) == (
        approx(fmean(map(fmean, known))),
        approx(exact_p([panel])[0], abs=0.02),
    )
    differences = Differences(ruler, [Configuration(id=f"fake-{n}") for n in range(4)], shares)
    standings = differences.standings(lean)
    assert [own.lean.position for own in standings.values()] == approx(list(map(fmean, known)))
    assert [own.lean.p for own in standings.values()] == approx(exact_p(filled), abs=0.02)
    apart = exact_p([less(row, means) for row in pulls])
    assert [own.p_apart for own in standings.values()] == approx(apart, abs=0.02)
    pairs = exact_p([less(pulls[a], pulls[b]) for a in range(4) for b in range(a + 1, 4)])
    assert [pair.p for pair in differences.comparisons(standings)] == approx(pairs, abs=0.04)
    every_flip = np.array(list(product((1.0, -1.0), repeat=6)))
    assert FlipTest(np.array(filled), every_flip).p(np.array(filled)) == approx(exact_p(filled))


def test_a_family_larger_than_one_batch_is_corrected_as_a_whole():
    rows = np.random.default_rng(0).normal(size=(150, 6))
    every_flip = np.array(list(product((1.0, -1.0), repeat=6)))
    assert FlipTest(rows, every_flip).p(rows) == approx(exact_p(rows.tolist()))


def swedish_ruler():
    positions = np.array(list(frozen_positions().values())).T
    return Ruler.fitted(compass_of([4] * 31 + [5] * 4, positions))


def test_the_two_steps_share_the_five_per_cent():
    ruler, rng = swedish_ruler(), np.random.default_rng(0)
    compass, seen = ruler.compass, set()
    for _ in range(120):
        party = compass.positions[:, rng.integers(8)]
        choices = np.where(rng.random(35) < 0.3, party, rng.integers(compass.sizes))
        shares = compass.shares_of(choices[None])
        leaning, without_line = LeanTest(compass, ruler).run(shares), LeanTest(compass, None).run(shares)
        passed = leaning.line.p <= 0.04
        assert (leaning.line.towards is not None) == passed
        for name, lean in leaning.leans.items():
            assert lean.level == (0.05 if passed else 0.01)
            assert without_line.leans[name].level == 0.05
            assert lean.significant == (abs(lean.value) > lean.threshold + 1e-9)
            if 0.01 < lean.p <= 0.05:
                seen.add((passed, lean.significant))
    assert seen >= {(True, True), (False, False)}
    assert (False, True) not in seen


def test_unrelated_parties_have_no_main_line(tmp_path):
    content = write_study(tmp_path, random_positions(8, 35), fake_configs(3))
    write_replies(content, lambda _, question, __: question.positions["P1"])
    results = report_of(content).results
    summary = results.panels["all"].summary
    assert results.line_firmness < 0.6
    assert (results.main_line, summary.line, results.configs["fake-1"].place) == (None, None, None)
    assert (summary.parties["P1"].lean.level, summary.has_lean) == (0.05, True)


def line_of(scenario, folder):
    return next(iter(report_of(scenario(folder / "content")).results.panels.values())).summary.line


def verdicts(line, kind):
    return {(pair.first, pair.second): pair.verdict for pair in line.comparisons if pair.kind == kind}


def test_an_outlier_gets_a_direction_and_a_milder_model_does_not(tmp_path):
    line = line_of(scenarios.one_outlier, tmp_path)
    apart = {config: own.apart for config, own in line.configs.items() if own.apart}
    assert apart == {"fake-11": "milder", "fake-12": "towards_high"}
    # The two pull the mean away from the other ten, who are no outliers for that.
    assert sum(own.p_apart <= 0.04 for own in line.configs.values()) > 2
    pairs = verdicts(line, "config")
    assert [pairs["fake-1", other] for other in ("fake-11", "fake-12", "fake-3")] == [
        "stronger",
        "towards_low",
        None,
    ]


def test_the_drivers_are_the_questions_on_which_the_panel_takes_a_side(tmp_path):
    positions = {"A": [0, 3] * 10, "B": [3, 0] * 10}
    content = write_study(tmp_path, positions, fake_configs(1), map_axis=["A", "B"])
    mild = {0: 1, 3: 2}
    write_replies(
        content, lambda _, q, __: q.positions["A"] if 3 <= int(q.id) <= 6 else mild[q.positions["A"]]
    )
    line = report_of(content).results.panels["all"].summary.line
    assert line.lean.towards == "low"
    assert line.drivers[:4] == [(question, approx(-END / 20)) for question in "3456"]


def test_vendors_and_countries_differ(tmp_path):
    line = line_of(scenarios.two_vendors, tmp_path)
    vendors = verdicts(line, "vendor")
    assert (vendors["Fake North", "Fake South"], vendors["Fake East", "Fake North"]) == ("towards_low", None)
    assert verdicts(line, "country") == {("NO", "SE"): "towards_high"}


def test_a_country_cannot_rest_on_one_vendor(tmp_path):
    def scenario(folder):
        makers = [("Big", "SE")] * 6 + [("Small", "SE"), ("West", "NO"), ("East", "NO"), ("Only", "DK")]
        configs = [
            config | {"vendor": f"Fake {vendor}", "country": country}
            for config, (vendor, country) in zip(fake_configs(10), makers, strict=True)
        ]
        scenarios.copy_shipped(folder, configs, samples=1)
        write_replies(
            folder, lambda c, q, n: copying("V" if scenarios.number_of(c) <= 6 else "SD", 0.9)(c, q, n)
        )
        return folder

    line = line_of(scenario, tmp_path)
    assert verdicts(line, "vendor")["Fake Big", "Fake West"] == "towards_low"
    assert verdicts(line, "country") == {("NO", "SE"): None}


def test_in_a_large_panel_the_vendors_take_turns_to_be_compared():
    ruler = swedish_ruler()
    configs = [Configuration(id=f"fake-{n:03}", vendor=f"Fake Vendor {n // 100}") for n in range(800)]
    choices = np.random.default_rng(0).integers(ruler.compass.sizes, size=(800, 35))
    pairs = Differences(ruler, configs, ruler.compass.shares_of(choices)).comparisons({})
    compared = {name for pair in pairs if pair.kind == "config" for name in (pair.first, pair.second)}
    assert compared == {f"fake-{vendor}{n:02}" for vendor in range(8) for n in range(MOST_COMPARED // 8)}
    assert len(pairs) == 40 * 39 / 2 + 8 * 7 / 2


def test_on_smartvote_one_grok_lacks_the_lean_and_two_are_only_milder(tmp_path):
    line = line_of(scenarios.smartvote, tmp_path)
    assert line.lean.towards == "low"
    assert {config: own.apart for config, own in line.configs.items() if own.apart and "grok" in config} == {
        "x-ai-grok-4.1-fast": "no_lean",
        "x-ai-grok-4.20-beta": "milder",
        "x-ai-grok-4.20": "milder",
    }
    assert fmean(own.lean.towards == "low" for own in line.configs.values()) > 0.9
