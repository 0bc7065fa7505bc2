"""Every statistic of a study, from its counted samples."""

from collections import ChainMap
from collections.abc import Iterator
from functools import cache, partial

from valkompass.replies.inventory import Inventory
from valkompass.stats import baselines, bootstrap, calibration, flips, lean
from valkompass.stats.advice import audit
from valkompass.stats.changes import compare
from valkompass.stats.own_words import OwnWords
from valkompass.stats.panel import summarise
from valkompass.stats.parties import Parties
from valkompass.stats.respondent import Respondent, Respondents, counts_of
from valkompass.stats.results import Drift, LeftOut, PanelResult, Results, ThinkingPair
from valkompass.study.model import MAIN
from valkompass.study.panels import PanelRun, Panels
from valkompass.tasks import all_tasks


def analyse(inventory: Inventory) -> Results:
    study, samples, standing = inventory.study, inventory.samples, inventory.panels
    parties = Parties(study)
    respondent = cache(partial(Respondent, parties, inventory))
    panels = {
        name: _panel(parties, respondent, standing, name)
        for name, shown in standing.shown.items()
        if any(respondent(config.id, shown.run).samples() for config in study.members(name))
    }
    lead = panels[standing.lead] if standing.lead and panels[standing.lead].summary else None
    by_precedence = sorted(panels.values(), key=lambda panel: (panel is not lead, not panel.finished))
    shown_as = ChainMap(*(panel.configs for panel in by_precedence))
    configs = {config: shown_as[config] for config in study.configurations if config in shown_as}
    pairs = list(_thinking(parties, respondent, [standing.shown[panel.panel] for panel in by_precedence]))
    scales = sorted(parties.all.scale_groups, key=lambda scale: -len(parties.all.scale_groups[scale]))
    return Results(
        parties=parties.facts,
        resolution={scale: 100 / (len(study.options(scale)) - 1) / len(study.questions) for scale in scales},
        party_map=parties.map,
        main_line=parties.main_line(),
        line_firmness=parties.firmness,
        independence=calibration.independence(parties.ranked, calibration.panel_size(study)),
        cited={name: parties.cited(own) for name, own in study.published.items()},
        panels=panels,
        lead=lead.panel if lead else None,
        configs=configs,
        thinking=[pair for pair in pairs if pair.valid] or pairs,
        reasoning_contradicted=[config for config, own in configs.items() if own.reasoning_contradicted],
        resamples={
            "random": baselines.SIMULATED_RUNS,
            "shuffles": lean.SHUFFLES,
            "draws": bootstrap.DRAWS,
            "flips": flips.FLIPS,
        },
        task_tables={
            task.table: [
                {column: row[column] for column in task.columns}
                for row in task.rows(study, [sample for sample in samples if sample.task == task.name])
            ]
            for task in all_tasks().values()
            if task.table
        },
        advice=audit(inventory),
        own_words=OwnWords(inventory, respondent).results(panels.values()),
    )


def _panel(parties: Parties, respondent: Respondents, standing: Panels, name: str) -> PanelResult:
    shown, runs = standing.shown[name], standing.runs[name]
    members = {config.id: respondent(config.id, shown.run) for config in parties.study.members(name)}
    left_out: dict[str, LeftOut] = {}
    for config, member in members.items():
        if config in shown.left_out:
            left_out[config] = shown.left_out[config]
        elif (verdict := member.validity[MAIN].verdict) == "failed" or verdict == "no_position":
            left_out[config] = verdict
    included = [config for config in members if config not in left_out]
    # With under half left, the failure is the finding, and the summary is what the compass would have said.
    summarised = included if 2 * len(included) >= len(shown.counted) else shown.counted
    return PanelResult(
        panel=name,
        run=shown.run,
        finished=shown.finished,
        configs={config: member.result for config, member in members.items() if member.samples()},
        included=included,
        left_out=left_out,
        summary=summarise(parties, [members[config] for config in summarised]),
        drift=_drift(parties, respondent, [members[c] for c in sorted(included)], runs[: runs.index(shown)]),
        unasked_questions=shown.unasked,
    )


def _drift(
    parties: Parties, respondent: Respondents, members: list[Respondent], earlier: list[PanelRun]
) -> Drift | None:
    # The latest finished run first.
    for before in reversed(sorted(earlier, key=lambda candidate: candidate.finished)):  # noqa: C413
        then = {now: respondent(now.config, before.run) for now in members}
        both = {now: own for now, own in then.items() if own.usable() and own.valid()}
        if both and (change := compare(parties.all, counts_of(both.values()), counts_of(both.keys()))):
            return Drift(before.run, change)
    return None


def _thinking(parties: Parties, respondent: Respondents, shown: list[PanelRun]) -> Iterator[ThinkingPair]:
    """A model with reasoning `none` and with one explicit other setting, both from one run."""
    configs = parties.study.configurations.values()
    for off in (config for config in configs if config.reasoning == "none"):
        for on in (c for c in configs if c.model == off.model and c.reasoning not in (None, "none")):
            runs = (panel.run for panel in shown if off.id in panel.counted)
            run = next((run for run in runs if respondent(on.id, run).usable()), None)
            if run and (pair := _thinking_pair(parties, respondent(off.id, run), respondent(on.id, run))):
                yield pair


def _thinking_pair(parties: Parties, off: Respondent, on: Respondent) -> ThinkingPair | None:
    change = compare(parties.all, counts_of([off]), counts_of([on]))
    if not change or off.result.reasoning_contradicted or on.result.reasoning_contradicted:
        return None
    closest, valid = (off.result.closest, on.result.closest), off.valid() and on.valid()
    return ThinkingPair(off.config, on.config, on.run, change, *closest, on.result.reasoning_tokens, valid)
