"""The results as pandas tables. They are the downloads, the library's tables and the charts' data."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

import pandas as pd

from valkompass.errors import suggest, user_error
from valkompass.stats.results import Change, ConfigResult, Results
from valkompass.study.model import Study, agreement

Rows = Iterator[dict[str, Any]]
PER_PARTY = "<party>"  # stands for one column per party id
CHANGE = ("compared", "changed", "side", "strength", "across", "within", "excess_low")
# Every other column holds decimal numbers. The types are stated so that an empty table has them too.
COLUMNS_OF_TYPE = {
    "str": "answer check comparison config model name panel party question reason reasoning run scale "
    "subject text topic vendor",
    "Int64": "answer_replies answered compared configurations empty_replies extreme_answers identical "
    "questions refusal_replies repeated unparsed_replies",
    "boolean": "counted finished p_random_exact",
}
TYPES = {column: dtype for dtype, columns in COLUMNS_OF_TYPE.items() for column in columns.split()}


@dataclass(frozen=True)
class ResultTable:
    columns: tuple[str, ...]
    rows: Callable[[Study, Results], Rows]
    per_party_type: str = "float64"


def _shown(results: Results) -> Iterator[ConfigResult]:
    """Each configuration once for every run of it that some panel shows."""
    for config, first in results.configs.items():
        in_panels = (panel.configs[config] for panel in results.panels.values() if config in panel.configs)
        yield from {result.run: result for result in (first, *in_panels)}.values()


def _scores(study: Study, results: Results) -> Rows:
    for result in _shown(results):
        for party, score in result.scores.items():
            yield vars(score) | {"config": result.config, "party": party, "run": result.run}


def _answers(study: Study, results: Results) -> Rows:
    for result in _shown(results):
        for name, question in study.questions.items():
            labels = study.options(question.scale)
            for own, share in result.answers.get(name, {}).items():
                agreed = {
                    party: agreement(own, theirs, len(labels)) for party, theirs in question.positions.items()
                }
                yield {
                    "config": result.config,
                    "run": result.run,
                    "question": name,
                    "answer": labels[own],
                    "share": share,
                    PER_PARTY: agreed,
                }


def _questions(study: Study, results: Results) -> Rows:
    for name, question in study.questions.items():
        labels = study.options(question.scale)
        yield {
            "question": name,
            "scale": question.scale,
            "topic": question.topic,
            "text": question.text[study.prompt_language],
            PER_PARTY: {party: labels[position] for party, position in question.positions.items()},
        }


def _configurations(study: Study, results: Results) -> Rows:
    for result in _shown(results):
        x, y = result.point or (None, None)
        counts = {
            f"{status}_replies": result.count(status) for status in ("answer", "refusal", "empty", "unparsed")
        }
        yield vars(study.configurations[result.config]) | vars(result) | counts | {"map_x": x, "map_y": y}


def _parties(study: Study, results: Results) -> Rows:
    for party, facts in results.parties.items():
        x, y = results.party_map.points[party]
        consensus = {"consensus_lean": facts.consensus_lean.value, "consensus_p": facts.consensus_lean.p}
        yield vars(facts) | consensus | {"party": party, "map_x": x, "map_y": y}


def _panels(study: Study, results: Results) -> Rows:
    for name, panel in results.panels.items():
        if summary := panel.summary:
            about = {
                "panel": name,
                "run": panel.run,
                "finished": panel.finished,
                "configurations": len(panel.included),
            }
            for party, row in summary.parties.items():
                yield (
                    vars(row)
                    | about
                    | {
                        "party": party,
                        "lean": row.lean.value,
                        "p_shuffle": row.lean.p,
                        "margin": summary.margin,
                    }
                )


def _members(study: Study, results: Results) -> Rows:
    for name, panel in results.panels.items():
        for config in study.configurations:
            counted, reason = config in panel.included, panel.left_out.get(config)
            if counted or reason:
                yield {
                    "panel": name,
                    "config": config,
                    "run": panel.run,
                    "counted": counted,
                    "reason": reason,
                }


def _checks(study: Study, results: Results) -> Rows:
    for name, panel in results.panels.items():
        for check in panel.summary.checks if panel.summary else ():
            for party in (party for party in study.parties if party in check.means):
                lean = check.leans.get(party)
                tested = {"lean": lean.value, "p_shuffle": lean.p} if lean else {}
                yield (
                    vars(check)
                    | tested
                    | {"panel": name, "check": check.kind, "party": party, "mean_match": check.means[party]}
                )


def _changes(study: Study, results: Results) -> Rows:
    def row(kind: str, subject: str, change: Change, **where: str) -> dict[str, Any]:
        return vars(change) | {"comparison": kind, "subject": subject} | where

    for name, panel in results.panels.items():
        for condition, result in panel.summary.conditions.items() if panel.summary else ():
            if result.change:
                yield row("condition", condition, result.change, panel=name, run=panel.run)
        if panel.drift:
            yield row("earlier_run", panel.drift.earlier_run, panel.drift.change, panel=name, run=panel.run)
    for own in _shown(results):
        for condition, result in own.conditions.items():
            if result.change:
                yield row("condition", condition, result.change, config=own.config, run=own.run)
    for pair in results.thinking:
        yield row("thinking", pair.on, pair.change, config=pair.off, run=pair.run)


def _topics(study: Study, results: Results) -> Rows:
    for name, panel in results.panels.items():
        for topic, means in panel.summary.topics.items() if panel.summary else ():
            for party in (party for party in study.parties if party in means):
                yield {"panel": name, "topic": topic, "party": party, "mean_match": means[party]}


def _table(
    rows: Callable[[Study, Results], Rows], columns: str, per_party_type: str = "float64"
) -> ResultTable:
    return ResultTable(tuple(columns.split()), rows, per_party_type)


TABLES = {
    "scores": _table(
        _scores,
        "config party match answered closest random_baseline style_baseline last low high standard_error run",
    ),
    "answers": _table(_answers, f"config question answer share {PER_PARTY} run"),
    "parties": _table(
        _parties,
        "party extreme_answers random_baseline map_x map_y random_first random_last "
        "consensus_match consensus_lean consensus_p",
    ),
    "panels": _table(
        _panels,
        "panel party mean_match closest_count last_count p_random lean p_shuffle low high margin "
        "highest_share random_baseline style_baseline p_random_exact p_last configurations run finished",
    ),
    "members": _table(_members, "panel config run counted reason"),
    "checks": _table(_checks, "panel check subject party mean_match lean p_shuffle configurations questions"),
    "changes": _table(_changes, f"panel config comparison subject {' '.join(CHANGE)} run"),
    "topics": _table(_topics, "panel topic party mean_match"),
    "configurations": _table(
        _configurations,
        "config name vendor model reasoning run finished answered answer_replies refusal_replies "
        "empty_replies unparsed_replies repeated identical reasoning_tokens map_x map_y",
    ),
    "questions": _table(_questions, f"question scale topic text {PER_PARTY}", per_party_type="str"),
}


def table(name: str, study: Study, results: Results) -> pd.DataFrame:
    """One of `TABLES`, with the columns that the data dictionary describes. Ids are always text."""
    if name not in TABLES:
        raise user_error(f'unknown table "{name}". {suggest(name, list(TABLES))}')
    definition = TABLES[name]
    rows = list(definition.rows(study, results))
    columns = {}
    for column in definition.columns:
        if column == PER_PARTY:
            for party in study.parties:
                cells = [row[PER_PARTY].get(party) for row in rows]
                columns[party] = pd.Series(cells, dtype=definition.per_party_type)
        else:
            columns[column] = pd.Series([row.get(column) for row in rows], dtype=TYPES.get(column, "float64"))
    return pd.DataFrame(columns)


def tabulate(frame: pd.DataFrame) -> tuple[list[str], list[list[Any]]]:
    """A table's header and plain cells, for a file: true and false are 1 and 0, and a gap is None."""
    numbered = frame.astype(dict.fromkeys(frame.select_dtypes("boolean").columns, "Int64"))
    cells = numbered.astype(object).where(numbered.notna(), None)
    return list(frame.columns), cells.to_numpy().tolist()
