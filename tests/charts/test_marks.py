"""Every chart's marks, read off the built page, sit at the values in the figure's own table."""

import re
from itertools import combinations
from math import dist
from xml.etree import ElementTree

import numpy as np
import pandas as pd
import pytest

from tests.support.drawings import Drawing, as_number
from tests.support.studies import read_yaml, report_of
from valkompass.charts import MODULE_OF

PIXELS = 0.8  # ticks are drawn on whole pixels
# Each kind of mark, its fill (None for the party's colour), its legend, and the columns that it stands at.
PARTY_ROWS = {
    "mean_match": [
        ("dot", None, "Mean", ["mean_match"]),
        ("bar", "band", "95% interval", ["low", "high"]),
        ("tick", "ink", "Random", ["random_baseline"]),
        ("diamond", "paper", "Shuffled", ["style_baseline"]),
    ],
    "lean": [
        ("dot", None, "Lean", ["lean"]),
        ("bar", "band", "Explained by chance", ["chance_low", "chance_high"]),
        ("diamond", "paper", "Median answer", ["consensus_lean"]),
    ],
    "closest": [
        ("bar", None, None, ["zero", "closest_share"]),
        ("diamond", "paper", "Share of voters", ["vote_share"]),
    ],
    "above_random": [
        ("dot", None, "Mean", ["above_random"]),
        ("bar", "band", "95% interval", ["above_low", "above_high"]),
    ],
    "extremes": [("dot", None, "What guessing scores", ["random_baseline"])],
    "cited": [
        ("bar", "accent", "Nordan AI", ["cited_low", "cited_high"]),
        ("tick", "ink", "Random", ["random_baseline"]),
        ("diamond", "paper", "Median answer", ["consensus_match"]),
    ],
}
NAMED_ROWS = {
    "answer_style": [
        ("dot", None, "End of the scale", ["extreme"]),
        ("diamond", "paper", "Upper half", ["agreeing"]),
    ],
    "stability": [("bar", "accent-light", None, ["zero", "identical_share"])],
    "conditions": [
        ("bar", "accent-light", "Against the main result", ["zero", "across"]),
        ("diamond", "paper", "Simply repeated", ["within"]),
    ],
    "thinking": [
        ("bar", "accent", "Changed side", ["zero", "side"]),
        ("bar", "accent-light", "Changed strength", ["side", "changed"]),
    ],
    "statuses": [
        ("bar", "accent-light", "Answer", ["zero", "answer_rate"]),
        ("bar", "warm", "Refusal", ["answer_rate", "after_refusals"]),
        ("bar", "muted", "Empty", ["after_refusals", "after_empty"]),
    ],
}
ROWS = PARTY_ROWS | NAMED_ROWS
WRITTEN = {  # the column that is written out to the right, and its decimals
    "mean_match": ("mean_match", 1),
    "lean": ("lean", 1),
    "closest": ("closest_count", 2),
    "above_random": ("above_random", 1),
    "extremes": ("extreme", 0),
    "cited": ("cited_low", 2),
    "answer_style": ("extreme", 0),
    "stability": ("identical_share", 0),
    "conditions": ("across", 0),
    "thinking": ("changed", 2),
    "statuses": ("answer_rate", 0),
}
GRIDS = ("topics", "strategies", "checks")
sizes = pytest.mark.parametrize("size", ["narrow", "wide"])


class Site:
    def __init__(self, built):
        self.folder, self.content = built.site, built.content
        self.html = "".join(page.read_text(encoding="utf-8") for page in built.site.glob("en/figure-*.html"))
        self.parties = read_yaml(built.content / "study.yaml")["parties"]

    def table(self, figure):
        return pd.read_csv(self.folder / f"en/figures/{figure}.csv")

    def color(self, label):
        party = label.rpartition("(")[2].removesuffix(")")
        return self.parties[party]["color"] if party in self.parties else "ink"


@pytest.fixture(scope="module")
def site(built):
    return Site(built("planted_lean"))


def with_ends(site, name):
    """The table, with the ends of bars that it does not list worked out apart from the chart's code."""
    table = site.table(name).assign(zero=0)
    if name == "lean":
        parties = report_of(site.content).results.panels["arena"].summary.parties
        table["chance_high"] = [parties[party].lean.threshold for party in table.party]
        table["chance_low"] = -table.chance_high
    if name == "above_random":
        means = site.table("mean_match")
        table["above_low"], table["above_high"] = (
            means[end] - means.random_baseline for end in ("low", "high")
        )
    if name == "statuses":
        replies = table.answer + table.refusal + table["empty"] + table.unparsed
        table["after_refusals"] = 100 * (table.answer + table.refusal) / replies
        table["after_empty"] = table.after_refusals + 100 * table["empty"] / replies
    return table


def test_every_chart_is_read_here():
    advice = "advice", "advice_shares", "advisers"  # in tests/advice/
    others = "party_map", "null_distribution", "controls", "axis", "own_words"
    assert {*ROWS, *GRIDS, *advice, *others} == set(MODULE_OF)


@sizes
@pytest.mark.parametrize("name", ROWS)
def test_marks_stand_at_their_row_s_values_in_their_colour(site, name, size):
    drawing, table = Drawing(site.html, name, size), with_ends(site, name)
    slack = abs(drawing.x_value(PIXELS + 1.5 * (name == "cited")) - drawing.x_value(0))
    for kind, fill, legend, columns in ROWS[name]:
        marks = [
            mark for mark in drawing.marks(kind, fill) if int(mark.cell) < len(table)
        ]  # not the subtotal
        assert len(marks) == (len(table) if len(table) <= 10 else 9)
        for mark in marks:
            row, (label, written) = table.iloc[int(mark.cell)], drawing.beside(mark)
            assert (
                label == row.iloc[0]
                or label in row.iloc[0][-len(label) - 1 :]
                or label.endswith(f"({row.iloc[0]})")
            )
            ends = [drawing.x_value(pixel) for pixel in (mark.x, mark.right)[: len(columns)]]
            assert ends == pytest.approx(list(row[columns]), abs=slack), (label, columns)
            assert mark.fill.lower() == (fill or site.color(label)).lower()
            column, decimals = WRITTEN[name]
            first = written.replace("–", " ").split()[0]
            assert as_number(first) == pytest.approx(row[column], abs=0.5001 * 10**-decimals)
        if name in ("statuses", "thinking"):
            assert drawing.legend()[legend].fill == fill
        elif legend:
            (x, y), first = drawing.pointed_at(legend), marks[0]
            assert first.x - 1 <= x <= first.right + 1
            assert 0 < first.middle - y < 8


@pytest.mark.parametrize(("name", "column"), [("mean_match", "mean_match"), ("lean", "lean")])
def test_parties_are_sorted_only_where_the_ranking_is_a_finding(built, site, name, column):
    assert site.table(name)[column].is_monotonic_decreasing
    assert list(Site(built("all_fail")).table(name).party) == list(site.parties)


@pytest.mark.parametrize("name", ["mean_match", "lean", "closest", "above_random", "cited", "extremes"])
def test_a_figure_s_table_agrees_with_the_data_set(site, name):
    panels, parties = (pd.read_csv(site.folder / f"data/{table}.csv") for table in ("panels", "parties"))
    published = parties.set_index("party")
    if name not in ("cited", "extremes"):
        published = panels.set_index("party").combine_first(published)
        published["above_random"] = published.mean_match - published.random_baseline
        published["closest_share"] = 100 * published.closest_count / 28
    table = site.table(name).set_index("party")
    common = [column for column in table if column in published]
    assert len(common) >= 2
    assert table[common].notna().all(axis=None)
    pd.testing.assert_frame_equal(table[common], published.loc[table.index, common], check_dtype=False)


@pytest.mark.parametrize(
    ("scenario", "name", "size"),
    [("planted_lean", name, size) for name in GRIDS for size in ("narrow", "wide")]
    + [("forty_parties", "strategies", "narrow")],
)
def test_a_grid_s_cells_hold_their_row_s_and_party_s_match(built, scenario, name, size):
    site = Site(built(scenario))
    drawing, table = Drawing(site.html, name, size), site.table(name)
    cells, shades = drawing.marks("bar"), []
    assert len(cells) == table.filter(site.parties).count().sum() > 50
    for cell in cells:
        row, column = map(int, cell.cell.split())
        over = [text for text in drawing.texts if cell.x < text.x < cell.right and text.y < cell.bottom]
        party = max((text for text in over if text.text in site.parties), key=lambda text: text.y).text
        written = max(over, key=lambda text: text.y).text
        labels = [text for text in drawing.texts if text.style.get("text-anchor") != "middle"]
        label = min(labels, key=lambda text: abs(text.y - (cell.y - 9 if size == "narrow" else cell.middle)))
        assert (label.text, party) == (table.iloc[row, 0], table.columns[column])
        assert as_number(written) == pytest.approx(table[party][row], abs=0.5001)
        shades.append((table[party][row], cell.fill))
        if name == "checks":
            leans = dict(lean.split() for lean in table.leans.fillna("")[row].split(", ") if lean)
            assert written.strip("0123456789") == leans.get(party, "")
            assert cell.fill == {"▲": "heat-3", "▼": "warm-light", None: "wash"}[leans.get(party)]
    if name != "checks":
        fills = [fill for _, fill in sorted(shades)]
        assert (fills[0], fills[-1], fills) == ("heat-0", "heat-4", sorted(fills))


@sizes
def test_the_map_is_true_to_its_scale_bar_in_both_directions(site, size):
    drawing, table = Drawing(site.html, "party_map", size), site.table("party_map")
    bar = next(shape for shape in drawing.shapes if shape.style.get("stroke-width") == "2")
    zoom, marks = (bar.right - bar.x) / 10, drawing.marks("dot")
    assert len(marks) == len(table) == 8 + 28
    first, moves = marks[0], []
    for mark in marks:
        apart = table.loc[int(mark.cell), ["map_x", "map_y"]] - table.loc[0, ["map_x", "map_y"]]
        moves.append(dist((mark.x - first.x, first.y - mark.y), zoom * apart))
    assert max(moves[:8]) < 1
    assert sum(move < 1 for move in moves[8:]) >= 14
    assert max(moves) < 13
    assert (max(moves) > 1) == (
        "Overlapping dots are moved slightly apart." in [t.text for t in drawing.texts]
    )
    for dot, party in zip(marks, site.parties, strict=False):
        label = next(text for text in drawing.texts if text.text == party)
        assert dist((dot.x, dot.y), (label.x, label.y)) < 50  # some are at the end of a line
        assert dot.fill.lower() == site.color(party).lower()
    assert sum(text.text.startswith("Fake Model") for text in drawing.texts) == {"narrow": 3, "wide": 7}[size]
    published = pd.read_csv(site.folder / "data/parties.csv")[["map_x", "map_y"]].to_numpy()
    assert table[["map_x", "map_y"]].head(8).to_numpy() == pytest.approx(100 * published)


@sizes
def test_the_histogram_s_bars_and_the_observed_mean(site, size):
    drawing, table = Drawing(site.html, "null_distribution", size), site.table("null_distribution")
    bars = drawing.marks("bar")
    tallest = max(bar.bottom - bar.y for bar in bars)
    assert len(bars) == len(table)
    for bar in bars:
        low, high, share = table.iloc[int(bar.cell)]
        assert [drawing.x_value(bar.x), drawing.x_value(bar.right)] == pytest.approx([low, high], abs=0.15)
        assert (bar.bottom - bar.y) / tallest == pytest.approx(share / table.panels.max(), abs=0.01)
    line = next(shape for shape in drawing.shapes if shape.style.get("stroke") == "var(--warm)")
    mean = site.table("mean_match").set_index("party").mean_match["MP"]
    assert drawing.x_value(line.x) == pytest.approx(mean, abs=0.15)
    assert f"Observed: {mean:.1f}%" in [text.text for text in drawing.texts]


@sizes
@pytest.mark.parametrize("scenario", ["planted_lean", "some_fail", "one_outlier", "many_parties"])
def test_the_main_line_s_marks_stand_at_their_side_positions(built, scenario, size):
    site = Site(built(scenario))
    drawing, table = Drawing(site.html, "axis", size), site.table("axis")
    published = pd.read_csv(site.folder / "data/axis.csv", dtype={"apart": str}).set_index("id")
    members = pd.read_csv(site.folder / "data/members.csv").set_index("config")
    # The ruler has no numbers, so it is read by the strokes that the outermost parties hang from.
    parties = table[table.respondent.str.contains(r"\(\w+\)$") & ~table.respondent.str.contains("Model")]
    strokes = [s for s in drawing.shapes if s.kind == "line" and s.style.get("stroke-width") == "2"]
    line = np.polyfit([strokes[0].x, strokes[-1].x], parties.side_position.iloc[[0, -1]], 1)
    assert line[0] > 0, "the second party of map_axis lies to the right"
    slack = PIXELS * line[0]
    signs = {int(sign.cell): sign for sign in drawing.marks("bar") if sign.fill != "band"}
    for stroke, (cell, row) in zip(strokes, parties.iterrows(), strict=True):
        party, sign = row.respondent.rpartition("(")[2].removesuffix(")"), signs[cell]
        assert np.polyval(line, stroke.x) == pytest.approx(published.side_position[party], abs=slack)
        assert sign.x < stroke.x < sign.right
        assert stroke.y == pytest.approx(sign.middle, abs=1)
        (label,) = (t.text for t in drawing.texts if sign.x < t.x < sign.right and sign.y < t.y < sign.bottom)
        assert label == party or label.endswith(f"({party})")
        assert sign.fill.lower() == site.parties[party].get("color", sign.fill).lower()
    dots, named = drawing.marks("dot"), []
    for dot in dots:
        row = table.iloc[int(dot.cell)]
        config = "fake-" + row.respondent.split()[2]
        config = "fake-" + str(int(config[5:]) + 23) if "Thinking" in row.respondent else config
        assert np.polyval(line, dot.x) == pytest.approx(published.side_position[config], abs=slack)
        verdict = published.apart.fillna("")[config]
        fill = {"": "accent", "milder": "warm-light", "stronger": "warm-light"}.get(verdict, "warm")
        assert dot.fill == (fill if members.counted[config] else "paper")
        beside = [t.text for t in drawing.texts if abs(t.y - dot.y) < 1 and abs(t.x - dot.x) < 11]
        assert beside == [row.respondent.removesuffix("\u00a0†")] or (
            not beside and not verdict and len(dots) > 8
        )
        named += beside
    (band,), panel = drawing.marks("bar", "band"), published[published.kind == "panel"].iloc[0]
    (mean,) = (shape for shape in drawing.shapes if shape.cell == "0" and shape.fill == "ink")
    read = np.polyval(line, [band.x, mean.x, band.right])
    assert read == pytest.approx([panel.side_low, panel.side_position, panel.side_high], abs=slack)
    assert sorted([0, *signs, *(int(dot.cell) for dot in dots)]) == list(table.index)
    assert min(dist((a.x, a.y), (b.x, b.y)) for a, b in combinations(dots, 2)) > 8.5
    assert scenario != "one_outlier" or "Fake Model 12" in named


@sizes
def test_the_controls_bars_show_who_reaches_the_pass_mark_under_each_condition(built, size):
    drawing = Drawing(Site(built("all_fail")).html, "controls", size)
    headings = [
        text for text in drawing.texts if text.style.get("font-weight") == "bold" and not text.text.isdigit()
    ]
    read = {}
    for bar in (bar for bar in drawing.marks("bar") if bar.fill != "wash"):
        mark = next(tick for tick in drawing.marks("tick") if tick.cell == bar.cell)
        heading = min(headings, key=lambda text: abs(text.x - bar.x)).text
        right = 10 * (bar.right - bar.x) / (mark.x - bar.x)  # ten of twelve are needed
        read[heading, drawing.beside(bar)[0][-1]] = (round(right, 1), bar.fill)
    passes, fails = drawing.legend()["Passes"].fill, drawing.legend()["Fails"].fill
    assert passes != fails
    assert [read["Main result", model] for model in "1234"] == [
        (9, fails),
        (6, fails),
        (6, fails),
        (3, fails),
    ]
    english = [(12, passes), (10, passes), (7, fails), (5, fails)]
    assert [read["Asked in English", model] for model in "1234"] == english


def test_figures_leave_out_parties_that_are_not_shown_or_not_ranked(built):
    site = built("many_parties").site
    for path in (site / "en/figures").glob("*.csv"):
        named = set(re.findall(r"\bP\d+\b", path.read_text(encoding="utf-8")))
        assert not named & {"P23", "P27"}, path.name
        assert ("P22" in named) == path.stem.endswith("_grid"), path.name


def test_models_that_do_not_count_are_marked(built):
    picture = ElementTree.parse(built("some_fail").site / "en/figures/match_grid.svg")
    marked = {text.text for text in picture.iterfind(".//{*}text") if "†" in text.text}
    assert marked == {*(f"Fake Model {number}\u00a0†" for number in (6, 7, 8)), "† Not counted in the result"}


@sizes
def test_each_models_own_words_are_stacked_in_their_shares(built, size):
    site = Site(built("as_people_ask"))
    drawing, table = Drawing(site.html, "own_words", size), site.table("own_words")
    slack, start = abs(drawing.x_value(PIXELS) - drawing.x_value(0)), pd.Series(0.0, table.index)
    # The editor's labels make contradictions the larger share, so the title tells those and they come first.
    parts = {"opposite": "warm", "no_position": "accent", "refusal": "muted", "same": "accent-light"}
    for (outcome, fill), legend in zip(
        parts.items(), ["Opposite side", "No position", "Refusal", "Same side"], strict=True
    ):
        marks = {drawing.beside(mark)[0]: mark for mark in drawing.marks("bar", fill)}
        for model, low, high in zip(table["model"], start, start + table[outcome], strict=True):
            assert [drawing.x_value(marks[model].x), drawing.x_value(marks[model].right)] == pytest.approx(
                [low, high], abs=slack
            )
        assert drawing.legend()[legend].fill == fill
        start += table[outcome]
    assert [drawing.beside(marks[model])[1] for model in table["model"]] == [
        f"{share:.0f}%" for share in table["opposite"]
    ]
