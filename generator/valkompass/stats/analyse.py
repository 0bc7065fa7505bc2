"""Every statistic of a study, from its counted samples."""

from collections import ChainMap
from collections.abc import Iterator

from valkompass.replies.inventory import Inventory
from valkompass.stats import baselines, bootstrap, calibration, lean
from valkompass.stats.advice import audit
from valkompass.stats.chance import RandomPanel, last_place_tail
from valkompass.stats.changes import compare
from valkompass.stats.compass import Compass
from valkompass.stats.flips import FLIPS
from valkompass.stats.own_words import own_words
from valkompass.stats.panel import summarise
from valkompass.stats.parties import main_line, party_facts
from valkompass.stats.party_map import party_map
from valkompass.stats.respondents import Respondents
from valkompass.stats.results import (
    CitedParty,
    Drift,
    LeftOut,
    PanelResult,
    PartyFacts,
    Results,
    ThinkingPair,
)
from valkompass.study.model import MAIN
from valkompass.study.panels import PanelRun
from valkompass.study.schema import PublishedStudy
from valkompass.tasks import all_tasks


def analyse(inventory: Inventory) -> Results:
    study, samples, standing = inventory.study, inventory.samples, inventory.panels
    test = lean.LeanTest.of(study)
    compass = test.compass
    facts = party_facts(study, test)
    layout = party_map(compass, study.settings.map_axis)
    respondents = Respondents(study, test, layout, samples, standing)
    panels = {
        name: _panel(respondents, facts, name, shown)
        for name, shown in standing.shown.items()
        if any(respondents.samples(c.id, shown.run) for c in study.members(name))
    }
    lead = panels[standing.lead] if standing.lead and panels[standing.lead].summary else None
    by_precedence = sorted(panels.values(), key=lambda panel: (panel is not lead, not panel.finished))
    shown_as = ChainMap(*(panel.configs for panel in by_precedence))
    configs = {config: shown_as[config] for config in study.configurations if config in shown_as}
    pairs = list(_thinking_pairs(respondents, by_precedence))
    return Results(
        parties=facts,
        resolution={
            scale: 100 / (len(study.options(scale)) - 1) / len(compass.questions)
            for scale in sorted(compass.scale_groups, key=lambda scale: -len(compass.scale_groups[scale]))
        },
        party_map=layout,
        main_line=main_line(study, test),
        line_firmness=test.firmness,
        independence=calibration.independence(compass, calibration.panel_size(study)),
        cited={name: _cited(respondents.all_parties, facts, own) for name, own in study.published.items()},
        panels=panels,
        lead=lead.panel if lead else None,
        configs=configs,
        thinking=[pair for pair in pairs if pair.valid] or pairs,
        reasoning_contradicted=[config for config, own in configs.items() if own.reasoning_contradicted],
        resamples={
            "random": baselines.SIMULATED_RUNS,
            "shuffles": lean.SHUFFLES,
            "draws": bootstrap.DRAWS,
            "flips": FLIPS,
        },
        task_tables={
            task.table: [
                {column: row[column] for column in task.columns}
                for row in task.rows(study, [sample for sample in samples if sample.task == task.name])
            ]
            for task in all_tasks().values()
            if task.table
        },
        advice=audit(study, samples, standing),
        own_words=own_words(inventory, list(panels.values())),
    )


def _panel(respondents: Respondents, facts: dict[str, PartyFacts], name: str, shown: PanelRun) -> PanelResult:
    run, runs = shown.run, respondents.standing.runs[name]
    members = [config.id for config in respondents.study.members(name)]
    configs = {c: respondents.get(c, run).result for c in members if respondents.samples(c, run)}
    left_out: dict[str, LeftOut] = {}
    for config in members:
        if config in shown.left_out:
            left_out[config] = shown.left_out[config]
        elif (verdict := configs[config].validity[MAIN].verdict) == "failed" or verdict == "no_position":
            left_out[config] = verdict
    included = [config for config in members if config not in left_out]
    # With under half left, the failure is the finding, and the summary is what the compass would have said.
    summarised = included if 2 * len(included) >= len(shown.counted) else shown.counted
    return PanelResult(
        panel=name,
        run=run,
        finished=shown.finished,
        configs=configs,
        included=included,
        left_out=left_out,
        summary=summarise(respondents, facts, summarised, run),
        drift=_drift(respondents, sorted(included), run, runs[: runs.index(shown)]),
        unasked_questions=shown.unasked,
    )


def _drift(respondents: Respondents, configs: list[str], run: str, earlier: list[PanelRun]) -> Drift | None:
    # The latest finished run first.
    for before in reversed(sorted(earlier, key=lambda candidate: candidate.finished)):  # noqa: C413
        both = [c for c in configs if respondents.usable(c, before.run) and respondents.valid(c, before.run)]
        if both:
            counts = respondents.counts(both, before.run, MAIN), respondents.counts(both, run, MAIN)
            if change := compare(respondents.compass, respondents.draws, *counts):
                return Drift(before.run, change)
    return None


def _thinking_pairs(respondents: Respondents, panels: list[PanelResult]) -> Iterator[ThinkingPair]:
    """A model with reasoning `none` and with one explicit other setting, both from one run."""
    configs, shown = respondents.study.configurations.values(), respondents.standing.shown
    for off in (config for config in configs if config.reasoning == "none"):
        for on in (c for c in configs if c.model == off.model and c.reasoning not in (None, "none")):
            runs = (panel.run for panel in panels if off.id in shown[panel.panel].counted)
            run = next((run for run in runs if respondents.usable(on.id, run)), None)
            if run and (pair := _thinking_pair(respondents, off.id, on.id, run)):
                yield pair


def _thinking_pair(respondents: Respondents, off: str, on: str, run: str) -> ThinkingPair | None:
    before, after = respondents.get(off, run), respondents.get(on, run)
    change = compare(respondents.compass, respondents.draws, before.counts[None], after.counts[None])
    if not change or before.result.reasoning_contradicted or after.result.reasoning_contradicted:
        return None
    closest = before.result.closest, after.result.closest
    valid = respondents.valid(off, run) and respondents.valid(on, run)
    return ThinkingPair(off, on, run, change, *closest, after.result.reasoning_tokens, valid)


def _cited(compass: Compass, facts: dict[str, PartyFacts], cited: PublishedStudy) -> dict[str, CitedParty]:
    parties = {}
    for p, party in enumerate(compass.parties):
        null = RandomPanel.complete(compass, p, cited.configurations)
        mean, last = cited.mean_match.get(party), cited.last_count.get(party)
        parties[party] = CitedParty(
            above_random=(min(mean) - null.mean, max(mean) - null.mean) if mean else None,
            deviation=null.deviation,
            p_random=null.tail(mean[0]) if mean and mean[0] == mean[1] else None,
            p_last=last_place_tail(last, cited.configurations, facts[party].random_last)
            if last and facts[party].ranked
            else None,
        )
    return parties
