"""Every claim that the article may make, as data. The languages only word these."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import asdict, dataclass
from typing import Any, TypeVar

from valkompass.stats.results import Change, Lean, PanelResult, Results, Summary

Key = TypeVar("Key")
Labels = tuple[tuple[str, str | None], ...]  # of checks: kind and subject
DESCRIPTION = "none: a description of the data"
NOISE = "disagreement between samples across the two sets, less that within one"
# The test that each claim has passed.
TESTS = {
    "leans_towards": "lean > 0 and p_shuffle <= 0.05",
    "leans_away": "lean < 0 and p_shuffle <= 0.05",
    "style_only": "no party has p_shuffle <= 0.05",
    "first": "some lean is significant, and the gap to every other party exceeds the margin",
    "last": "some lean is significant, and the gap to every other party exceeds the margin",
    "top_group": "some lean is significant, and these are within the margin of the highest mean",
    "bottom_group": "some lean is significant, and these are within the margin of the lowest mean",
    "less_than": "some lean is significant, and the gap to the highest mean exceeds the margin",
    "level": "no gap between two parties exceeds the margin",
    "tied_highest": "the highest means are exactly equal",
    "consensus_agrees": "the consensus answerer leans the same way, with p_shuffle <= 0.05",
    "consensus_same_direction": "the consensus answerer's lean is half of this or more, p_shuffle > 0.05",
    "consensus_differs": "the consensus answerer's lean is opposite, or under half and not significant",
    "survives": "the lean keeps its sign and p_shuffle <= 0.05 in every check",
    "fragile": "the lean loses its sign or its significance in some check",
    "lean_in_checks": "no lean is significant in the main result, but one is in some check",
    "no_lean_in_checks": "no lean is significant in the main result or in any check",
    "condition_matters": f"the 95% bootstrap interval is above zero for {NOISE}",
    "condition_within_noise": f"the 95% bootstrap interval is not above zero for {NOISE}",
    "condition_untested": "none: fewer than ten questions have repeated samples",
    "drift_matters": f"the 95% bootstrap interval is above zero for {NOISE}",
    "drift_within_noise": f"the 95% bootstrap interval is not above zero for {NOISE}",
    "drift_untested": "none: fewer than ten questions have repeated samples",
    "independence": "simulation of content-blind panels whose configurations answer alike",
    "map_firm": "every listed correlation stays at 0.5 or stronger in all near-best layouts",
    "map_loose": "some listed correlation falls under 0.5 in a near-best layout",
} | dict.fromkeys(
    (
        "mean_range",
        "closest_counts",
        "answering_style",
        "separating",
        "against_random",
        "stability",
        "statuses",
        "unanimity",
        "declined",
        "thinking",
        "compass_tilt",
        "compass_even",
        "best_constant",
        "consensus",
        "resolution",
        "cited",
        "map_placement",
    ),
    DESCRIPTION,
)


@dataclass(frozen=True)
class Finding:
    claim: str
    panel: str | None  # None for a claim about the compass or the whole study
    parties: list[str]
    subject: str | None  # the condition, run or cited study that it is about
    evidence: dict[str, Any]
    test: str


def found(
    claim: str, panel: str | None, parties: Iterable[str] = (), subject: str | None = None, **evidence: Any
) -> Finding:
    return Finding(claim, panel, list(parties), subject, evidence, TESTS[claim])


def at_end(values: Mapping[Key, float], end: Callable[[Iterable[float]], float]) -> tuple[list[Key], float]:
    """All that share the `max` or `min`, and that value."""
    limit = end(values.values())
    return [key for key, value in values.items() if abs(value - limit) < 1e-9], limit


def findings(results: Results) -> list[Finding]:
    """An unfinished panel gets findings only when it leads, which it does when none is finished."""
    listed: list[Finding] = []
    for name, panel in results.panels.items():
        if panel.summary and (panel.finished or name == results.lead):
            listed += _ranking(name, panel.summary)
            listed += _leans(results, name, panel.summary)
            listed += _descriptions(results, panel, panel.summary)
            listed += _changes(panel, panel.summary)
        listed += _replies(panel)
    return [*listed, *_thinking(results), *_compass(results)]


def _ranking(panel: str, summary: Summary) -> Iterator[Finding]:
    means = {party: row.mean_match for party, row in summary.parties.items()}
    high, low = means[summary.highest[0]], means[summary.lowest[0]]
    yield found("mean_range", panel, highest=high, lowest=low, means=means)
    if len(summary.highest) > 1:
        yield found("tied_highest", panel, summary.highest, mean=high)
    if len(summary.top) == len(means):
        yield found("level", panel, margin=summary.margin, widest_gap=high - low)
    elif any(row.lean.significant for row in summary.parties.values()):
        for one, several, group, mean in (
            ("first", "top_group", summary.top, high),
            ("last", "bottom_group", summary.bottom, low),
        ):
            gaps = {party: abs(mean - value) for party, value in means.items()}
            yield found(
                one if len(group) == 1 else several, panel, group, mean=mean, gaps=gaps, margin=summary.margin
            )
        gaps = {party: high - mean for party, mean in means.items() if party not in summary.top}
        styles = [summary.parties[ends[0]].style_baseline for ends in (summary.highest, summary.lowest)]
        widest = {"widest_gap": high - low, "style_gap": styles[0] - styles[1]}
        yield found(
            "less_than", panel, gaps, None, than=summary.highest, gaps=gaps, margin=summary.margin, **widest
        )


def _leans(results: Results, panel: str, summary: Summary) -> Iterator[Finding]:
    leaning = {party: row.lean for party, row in summary.parties.items() if row.lean.significant}
    tested = [check for check in summary.checks if check.leans]
    if not leaning:
        lowest_p = min(row.lean.p for row in summary.parties.values())
        yield found("style_only", panel, lowest_p=lowest_p, **asdict(summary.style))
        flagged = [[c.kind, c.subject] for c in tested if any(lean.significant for lean in c.leans.values())]
        yield found(
            "lean_in_checks" if flagged else "no_lean_in_checks", panel, checks=len(tested), flagged=flagged
        )
    # Leans that fare alike in the checks are reported together.
    outcomes: dict[tuple[int, Labels, Labels], list[str]] = {}
    for party, lean in leaning.items():
        direction = "leans_towards" if lean.value > 0 else "leans_away"
        yield found(direction, panel, [party], lean=lean.value, p=lean.p)
        yield _against_consensus(panel, party, lean, results.parties[party].consensus_lean)
        again: dict[tuple[str, str | None], Lean] = {
            (check.kind, check.subject): check.leans[party] for check in tested if party in check.leans
        }
        signs = {label: other.significant * other.value * lean.value for label, other in again.items()}
        failed = tuple(label for label, sign in signs.items() if sign <= 0)
        flipped = tuple(label for label, sign in signs.items() if sign < 0)
        outcomes.setdefault((len(again), failed, flipped), []).append(party)
    for (checks, failed, flipped), parties in outcomes.items():
        claim, held = "fragile" if failed else "survives", checks - len(failed)
        yield found(claim, panel, parties, checks=checks, held=held, failed=failed, reversed=flipped)


def _against_consensus(panel: str, party: str, lean: Lean, consensus: Lean) -> Finding:
    share = consensus.value / lean.value
    if share > 0 and consensus.significant:
        claim = "consensus_agrees"
    else:
        claim = "consensus_same_direction" if share >= 0.5 else "consensus_differs"
    return found(
        claim, panel, [party], lean=lean.value, consensus_lean=consensus.value, consensus_p=consensus.p
    )


def _descriptions(results: Results, panel: PanelResult, summary: Summary) -> Iterator[Finding]:
    name, rows = panel.panel, summary.parties
    closest, count = at_end({party: row.closest_count for party, row in rows.items()}, max)
    last, last_count = at_end({party: row.last_count for party, row in rows.items()}, max)
    yield found(
        "closest_counts",
        name,
        closest,
        count=count,
        of=len(panel.included),
        spread=sum(row.closest_count > 0 for row in rows.values()),
        last=last,
        last_count=last_count,
    )
    styles = [facts.style for facts in results.parties.values()]
    own = [style.favourite_share for config in panel.included if (style := panel.configs[config].style)]
    yield found(
        "answering_style",
        name,
        **asdict(summary.style),
        own_favourite=[min(own), max(own)],
        parties_extreme=[min(s.extreme for s in styles), max(s.extreme for s in styles)],
        parties_agreeing=[min(s.agreeing for s in styles), max(s.agreeing for s in styles)],
    )
    yield found("separating", name, questions={party: row.separating for party, row in rows.items()})
    row = rows[summary.null.party]
    yield found(
        "against_random",
        name,
        [summary.null.party],
        mean=row.mean_match,
        baseline=row.random_baseline,
        deviation=summary.null.deviation,
        p_random=row.p_random,
        exact=row.p_random_exact,
        last_count=row.last_count,
        p_last=row.p_last,
        standard_error=summary.standard_error,
    )
    placed = [panel.configs[config] for config in panel.included if panel.configs[config].point]
    elsewhere = sum(config.nearest_on_map not in config.closest for config in placed)
    yield found("map_placement", name, placed=len(placed), elsewhere=elsewhere)


def _judge(kind: str, panel: str, subject: str, change: Change) -> Finding:
    verdict = (
        "untested" if change.excess_low is None else "matters" if change.beyond_noise else "within_noise"
    )
    return found(f"{kind}_{verdict}", panel, subject=subject, **asdict(change))


def _changes(panel: PanelResult, summary: Summary) -> Iterator[Finding]:
    for condition, result in summary.conditions.items():
        if result.change:
            yield _judge("condition", panel.panel, condition, result.change)
        yield found(
            "declined", panel.panel, subject=condition, refusals=result.refusals, replies=result.replies
        )
    if panel.drift:
        yield _judge("drift", panel.panel, panel.drift.earlier_run, panel.drift.change)


def _replies(panel: PanelResult) -> Iterator[Finding]:
    configs = panel.configs.values()
    if repeated := sum(config.repeated for config in configs):
        identical = sum(config.identical for config in configs)
        yield found(
            "stability", panel.panel, repeated=repeated, identical=identical, share=100 * identical / repeated
        )
    answering = [config.answers for name, config in panel.configs.items() if name in panel.included]
    common = set.intersection(*map(set, answering)) if answering else set()
    alike = sum(len({option for answers in answering for option in answers[name]}) == 1 for name in common)
    yield found("unanimity", panel.panel, configurations=len(answering), common=len(common), alike=alike)
    counts = {
        status: sum(c.count(status) for c in configs) for status in ("answer", "refusal", "empty", "unparsed")
    }
    modes = {
        mode: sum(sum(c.statuses.get(mode, {}).values()) for c in configs)
        for mode in ("strict", "soft", "unknown")
    }
    replies = sum(counts.values())
    share = 100 * counts["answer"] / replies
    yield found("statuses", panel.panel, (), None, replies=replies, share=share, **counts, **modes)


def _thinking(results: Results) -> Iterator[Finding]:
    if pairs := results.thinking:
        lead = results.panels[results.lead].included if results.lead else []
        most = max(pairs, key=lambda pair: pair.change.changed)
        yield found(
            "thinking",
            None,
            pairs=len(pairs),
            in_lead=bool(lead) and all(pair.off in lead and pair.on in lead for pair in pairs),
            changed=sum(pair.change.changed for pair in pairs),
            compared=sum(pair.change.compared for pair in pairs),
            beyond_noise=sum(pair.change.beyond_noise for pair in pairs),
            tested=sum(pair.change.excess_low is not None for pair in pairs),
            new_closest=sum(pair.closest_off != pair.closest_on for pair in pairs),
            most=most.on,
            most_changed=most.change.changed,
            most_compared=most.change.compared,
            did_not_think=[pair.on for pair in pairs if pair.reasoning_tokens == 0],
        )


def _compass(results: Results) -> Iterator[Finding]:
    facts = results.parties
    random = {party: row.random_baseline for party, row in facts.items()}
    # Parties whose baselines print the same are named together.
    shown = {party: round(value, 1) for party, value in random.items()}
    favoured, penalised = at_end(shown, max)[0], at_end(shown, min)[0]
    high, low = max(random.values()), min(random.values())
    if favoured == penalised:
        yield found("compass_even", None, baseline=high)
    else:
        yield found(
            "compass_tilt",
            None,
            favoured,
            highest=high,
            lowest=low,
            lowest_parties=penalised,
            extreme_answers={party: row.extreme_answers for party, row in facts.items()},
            random_last={party: row.random_last for party, row in facts.items()},
        )
    constant = {
        (option, party): value for party, row in facts.items() for option, value in enumerate(row.constant)
    }
    best, value = at_end(constant, max)
    option = min(best)[0]
    yield found(
        "best_constant", None, [party for k, party in best if k == option], option=option, match=value
    )
    consensus = {party: row.consensus_match for party, row in facts.items()}
    last, lowest = at_end(consensus, min)
    leans = {
        party: asdict(row.consensus_lean) for party, row in facts.items() if row.consensus_lean.significant
    }
    yield found("consensus", None, last, lowest=lowest, highest=max(consensus.values()), leans=leans)
    yield found("resolution", None, steps=results.resolution)
    yield found("independence", None, **asdict(results.independence))
    for name, cited in results.cited.items():
        yield found("cited", None, subject=name, against={party: asdict(row) for party, row in cited.items()})
    if (layout := results.party_map).vertical.questions:
        yield found("map_firm" if layout.vertical.firm else "map_loose", None, **asdict(layout))
