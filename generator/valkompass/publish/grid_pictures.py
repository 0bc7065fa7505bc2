"""The two large grids as pictures. They are far too many marks for Vega, and need no scales."""

from dataclasses import dataclass
from math import ceil
from typing import NamedTuple

from markupsafe import Markup

from valkompass.charts import theme
from valkompass.charts.svg import Drawing
from valkompass.charts.theme import LINE, shortened, text_width, wrap
from valkompass.publish.layout import Layout
from valkompass.stats.results import PanelResult, Score
from valkompass.wording.view import View

MOST_MODELS, MOST_QUESTIONS = 80, 100
WIDEST_LABEL, TALLEST_HEADING = 340, 200
ROW, NARROWEST = 20, 22
# As --o0 to --o6 in site.css.
OPTION_FILLS = "#d9925a #e6b188 #f2d5bc #e9e9e7 #cfc9e6 #b4aad8 #9c8fcc".split()


class Cell(NamedTuple):
    text: str
    fill: str = theme.PAPER
    framed: bool = False


@dataclass(frozen=True)
class Grid:
    table: list[list[object]]  # for the download, which holds it all; the picture may hold only a part
    headings: list[tuple[str, str | None]]  # with a party's colour
    rows: list[tuple[str, list[Cell]]]
    key: list[tuple[Cell, str]]
    notes: list[str]


def option_mark(position: int, size: int) -> tuple[int, str]:
    """A shade from 0 to 6, and a symbol: signs on short scales, and else the option's number."""
    shade = round(6 * position / (size - 1))
    doubled = 2 * position - (size - 1)
    signs = ("+" if doubled > 0 else "−") * ((abs(doubled) + 1) // 2) or "0"
    return shade, signs if size <= 5 else str(position + 1)


def match_grid(view: View, panel: PanelResult, parties: list[str]) -> Grid:
    low, high = panel.match_range(panel.configs)

    def cell(score: Score | None) -> Cell:
        if not score:
            return Cell("–")
        fill = theme.PALETTE[f"heat-{theme.heat_step(score.match, low, high)}"]
        return Cell(view.format.number(score.match, 0), fill, framed=bool(score.closest))

    scores = {config: list(map(result.scores.get, parties)) for config, result in panel.configs.items()}
    table: list[list[object]] = [["config", *parties]]
    table += [[config, *(score.match if score else None for score in own)] for config, own in scores.items()]
    rows = [(name, list(map(cell, scores[config]))) for config, name in _models(view, panel).items()]
    return Grid(table, _headings(view, parties), rows, [], _notes(view, panel, parties))


def answer_grid(view: View, panel: PanelResult, parties: list[str]) -> Grid:
    def cell(positions: list[int], size: int) -> Cell:
        if len(positions) != 1:
            return Cell("/" if positions else "·")
        shade, symbol = option_mark(positions[0], size)
        return Cell(symbol, OPTION_FILLS[shade])

    headings = [*_headings(view, parties), *((name, None) for name in _models(view, panel).values())]
    table: list[list[object]] = [["question", "text", *parties, *panel.configs]]
    rows = []
    for name, question in view.study.questions.items():
        text, options = view.question(name), view.options(question.scale)
        given = [[question.positions[party]] if party in question.positions else [] for party in parties]
        given += [list(result.answers.get(name, ())) for result in panel.configs.values()]
        table.append([name, text, *(" / ".join(options[at] for at in own) for own in given)])
        rows.append((text, [cell(own, len(options)) for own in given[: len(headings)]]))
    scales = [view.options(scale) for scale in view.results.resolution]
    key = [(cell([at], len(options)), label) for options in scales for at, label in enumerate(options)]
    notes = _notes(view, panel, parties)
    if len(rows) > MOST_QUESTIONS:
        notes.append(view.t("picture.some_questions", shown=MOST_QUESTIONS, total=len(rows)))
    return Grid(table, headings, rows[:MOST_QUESTIONS], key, notes)


def drawing_of(layout: Layout, grid: Grid) -> Drawing:
    labels = [wrap(label, max(WIDEST_LABEL, NARROWEST * len(grid.headings) / 2)) for label, _ in grid.rows]
    left = ceil(max(text_width(line) for lines in labels for line in lines)) + 10
    step = max(NARROWEST, min(80, (theme.WIDE - left) // len(grid.headings)))
    width = max(theme.WIDE, left + step * len(grid.headings))
    headings = [(shortened(text, TALLEST_HEADING, bold=True), color) for text, color in grid.headings]
    longest = ceil(max(text_width(text, bold=True) for text, _ in headings))

    key, x, y = [], 0.0, 0
    for cell, label in grid.key:
        needed = NARROWEST + 20 + text_width(label)
        x, y = (0, y + ROW + 2) if x and x + needed > width else (x, y)
        key.append((round(x), y, cell, label))
        x += needed
    top = y = (y + ROW + 12 if key else 0) + (longest if longest > step else LINE) + 12
    rows = []
    for lines, (_, cells) in zip(labels, grid.rows, strict=True):
        rows.append((y, height := max(ROW, LINE * len(lines) + 4), lines, cells))
        y += height
    notes = [line for note in grid.notes for line in wrap(note, width)]
    shapes = layout.render(
        "grid.svg",
        key=key,
        headings=headings,
        turned=longest > step,
        rows=rows,
        notes=notes,
        left=left,
        top=top,
        step=step,
        bottom=y,
        palette=theme.PALETTE,
    )
    return Drawing(width, y + 8 + LINE * len(notes), Markup(shapes))


def _models(view: View, panel: PanelResult) -> dict[str, str]:
    shown = list(panel.configs)[:MOST_MODELS]
    return {config: view.model(config) + ("\u00a0†" if config in panel.left_out else "") for config in shown}


def _headings(view: View, parties: list[str]) -> list[tuple[str, str | None]]:
    return [
        (party + ("" if view.results.parties[party].ranked else "*"), view.color(party)) for party in parties
    ]


def _notes(view: View, panel: PanelResult, parties: list[str]) -> list[str]:
    notes = [
        ", ".join(f"{party}:\u00a0{view.short(party)}" for party in parties if view.short(party) != party)
    ]
    if panel.left_out.keys() & _models(view, panel):
        notes.append(f"† {view.t('key.not_counted')}")
    if unranked := [view.party_in_full(party) for party in parties if not view.results.parties[party].ranked]:
        notes.append(f"* {view.t('unranked.coverage')} {view.format.listed(unranked)}.")
    if len(panel.configs) > MOST_MODELS:
        notes.append(view.t("picture.some_models", shown=MOST_MODELS, total=len(panel.configs)))
    return [note for note in notes if note]
