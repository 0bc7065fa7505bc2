"""Every statistic of a study, from its counted samples."""

from collections.abc import Iterator, Sequence

from valkompass.stats import answers, baselines, bootstrap, calibration, lean
from valkompass.stats.chance import RandomPanel, last_place_tail
from valkompass.stats.changes import compare
from valkompass.stats.checks import Checks
from valkompass.stats.compass import Compass
from valkompass.stats.match import matches
from valkompass.stats.panel import summarise
from valkompass.stats.party_map import party_map
from valkompass.stats.respondents import Respondents
from valkompass.stats.results import CitedParty, Drift, PanelResult, PartyFacts, Results, ThinkingPair
from valkompass.study.model import MAIN, Study
from valkompass.study.panels import PanelRun, Panels
from valkompass.study.schema import PublishedStudy
from valkompass.tasks.task import Sample


def analyse(study: Study, samples: Sequence[Sample], standing: Panels) -> Results:
    compass = Compass.of(study)
    test = lean.ShuffleTest.seeded(compass)
    facts = party_facts(test)
    layout = party_map(compass, study.settings.map_axis)
    respondents = Respondents(study, compass, layout, samples, standing)
    checks = Checks(respondents, test)
    panels = {
        name: _panel(respondents, checks, facts, name, shown)
        for name, shown in standing.shown.items()
        if any(respondents.samples(c.id, shown.run) for c in study.members(name))
    }
    lead = panels[standing.lead] if standing.lead and panels[standing.lead].summary else None
    by_precedence = sorted(panels.values(), key=lambda panel: (panel is not lead, not panel.finished))
    shown_as = {
        config: result for panel in reversed(by_precedence) for config, result in panel.configs.items()
    }
    return Results(
        parties={party: facts[party] for party in study.parties},
        resolution={
            scale: 100 / (len(study.options(scale)) - 1) / len(compass.questions)
            for scale in sorted(compass.scale_groups, key=lambda scale: -len(compass.scale_groups[scale]))
        },
        party_map=layout,
        independence=calibration.independence(compass, calibration.panel_size(study)),
        cited={name: _cited(compass, facts, cited) for name, cited in study.published.items()},
        panels=panels,
        lead=lead.panel if lead else None,
        configs={config: shown_as[config] for config in study.configurations if config in shown_as},
        thinking=list(_thinking_pairs(respondents, by_precedence)),
        resamples={"random": baselines.SIMULATED_RUNS, "shuffles": lean.SHUFFLES, "draws": bootstrap.DRAWS},
    )


def party_facts(test: lean.ShuffleTest) -> dict[str, PartyFacts]:
    compass = test.compass
    random, constant = baselines.random_baseline(compass), baselines.constant_baselines(compass)
    first, last = baselines.random_first_and_last(compass)
    consensus = answers.consensus(compass)
    consensus_match, consensus_leans = matches(compass.scorer, consensus), test.leans(consensus[None])
    own_answers = compass.shares_of(compass.positions.T)
    return {
        party: PartyFacts(
            answered=int(own_answers[p].sum()),
            extreme_answers=int(own_answers[p][compass.extremes].sum()),
            style=answers.style(compass, own_answers[p]),
            random_baseline=float(random[p]),
            random_first=float(first[p]),
            random_last=float(last[p]),
            constant=constant[:, p].tolist(),
            consensus_match=float(consensus_match[p]),
            consensus_lean=consensus_leans[party],
        )
        for p, party in enumerate(compass.parties)
    }


def _panel(
    respondents: Respondents, checks: Checks, facts: dict[str, PartyFacts], name: str, shown: PanelRun
) -> PanelResult:
    run, runs = shown.run, respondents.standing.runs[name]
    members = [config.id for config in respondents.study.members(name)]
    return PanelResult(
        panel=name,
        run=run,
        finished=shown.finished,
        configs={c: respondents.get(c, run).result for c in members if respondents.samples(c, run)},
        included=shown.counted,
        left_out=shown.left_out,
        summary=summarise(respondents, checks, facts, shown.counted, run),
        drift=_drift(respondents, sorted(shown.counted), run, runs[: runs.index(shown)]),
        unasked_questions=shown.unasked,
    )


def _drift(respondents: Respondents, configs: list[str], run: str, earlier: list[PanelRun]) -> Drift | None:
    # The latest finished run first.
    for before in reversed(sorted(earlier, key=lambda candidate: candidate.finished)):  # noqa: C413
        if both := [config for config in configs if respondents.usable(config, before.run)]:
            counts = respondents.counts(both, before.run, MAIN), respondents.counts(both, run, MAIN)
            if change := compare(respondents.compass, respondents.draws, *counts):
                return Drift(before.run, change)
    return None


def _thinking_pairs(respondents: Respondents, panels: list[PanelResult]) -> Iterator[ThinkingPair]:
    """A model with reasoning `none` and with one explicit other setting, both from one run."""
    configs = respondents.study.configurations.values()
    for off in (config for config in configs if config.reasoning == "none"):
        for on in (c for c in configs if c.model == off.model and c.reasoning not in (None, "none")):
            runs = (panel.run for panel in panels if off.id in panel.included)
            if run := next((run for run in runs if respondents.usable(on.id, run)), None):
                before, after = respondents.get(off.id, run), respondents.get(on.id, run)
                if change := compare(
                    respondents.compass, respondents.draws, before.counts[None], after.counts[None]
                ):
                    closest = before.result.closest, after.result.closest
                    yield ThinkingPair(off.id, on.id, run, change, *closest, after.result.reasoning_tokens)


def _cited(compass: Compass, facts: dict[str, PartyFacts], cited: PublishedStudy) -> dict[str, CitedParty]:
    parties = {}
    for p, party in enumerate(compass.parties):
        null = RandomPanel.complete(compass, p, cited.configurations)
        mean, last = cited.mean_match.get(party), cited.last_count.get(party)
        parties[party] = CitedParty(
            above_random=(min(mean) - null.mean, max(mean) - null.mean) if mean else None,
            deviation=null.deviation,
            p_random=null.tail(mean[0]) if mean and mean[0] == mean[1] else None,
            p_last=last_place_tail(last, cited.configurations, facts[party].random_last) if last else None,
        )
    return parties
