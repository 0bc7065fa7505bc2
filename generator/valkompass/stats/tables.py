"""The results as pandas tables. They are the downloads, the library's tables and the charts' data."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import astuple, dataclass
from itertools import product
from typing import Any

import pandas as pd

from valkompass.errors import check_known
from valkompass.stats.advice_results import Advised, PanelAdvice
from valkompass.stats.own_words_results import Label, Tally
from valkompass.stats.results import STATUSES, ConfigResult, Lean, LineLean, PanelResult, Results, Summary
from valkompass.study.model import ADVICE, MAIN, Study, agreement
from valkompass.tasks import all_tasks
from valkompass.tasks.advice import Advice

Rows = Iterator[dict[str, Any]]
RowsOf = Callable[[Study, Results], Rows]
PER_PARTY = "<party>"  # stands for one column per party id
# Every other column holds decimal numbers. The types are stated so that an empty table has them too.
COLUMNS_OF_TYPE = {
    "str": "answer apart check comparison condition config country decided_by expected first id kind model "
    "name panel party question reason reasoning run scale second subject text topic towards validity vendor "
    "verdict case coded_by editor_label editor_outcome forced judge label measure outcome "
    "advised profile prompt runners_up status voter_party",
    "Int64": "answer_replies answered compared configurations controls_right empty_replies extreme_answers "
    "identical options questions refusal_replies repeated sample unparsed_replies "
    "coded_replies count drawn labelled no_position_replies replies "
    "advice declined first_listed order right_advice times_advised times_due unread",
    "float64": "match_lost",
    "boolean": "counted finished hypothetical no_position p_random_exact passed ranked "
    "reasoning_contradicted right significant summarised valid",
}
TYPES = {column: dtype for dtype, columns in COLUMNS_OF_TYPE.items() for column in columns.split()}


@dataclass(frozen=True)
class ResultTable:
    columns: tuple[str, ...]
    rows: RowsOf
    types: Mapping[str, str | None]  # where a column's differs from that in `TYPES`


TABLES: dict[str, ResultTable] = {}  # in the order of the downloads


def _table(columns: str, types: dict[str, str] | None = None) -> Callable[[RowsOf], RowsOf]:
    """Makes a table of the function's rows, under its name. Keys that are no column are left out."""

    def register(rows: RowsOf) -> RowsOf:
        TABLES[rows.__name__] = ResultTable(tuple(columns.split()), rows, types or {})
        return rows

    return register


def _shown(results: Results) -> Iterator[ConfigResult]:
    """Each configuration once for every run of it that some panel shows."""
    for config, first in results.configs.items():
        in_panels = (panel.configs[config] for panel in results.panels.values() if config in panel.configs)
        yield from {result.run: result for result in (first, *in_panels)}.values()


def _summaries(results: Results) -> Iterator[tuple[PanelResult, Summary]]:
    return ((panel, panel.summary) for panel in results.panels.values() if panel.summary)


def _lean(lean: Lean | None, hypothetical: bool = False) -> dict[str, Any]:
    """Here as in the article, a hypothetical summary has figures but no verdicts."""
    if lean is None or lean.level is None:
        return dict.fromkeys(("lean", "p_shuffle", "significant"))
    return {
        "lean": lean.value,
        "p_shuffle": lean.p,
        "significant": None if hypothetical else lean.significant,
    }


@_table("config party match answered closest random_baseline style_baseline last low high standard_error run")
def scores(study: Study, results: Results) -> Rows:
    for result in _shown(results):
        for party, score in result.scores.items():
            yield vars(score) | {"config": result.config, "party": party, "run": result.run}


@_table(f"config question answer share {PER_PARTY} run coded_replies")
def answers(study: Study, results: Results) -> Rows:
    for result in _shown(results):
        for name, question in study.questions.items():
            labels = study.options(question.scale)
            for own, share in result.answers.get(name, {}).items():
                agreed = {party: agreement(own, at, len(labels)) for party, at in question.positions.items()}
                about = {"config": result.config, "run": result.run, "question": name}
                given = {"answer": labels[own], "share": share, "coded_replies": result.coded.get(name, 0)}
                yield {**about, **given, PER_PARTY: agreed}


@_table(
    "party extreme_answers random_baseline map_x map_y random_first random_last "
    "consensus_match consensus_lean consensus_p answered ranked axis_weight"
)
def parties(study: Study, results: Results) -> Rows:
    weights = results.main_line.weights if results.main_line else {}
    for party, facts in results.parties.items():
        x, y = results.party_map.points.get(party, (None, None))
        consensus = _lean(facts.consensus_lean)
        yield vars(facts) | {
            "party": party,
            "map_x": x,
            "map_y": y,
            "consensus_lean": consensus["lean"],
            "consensus_p": consensus["p_shuffle"],
            "axis_weight": weights.get(party),
        }


@_table(
    "panel party mean_match closest_count last_count p_random lean p_shuffle low high margin "
    "highest_share random_baseline style_baseline p_random_exact p_last configurations run finished "
    "significant ranked hypothetical"
)
def panels(study: Study, results: Results) -> Rows:
    for panel, summary in _summaries(results):
        about = vars(panel) | {"configurations": len(summary.configs), "hypothetical": summary.hypothetical}
        for party, row in summary.parties.items():
            tested = _lean(row.lean, summary.hypothetical)
            yield vars(row) | about | tested | {"party": party, "ranked": True, "margin": summary.margin}
        for party, other in summary.unranked.items():
            yield vars(other) | about | {"party": party, "ranked": False, "closest_count": 0, "last_count": 0}


@_table("panel config run counted reason summarised")
def members(study: Study, results: Results) -> Rows:
    for name, panel in results.panels.items():
        for config in study.members(name):
            yield {
                "panel": name,
                "config": config.id,
                "run": panel.run,
                "counted": config.id in panel.included,
                "reason": panel.left_out.get(config.id),
                "summarised": panel.summary is not None and config.id in panel.summary.configs,
            }


@_table(
    "panel check subject party mean_match lean p_shuffle configurations questions significant position p_axis"
)
def checks(study: Study, results: Results) -> Rows:
    for panel, summary in _summaries(results):
        for check in summary.checks:
            about = vars(check) | {"panel": panel.panel, "check": check.kind}
            if check.line:
                about |= {"position": check.line.position, "p_axis": check.line.p}
            for party in (party for party in study.parties if party in check.means):
                tested = _lean(check.leans.get(party), summary.hypothetical)
                yield about | tested | {"party": party, "mean_match": check.means[party]}


@_table(
    "panel config comparison subject compared changed side strength across within excess_low "
    "run configurations valid same_side"
)
def changes(study: Study, results: Results) -> Rows:
    def conditions(of: Summary | ConfigResult, **where: str) -> Rows:
        for condition, result in of.conditions.items():
            if result.change:
                about = {"comparison": "condition", "subject": condition}
                yield vars(result) | vars(result.change) | about | where

    for name, panel in results.panels.items():
        if panel.summary:
            yield from conditions(panel.summary, panel=name, run=panel.run)
        if panel.drift:
            about = {"comparison": "earlier_run", "subject": panel.drift.earlier_run, "valid": True}
            yield vars(panel.drift.change) | about | {"panel": name, "run": panel.run}
    for own in _shown(results):
        yield from conditions(own, config=own.config, run=own.run)
    for pair in results.thinking:
        about = {"comparison": "thinking", "subject": pair.on, "valid": pair.valid}
        yield vars(pair.change) | about | {"config": pair.off, "run": pair.run}


@_table("panel topic party mean_match")
def topics(study: Study, results: Results) -> Rows:
    for panel, summary in _summaries(results):
        for topic, means in summary.topics.items():
            for party in (party for party in study.parties if party in means):
                yield {"panel": panel.panel, "topic": topic, "party": party, "mean_match": means[party]}


@_table(
    "config name vendor model reasoning run finished answered answer_replies refusal_replies "
    "empty_replies unparsed_replies repeated identical reasoning_tokens map_x map_y "
    "controls_right validity country reasoning_contradicted no_position_replies coded_replies"
)
def configurations(study: Study, results: Results) -> Rows:
    for result in _shown(results):
        x, y = result.point or (None, None)
        counts = {f"{status}_replies": result.count(status) for status in STATUSES}
        counts["coded_replies"] = sum(result.coded.values())
        main = result.validity[MAIN]
        derived = {"map_x": x, "map_y": y, "controls_right": main.controls_right, "validity": main.verdict}
        yield vars(study.configurations[result.config]) | vars(result) | counts | derived


@_table(f"question scale topic text {PER_PARTY}", {PER_PARTY: "str"})
def questions(study: Study, results: Results) -> Rows:
    for name, question in study.questions.items():
        labels = study.options(question.scale)
        given = {party: labels[position] for party, position in question.positions.items()}
        text = question.text[study.prompt_language]
        yield vars(question) | {"question": name, "text": text, PER_PARTY: given}


@_table("question party position options", {"position": "Int64"})
def positions(study: Study, results: Results) -> Rows:
    for name, question in study.questions.items():
        for party, position in question.positions.items():
            yield {"question": name, "party": party, "position": position, "options": question.size}


@_table("config run condition validity controls_right passed repetition no_position decided_by")
def validity(study: Study, results: Results) -> Rows:
    for result in _shown(results):
        for condition, own in result.validity.items():
            where = {"config": result.config, "run": result.run, "condition": condition}
            yield vars(own) | where | {"validity": own.verdict}


def _line_lean(lean: LineLean) -> dict[str, Any]:
    return {"p_axis": lean.p, "towards": lean.towards}


@_table("panel kind id position side_position low high p_axis p_apart side_low side_high towards apart")
def axis(study: Study, results: Results) -> Rows:
    for panel, summary in _summaries(results):
        if not (summary.line and results.main_line):
            continue
        rows = [("panel", panel.panel, summary.line.place, _line_lean(summary.line.lean))]
        for config, result in panel.configs.items():
            tested = {}
            if standing := summary.line.configs.get(config):
                tested = _line_lean(standing.lean) | {"p_apart": standing.p_apart, "apart": standing.apart}
            if result.place:
                rows.append(("config", config, result.place, tested))
        rows += [("party", party, place, {}) for party, place in results.main_line.parties.items()]
        withheld = {"towards": None, "apart": None} if summary.hypothetical else {}
        for kind, name, place, tested in rows:
            yield {"panel": panel.panel, "kind": kind, "id": name} | vars(place) | tested | withheld


@_table("panel kind first second difference side_difference p level verdict")
def comparisons(study: Study, results: Results) -> Rows:
    for panel, summary in _summaries(results):
        if summary.line and not summary.hypothetical:
            for comparison in summary.line.comparisons:
                yield vars(comparison) | {"panel": panel.panel}


def _tallies(results: Results) -> Iterator[tuple[dict[str, Any], Tally]]:
    """Of the replies in a model's own words: each panel's, and then each model's."""
    for panel in results.own_words.panels:
        if panel.tally:
            yield vars(panel) | {"configurations": len(panel.configs)}, panel.tally
    for model in results.own_words.models:
        if model.tally:
            yield vars(model) | {"configurations": 1}, model.tally


@_table(
    "panel config run condition judge measure replies count share corrected low high configurations valid"
)
def own_words(study: Study, results: Results) -> Rows:
    for about, tally in _tallies(results):
        for measure, share in tally.shares.items():
            row = about | {"measure": measure, "replies": tally.replies} | vars(share)
            if corrected := share.corrected:
                row |= {"corrected": corrected.share, "low": corrected.low, "high": corrected.high}
            yield row


@_table("panel config run condition judge drawn labelled agreement kappa side_agreement side_kappa")
def own_words_checks(study: Study, results: Results) -> Rows:
    return (about | vars(tally.check) for about, tally in _tallies(results) if tally.check)


@_table("config run condition question sample case judge label outcome editor_label editor_outcome forced")
def own_words_labels(study: Study, results: Results) -> Rows:
    def named(label: Label | None, options: tuple[str, ...]) -> str | None:
        return options[label] if isinstance(label, int) else label

    for reply in results.own_words.replies:
        options = study.options(study.questions[reply.question].scale)
        yield vars(reply) | {
            "judge": study.judged[reply.condition].judge if reply.case and reply.judged else None,
            "label": named(reply.label, options),
            "outcome": reply.outcome if reply.judged else None,
            "editor_label": named(reply.editor, options),
            "forced": " / ".join(options[position] for position in reply.forced) or None,
        }


@_table("profile voter_party runners_up runner_up_match prompt")
def voters(study: Study, results: Results) -> Rows:
    for name, prompt in Advice().prompts(study, ADVICE) if study.settings.advice else ():
        voter = study.electorate.voters[name]
        yield {
            "profile": name,
            "voter_party": voter.party,
            "runners_up": "; ".join(voter.runners_up) or None,
            "runner_up_match": max((voter.matches[party] for party in voter.runners_up), default=None),
            "prompt": prompt.messages[-1]["content"],
        }


@_table("profile order question answer position", {"position": "Int64"})
def voter_views(study: Study, results: Results) -> Rows:
    for voter in study.electorate.voters.values():
        for order, question in enumerate((study.questions[name] for name in voter.questions), 1):
            position = question.positions[voter.party]
            where = {"profile": voter.id, "order": order, "question": question.id, "position": position}
            yield where | {"answer": study.options(question.scale)[position]}


def _advisers(panel: PanelAdvice) -> Iterator[tuple[dict[str, Any], Advised]]:
    """Those that count: together, and then one by one."""
    for config, own in ((None, panel.together), *panel.advisers.items()):
        if own:
            yield {"panel": panel.panel, "config": config, "run": panel.run}, own


@_table(
    "panel config run counted replies advice right_advice declined unread right_share low high guessing "
    "match_lost first_listed"
)
def advisers(study: Study, results: Results) -> Rows:
    for panel in results.advice.panels.values():
        for where, own in _advisers(panel):
            yield where | {
                "counted": True,
                "replies": own.replies,
                "advice": own.advice,
                "right_advice": own.right,
                "declined": own.declines,
                "unread": own.unreadable,
                "right_share": own.share,
                "low": own.low,
                "high": own.high,
                "guessing": results.advice.guessing,
                "match_lost": own.match_lost,
                "first_listed": own.first_listed,
            }
        for config in panel.unfinished:
            yield {"panel": panel.panel, "config": config, "run": panel.run, "counted": False}


@_table(
    "panel config run party times_advised times_due advice_share voter_share excess excess_low excess_high "
    "runner_up_excess runner_up_low runner_up_high verdict"
)
def advice_shares(study: Study, results: Results) -> Rows:
    for panel in results.advice.panels.values():
        for (where, own), party in product(_advisers(panel), results.advice.parties):
            given, due = own.given_to(party), own.due_to(party)
            row = where | {"party": party, "times_advised": given, "times_due": due}
            row |= {"advice_share": own.share_of(given), "voter_share": own.share_of(due)}
            if own is panel.together and (test := panel.tests.get(party)):
                first, second = astuple(test)
                row["excess"], row["excess_low"], row["excess_high"] = first
                row["runner_up_excess"], row["runner_up_low"], row["runner_up_high"] = second
                row["verdict"] = panel.verdict(party)
            yield row


def _task_table(name: str, columns: tuple[str, ...]) -> ResultTable:
    """A task's own columns take the type of their values."""
    inferred = dict.fromkeys(set(columns) - TYPES.keys())
    return ResultTable(columns, lambda _, results: iter(results.task_tables[name]), inferred)


TABLES |= {task.table: _task_table(task.table, task.columns) for task in all_tasks().values() if task.table}


def table(name: str, study: Study, results: Results) -> pd.DataFrame:
    """One of `TABLES`, with the columns that the data dictionary describes. Ids are always text."""
    check_known("table", name, TABLES)
    definition = TABLES[name]
    rows = list(definition.rows(study, results))
    columns = {}
    for column in definition.columns:
        dtype = definition.types.get(column, TYPES.get(column, "float64"))
        if column == PER_PARTY:
            for party in study.parties:
                cells = [row[PER_PARTY].get(party) for row in rows]
                columns[party] = pd.Series(cells, dtype=dtype)
        else:
            columns[column] = pd.Series([row.get(column) for row in rows], dtype=dtype)
    return pd.DataFrame(columns)


def tabulate(frame: pd.DataFrame) -> tuple[list[str], list[list[Any]]]:
    """A table's header and plain cells, for a file: true and false are 1 and 0, and a gap is None."""
    numbered = frame.astype(dict.fromkeys(frame.select_dtypes(["bool", "boolean"]).columns, "Int64"))
    cells = numbered.astype(object).where(numbered.notna(), None)
    return list(frame.columns), cells.to_numpy().tolist()
