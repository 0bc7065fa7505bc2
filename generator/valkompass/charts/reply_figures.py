"""Figures on how models reply: refusals, stability, thinking and conditions."""

from dataclasses import asdict

import altair as alt
import pandas as pd

from valkompass.charts import theme
from valkompass.charts.encodings import DIAMOND, bar, distinct, part_of, percent, point
from valkompass.charts.figure import NOT_COUNTED, Figure, columns, model_label, result_table
from valkompass.charts.rows import PERCENT, named, row_chart, stacked_bars
from valkompass.wording.view import View

MOST_ROWS = 10
STATUS_FILLS = {
    "answer": theme.ACCENT_LIGHT,
    "refusal": theme.WARM,
    "empty": theme.MUTED,
    "unparsed": theme.WARM_LIGHT,
    "no_position": theme.ACCENT,
}
COUNTS = ("compared", "changed", "side", "strength")


def _shortened(
    view: View, table: pd.DataFrame, share: str, counts: list[str]
) -> tuple[pd.DataFrame, pd.DataFrame]:
    """The table, and the rows to draw. Of many: those that fall shortest, and a subtotal of the rest.

    `share` is added, as the second of `counts` in per cent of the first.
    """
    whole, part = counts[:2]
    table = table.assign(**{share: 100 * table[part] / table[whole]}, label=distinct(table["label"]))
    if len(table) <= MOST_ROWS:
        return table, table
    lowest = table[table[share] < 100].sort_values(share, kind="stable").head(MOST_ROWS - 1)
    sums = table.drop(lowest.index)[counts].sum().to_dict()
    label = view.t("key.others" if len(lowest) else "key.all", count=len(table) - len(lowest))
    rest = {"model": label, "label": label, "link": view.models_link, "subtotal": True}
    subtotal = pd.DataFrame(sums | rest | {share: 100 * sums[part] / sums[whole]}, [len(table)])
    return pd.concat([table, subtotal]), pd.concat([lowest, subtotal])


def not_counted_note(view: View, drawn: pd.DataFrame) -> str | None:
    marked = drawn["label"].str.contains(NOT_COUNTED).any()
    return f"{NOT_COUNTED.strip()} {view.t('key.not_counted')}" if marked else None


def statuses(view: View, width: int) -> Figure | None:
    if not view.panel:
        return None
    table = pd.DataFrame(
        {"model": view.model(config), "mode": mode, "link": view.model_link(config)}
        | {"label": model_label(view, config) + (f" ({view.t('mode.soft')})" if mode == "soft" else "")}
        | {status: counts.get(status, 0) for status in STATUS_FILLS}
        | {"replies": sum(counts.values())}
        for config, result in view.panel.configs.items()
        for mode, counts in result.statuses.items()
    )
    if table.empty:
        return None
    table, drawn = _shortened(view, table, "answer_rate", ["replies", *STATUS_FILLS])
    parts = {s: (view.t(f"status.{s}"), fill) for s, fill in STATUS_FILLS.items() if drawn[s].any()}
    bars = stacked_bars(parts, "100 * datum.count / datum.replies")
    legend = [label for label, _ in parts.values()]
    value = percent(view, "answer_rate", 0)
    chart = row_chart(
        drawn, "label", [bars], width, value, legend, PERCENT, note=not_counted_note(view, drawn)
    )
    shown = columns(view, model=str, mode=lambda mode: view.t(f"mode.{mode}"))
    # Only a judge finds that a reply takes no position, and most studies have none.
    counted = [status for status in STATUS_FILLS if status != "no_position" or status in parts]
    shown += columns(view, **dict.fromkeys(counted, view.format.amount), answer_rate=view.format.number)
    return Figure(table, shown, chart)


def stability(view: View, width: int) -> Figure | None:
    table = result_table(view, "configurations").query("repeated > 0").reset_index()
    if table.empty:
        return None
    names, links = table["config"].map(view.model), table["config"].map(view.model_link)
    table = table[["config", "repeated", "identical"]].assign(
        model=names, label=[model_label(view, config) for config in table["config"]], link=links
    )
    table, drawn = _shortened(view, table, "identical_share", ["repeated", "identical"])
    # The stroke gives a bar of zero a hairline to point at.
    bars = bar("identical_share", fill=theme.ACCENT_LIGHT, stroke=theme.ACCENT_LIGHT)
    value = percent(view, "identical_share", 0)
    chart = row_chart(drawn, "label", [bars], width, value, scale=PERCENT, note=not_counted_note(view, drawn))
    shown = columns(view, model=str, repeated=str, identical=str, identical_share=view.format.number)
    return Figure(table, shown, chart)


def thinking(view: View, width: int) -> Figure | None:
    pairs = sorted(view.results.thinking, key=lambda pair: -pair.change.changed)
    if not pairs:
        return None
    table = pd.DataFrame(
        asdict(pair.change)
        | {"model": view.model(pair.on), "link": view.model_link(pair.on, run=pair.run)}
        | {"closest_off": ", ".join(pair.closest_off), "closest_on": ", ".join(pair.closest_on)}
        | {"reasoning_tokens": pair.reasoning_tokens}
        for pair in pairs
    )
    table["label"] = distinct(table["model"] + [NOT_COUNTED * (not pair.valid) for pair in pairs])
    parts = {
        "side": (view.t("key.side"), theme.ACCENT),
        "strength": (view.t("key.strength"), theme.ACCENT_LIGHT),
    }
    scale = alt.Scale(domain={"unionWith": [0, int(table["compared"].max())]}, nice=False)
    legend = [label for label, _ in parts.values()]
    count = part_of(view, "changed", "compared")
    chart = row_chart(
        table, "label", [stacked_bars(parts)], width, count, legend, scale, note=not_counted_note(view, table)
    )
    shown = columns(view, model=str, **dict.fromkeys(COUNTS, view.format.amount), closest_off=str)
    shown += columns(view, closest_on=str, reasoning_tokens=lambda count: view.format.number(count, 0))
    panels = [
        name
        for name, panel in view.results.panels.items()
        if any(pair.on in panel.configs and pair.run == panel.run for pair in pairs)
    ]
    return Figure(table, shown, chart, panels=panels)


def conditions(view: View, width: int) -> Figure | None:
    if not (view.panel and view.summary):
        return None
    changes = [(view.condition(name), result.change) for name, result in view.summary.conditions.items()]
    if drift := view.panel.drift:
        changes.append((view.t("key.earlier_run", run=drift.earlier_run), drift.change))
    table = pd.DataFrame(asdict(change) | {"change": label} for label, change in changes if change)
    if table.empty:
        return None
    table = table.assign(link=view.models_link, label=distinct(table["change"]))
    key = named(view, across="across", within="within")
    layers = [bar("across", fill=theme.ACCENT_LIGHT), point(DIAMOND, "within")]
    chart = row_chart(table, "label", layers, width, percent(view, "across", 0), scale=PERCENT, callouts=key)
    number = view.format.number
    shown = columns(view, change=str, across=number, within=number, configurations=str)
    shown += columns(view, **dict.fromkeys(COUNTS, view.format.amount))
    ends = (table["across"].min(), table["across"].max())
    return Figure(table, shown, chart, {"ends": ends, "runs": bool(drift), "ways": len(table) > bool(drift)})
