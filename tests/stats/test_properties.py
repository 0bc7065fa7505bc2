import json
from dataclasses import asdict, replace
from pathlib import Path
from tempfile import TemporaryDirectory

from hypothesis import assume, given, settings
from hypothesis import strategies as st
from pydantic import TypeAdapter
from pytest import approx  # noqa: PT013

from tests.support.studies import fake_configs, read_csv, report_of, write_csv, write_replies, write_study
from valkompass.stats.results import Results

RESULTS = TypeAdapter(Results)
few = settings(max_examples=12)


@st.composite
def studies(draw):
    """Question sizes, the parties' positions, and each configuration's two samples per question."""
    sizes = draw(st.lists(st.integers(2, 6), min_size=1, max_size=7))
    rows = st.tuples(*(st.integers(0, size - 1) | st.none() for size in sizes))
    answering = rows.filter(lambda row: any(at is not None for at in row))
    parties = {f"P{n}": row for n, row in enumerate(draw(st.lists(answering, min_size=2, max_size=5)))}
    samples = draw(st.lists(st.tuples(rows, rows), min_size=1, max_size=4))
    return sizes, parties, {f"fake-{n}": pair for n, pair in enumerate(samples, 1)}


def analysed(sizes, parties, samples, rearrange=list):
    scales = {f"s{size}": [f"option {k}" for k in range(size)] for size in sizes}
    with TemporaryDirectory() as scratch:
        folder = Path(scratch)
        configs = rearrange(fake_configs(len(samples), vendors=2))
        positions = dict(rearrange(list(parties.items())))
        write_study(
            folder, positions, configs, scales, [f"s{size}" for size in sizes], samples=2, minimum_coverage=1
        )
        write_csv(folder / "questions.csv", rearrange(read_csv(folder / "questions.csv")))

        def answer(config, question, sample):
            given = samples[config][sample - 1][int(question.id) - 1]
            return "" if given is None else given

        write_replies(folder, answer)
        for path in (folder / "replies").iterdir():
            path.write_text("".join(rearrange(path.read_text().splitlines(keepends=True))))
        return report_of(folder)


@few
@given(studies(), st.randoms(use_true_random=False))
def test_order_changes_nothing(study, random):
    plain, shuffled = (
        analysed(*study).results,
        analysed(*study, lambda items: random.sample(items, len(items))).results,
    )
    assert plain.configs == shuffled.configs
    first, second = (results.panels["all"].summary for results in (plain, shuffled))
    assert (first and replace(first, configs=[])) == (second and replace(second, configs=[]))
    assert (plain.parties, plain.party_map) == (shuffled.parties, shuffled.party_map)


@few
@given(studies())
def test_a_copy_of_a_party_scores_100(study):
    sizes, parties, _ = study
    score = (
        analysed(sizes, parties, {"fake-1": (parties["P0"], parties["P0"])})
        .results.configs["fake-1"]
        .scores["P0"]
    )
    assert (score.match, score.low, score.high) == (100, 100, 100)
    assert score.closest > 0


@few
@given(studies())
def test_reversing_the_scales_on_both_sides_changes_nothing(study):
    sizes, parties, samples = study

    def flipped(row):
        return [None if at is None else size - 1 - at for at, size in zip(row, sizes, strict=True)]

    def figures(results):
        scores = [
            v for config in results.configs.values() for s in config.scores.values() for v in vars(s).values()
        ]
        summary = results.panels["all"].summary
        rows = summary.parties.values() if summary else ()
        line = summary.line if summary else None
        own = line.configs.values() if line else ()
        scores += [v for one in own for v in (abs(one.lean.position), one.lean.p, one.p_apart)]
        return scores + [v for row in rows for v in (row.mean_match, row.low, row.lean.value, row.lean.p)]

    mirrored = analysed(
        sizes,
        {party: flipped(row) for party, row in parties.items()},
        {config: [flipped(row) for row in pair] for config, pair in samples.items()},
    )
    assert figures(mirrored.results) == approx(figures(analysed(*study).results), abs=1e-6)


@settings(max_examples=30)
@given(studies())
def test_shares_sum_to_one_and_every_figure_is_a_number(study):
    report = analysed(*study)
    json.dumps(asdict(report.results), allow_nan=False)
    assert RESULTS.validate_json(RESULTS.dump_json(report.results)) == report.results
    for config in report.results.configs.values():
        assert all(sum(shares.values()) == approx(1) for shares in config.answers.values())
        for end in ("closest", "last"):
            assert sum(getattr(score, end) for score in config.scores.values()) == approx(
                1 if config.scores else 0
            )
    if summary := report.results.panels["all"].summary:
        rows = summary.parties.values()
        assert sum(row.highest_share for row in rows) == approx(100)
        assert sum(row.lean.value for row in rows) == approx(0, abs=1e-6)
        assert all(0 < p <= 1 for row in rows for p in (row.p_random, row.p_last, row.lean.p))
        # The band in the figure and the p-value tell the same story.
        assert all(row.lean.significant == (abs(row.lean.value) > row.lean.threshold + 1e-7) for row in rows)


@few
@given(studies())
def test_a_copy_of_a_party_stands_where_the_party_does(study):
    sizes, parties, _ = study
    results = analysed(sizes, parties, {"fake-1": (parties["P0"], parties["P0"])}).results
    assume(results.main_line)
    assert results.configs["fake-1"].place == results.main_line.parties["P0"]


@few
@given(studies())
def test_one_option_throughout_stands_at_zero_and_identical_models_never_differ(study):
    sizes, parties, _ = study
    first = [0] * len(sizes)
    copies = {f"fake-{n}": (parties["P1"], parties["P1"]) for n in range(1, 4)}
    constant = analysed(sizes, parties, {"fake-1": (first, first)}).results
    summary = analysed(sizes, parties, copies).results.panels["all"].summary
    assume(summary and summary.line)
    assert constant.configs["fake-1"].place.position == 0
    assert {own.p_apart for own in summary.line.configs.values()} == {1}
    assert {(pair.difference, pair.p) for pair in summary.line.comparisons} == {(0, 1)}
