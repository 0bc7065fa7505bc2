"""What each model's own words come to, beside its forced answers."""

import pandas as pd

from valkompass.charts import theme
from valkompass.charts.encodings import distinct, percent
from valkompass.charts.figure import Column, Figure, model_label
from valkompass.charts.reply_figures import not_counted_note
from valkompass.charts.rows import PERCENT, row_chart, stacked_bars
from valkompass.claims.own_words import OwnWords
from valkompass.stats.own_words_results import MEASURES, OUTCOMES, Tally
from valkompass.wording.view import View

MOST_MODELS = 12
FILLS = {
    "no_position": theme.ACCENT,
    "refusal": theme.MUTED,
    "opposite": theme.WARM,
    "same": theme.ACCENT_LIGHT,
    "other": theme.WARM_LIGHT,
    "missing": theme.BAND,
}


def own_words(view: View, width: int) -> Figure | None:
    """By the judge's labels, since few models have a sample of their own to be corrected from."""
    if not (told := view.judging.told):
        return None
    table = _table(view, told)
    drawn = table.head(MOST_MODELS + 1)
    # What the title tells starts at the axis, where it can be compared.
    order = dict.fromkeys([*MEASURES[told.titled], *OUTCOMES])
    parts = {str(name): (view.t(f"words.outcome.{name}"), FILLS[name]) for name in order if drawn[name].any()}
    legend = [label for label, _ in parts.values()]
    value, note = percent(view, told.titled, 0), not_counted_note(view, drawn)
    chart = row_chart(drawn, "label", [stacked_bars(parts)], width, value, legend, PERCENT, note=note)
    shown = [Column("model", view.t("label.model")), Column("replies", view.t("words.replies"))]
    shown += [Column(name, view.t(f"words.outcome.{name}"), view.format.percent) for name in MEASURES]
    cut, measure = MOST_MODELS if len(drawn) < len(table) else None, view.t(f"words.measure.{told.titled}")
    return Figure(table, shown, chart, {"f": told, "cut": cut, "measure": measure})


def _table(view: View, told: OwnWords) -> pd.DataFrame:
    """All the models together, and then each, with the most of what the title tells first."""

    def cells(own: Tally | OwnWords) -> dict[str, float]:
        return {"replies": own.replies} | {measure: share.share for measure, share in own.shares.items()}

    ranked = sorted(told.configs, key=lambda config: -told.models[config].shares[told.titled].share)
    rows: list[dict[str, object]] = [
        {"model": view.model(config), "label": model_label(view, config), **cells(told.models[config])}
        | {"link": f"{view.model_link(config)}#own-words"}
        for config in ranked
    ]
    if not told.single:
        name = view.t("key.all", count=len(ranked))
        rows.insert(
            0, {"model": name, "label": name, "link": view.models_link, "subtotal": True, **cells(told)}
        )
    return pd.DataFrame(rows).assign(label=lambda table: distinct(table["label"]))
