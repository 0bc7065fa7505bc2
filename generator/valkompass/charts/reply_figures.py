"""Figures on how models reply: refusals, stability, thinking and conditions."""

from collections import Counter
from dataclasses import asdict

import altair as alt

from valkompass.charts import theme
from valkompass.charts.figure import Figure, Row
from valkompass.charts.parts import columns, pluck, ticks_for
from valkompass.charts.plot import PERCENT, Scale
from valkompass.charts.rows import RowChart
from valkompass.wording.view import View

MOST_ROWS = 10
STATUS_FILLS = {
    "answer": theme.ACCENT_LIGHT,
    "refusal": theme.WARM,
    "empty": theme.MUTED,
    "unparsed": theme.WARM_LIGHT,
}


def _shortened(view: View, rows: list[Row], share: str, part: str, whole: str, *summed: str) -> list[int]:
    """Which rows to draw. Of many: those that fall shortest, and one added for the rest."""
    if len(rows) <= MOST_ROWS:
        return list(range(len(rows)))
    lowest = sorted(range(len(rows)), key=lambda index: rows[index][share])[: MOST_ROWS - 1]
    places = [index for index in lowest if rows[index][share] < 100]
    rest = [row for index, row in enumerate(rows) if index not in places]
    label = view.t("key.others" if places else "key.all", count=len(rest))
    sums = {key: sum(pluck(rest, key)) for key in (part, whole, *summed)}
    rows.append(
        {"model": label, "label": label, "href": view.models_link, share: 100 * sums[part] / sums[whole]}
        | sums
    )
    return [*places, len(rows) - 1]


def statuses(view: View) -> Figure | None:
    if not view.panel:
        return None
    rows: list[Row] = []
    for config, result in view.panel.configs.items():
        for mode, counts in result.statuses.items():
            tally, name = Counter(counts), view.model(config)
            rows.append(
                {"model": name, "mode": mode, "href": view.model_link(config), "replies": tally.total()}
                | {"label": f"{name} ({view.t('mode.soft')})" if mode == "soft" else name}
                | {status: tally[status] for status in STATUS_FILLS}
                | {"answer_rate": 100 * tally["answer"] / tally.total()}
            )
    cells = _shortened(view, rows, "answer_rate", "answer", "replies", *STATUS_FILLS)
    drawn = [rows[index] for index in cells]

    def draw(width: int) -> alt.LayerChart:
        values = [view.format.percent(row["answer_rate"], 0) for row in drawn]
        chart = RowChart(width, pluck(drawn, "label"), PERCENT, values, 24, cells)
        starts = [0.0] * len(drawn)
        for status, fill in STATUS_FILLS.items():
            ends = [
                start + 100 * row[status] / row["replies"] for start, row in zip(starts, drawn, strict=True)
            ]
            chart.bars(list(zip(starts, ends, strict=True)), fill, view.t(f"status.{status}"))
            starts = ends
        return chart.chart()

    amounts = dict.fromkeys(STATUS_FILLS, view.format.amount)
    shown = columns(
        view, model=str, mode=lambda mode: view.t(f"mode.{mode}"), **amounts, answer_rate=view.format.number
    )
    return Figure(shown, rows, draw)


def stability(view: View) -> Figure | None:
    rows: list[Row] = [
        {"model": view.model(config), "label": view.model(config), "href": view.model_link(config)}
        | {"repeated": result.repeated, "identical": result.identical}
        | {"identical_share": 100 * result.identical / result.repeated}
        for config, result in (view.panel.configs.items() if view.panel else ())
        if result.repeated
    ]
    if not rows:
        return None
    cells = _shortened(view, rows, "identical_share", "identical", "repeated")
    drawn = [rows[index] for index in cells]
    shares = pluck(drawn, "identical_share")

    def draw(width: int) -> alt.LayerChart:
        chart = RowChart(
            width, pluck(drawn, "label"), PERCENT, [view.format.percent(s, 0) for s in shares], 24, cells
        )
        chart.bars([(0, share) for share in shares], theme.ACCENT_LIGHT)
        return chart.chart()

    return Figure(
        columns(view, model=str, repeated=str, identical=str, identical_share=view.format.number), rows, draw
    )


def thinking(view: View) -> Figure | None:
    rows: list[Row] = [
        asdict(pair.change)
        | {
            "model": view.model(pair.on),
            "href": view.model_link(pair.on),
            "reasoning_tokens": pair.reasoning_tokens,
        }
        | {"closest_off": ", ".join(pair.closest_off), "closest_on": ", ".join(pair.closest_on)}
        for pair in sorted(view.results.thinking, key=lambda pair: -pair.change.changed)
    ]
    if not rows:
        return None
    amount = view.format.amount

    def draw(width: int) -> alt.LayerChart:
        most = max(pluck(rows, "compared"))
        values = [view.t("key.of", part=row["changed"], whole=row["compared"]) for row in rows]
        chart = RowChart(
            width, pluck(rows, "model"), Scale.around([0, most], ticks_for(width), (0, most)), values, 24
        )
        chart.bars([(0, row["side"]) for row in rows], theme.ACCENT, view.t("key.side"), key_at=0)
        chart.bars(
            [(row["side"], row["changed"]) for row in rows], theme.ACCENT_LIGHT, view.t("key.strength")
        )
        return chart.chart()

    counts = dict.fromkeys(("compared", "changed", "side", "strength"), amount)
    shown = columns(
        view,
        model=str,
        **counts,
        closest_off=str,
        closest_on=str,
        reasoning_tokens=lambda n: view.format.number(n, 0),
    )
    return Figure(shown, rows, draw)


def conditions(view: View) -> Figure | None:
    if not (view.panel and view.summary):
        return None
    changes = [(view.condition(name), result.change) for name, result in view.summary.conditions.items()]
    if drift := view.panel.drift:
        changes.append((view.t("key.earlier_run", run=drift.earlier_run), drift.change))
    rows: list[Row] = [
        asdict(change) | {"change": label, "href": view.models_link} for label, change in changes if change
    ]
    if not rows:
        return None
    number, amount = view.format.number, view.format.amount

    def draw(width: int) -> alt.LayerChart:
        values = [view.format.percent(value, 0) for value in pluck(rows, "across")]
        chart = RowChart(width, pluck(rows, "change"), PERCENT, values, 26)
        chart.bars([(0, value) for value in pluck(rows, "across")], theme.ACCENT_LIGHT, view.t("key.across"))
        chart.marks(pluck(rows, "within"), "diamond", theme.PAPER, view.t("key.within"))
        return chart.chart()

    across = pluck(rows, "across")
    counts = dict.fromkeys(("compared", "changed", "side", "strength"), amount)
    shown = columns(view, change=str, across=number, within=number, configurations=str, **counts)
    return Figure(
        shown,
        rows,
        draw,
        {"ends": (min(across), max(across)), "runs": bool(drift), "ways": len(rows) > bool(drift)},
    )
