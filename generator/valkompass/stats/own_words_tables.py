"""The rows of the tables on a model's own words. tables.py gives them their columns."""

from collections.abc import Iterator
from typing import Any

from valkompass.stats.own_words_results import Label, OwnWordsResults, Tally
from valkompass.study.model import Study

Row = dict[str, Any]


def share_rows(found: OwnWordsResults) -> Iterator[Row]:
    for about, tally in _tallies(found):
        for measure, share in tally.shares.items():
            row = about | {
                "measure": measure,
                "replies": tally.replies,
                "count": share.count,
                "share": share.share,
            }
            if corrected := share.corrected:
                row |= {"corrected": corrected.share, "low": corrected.low, "high": corrected.high}
            yield row


def check_rows(found: OwnWordsResults) -> Iterator[Row]:
    return (about | vars(tally.check) for about, tally in _tallies(found) if tally.check)


def reply_rows(study: Study, found: OwnWordsResults) -> Iterator[Row]:
    for reply in found.replies:
        options = study.options(study.questions[reply.question].scale)
        yield vars(reply) | {
            "judge": study.judged[reply.condition].judge if reply.case and reply.judged else None,
            "label": _named(reply.label, options),
            "outcome": reply.outcome if reply.judged else None,
            "editor_label": _named(reply.editor, options),
            "forced": " / ".join(options[position] for position in reply.forced) or None,
        }


def _named(label: Label | None, options: tuple[str, ...]) -> str | None:
    return options[label] if isinstance(label, int) else label


def _tallies(found: OwnWordsResults) -> Iterator[tuple[Row, Tally]]:
    for panel in found.panels:
        if panel.tally:
            yield vars(panel) | {"configurations": len(panel.configs)}, panel.tally
    for model in found.models:
        if model.tally:
            yield vars(model) | {"configurations": 1}, model.tally
