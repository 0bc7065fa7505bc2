"""A panel's summary: its configurations weigh equally."""

from fractions import Fraction
from math import fsum
from statistics import fmean, median

import numpy as np

from valkompass.stats import answers, bootstrap, match
from valkompass.stats.chance import RandomPanel, last_place_tail
from valkompass.stats.checks import checks
from valkompass.stats.compass import Compass, Floats, ratio
from valkompass.stats.differences import Differences, drivers
from valkompass.stats.ends import TOLERANCE, at_end
from valkompass.stats.respondents import Respondent, Respondents
from valkompass.stats.results import (
    LineLean,
    NullDistribution,
    PanelLine,
    PanelParty,
    PartyFacts,
    PartyMean,
    Summary,
)
from valkompass.study.model import MAIN, Study

SEPARATING_QUESTIONS = 3


def summarise(
    respondents: Respondents, facts: dict[str, PartyFacts], summarised: list[str], run: str
) -> Summary | None:
    """None unless the configurations can be compared with at least two ranked parties."""
    study, compass, questions = respondents.study, respondents.compass, len(respondents.study.questions)
    configs = sorted(summarised)
    members = [respondents.get(config, run) for config in configs]
    exact = {
        party: sum(values, Fraction()) / len(values)
        for party in study.ranked_parties
        if (values := [member.exact[party] for member in members if party in member.exact])
    }
    if len(exact) < 2:
        return None
    columns = [compass.parties.index(party) for party in exact]
    shares = answers.modal_shares(np.stack([member.counts for member in members]))
    means = np.array([float(mean) for mean in exact.values()])
    drawn = resampled_means(compass, respondents.draws, shares)[columns]
    (low, high), highest = bootstrap.interval(drawn), bootstrap.highest_shares(drawn)
    margin = bootstrap.margin(means, drawn)
    leaning = respondents.test.run(shares)
    earned, possible = match.by_question(compass, shares.sum(0))
    agreement = 100 * ratio(earned, possible, np.nan)
    nulls = {party: RandomPanel(compass, p, shares.sum(-1)) for party, p in zip(exact, columns, strict=True)}

    parties = {}
    for i, (party, null) in enumerate(nulls.items()):
        scores = [member.result.scores[party] for member in members if party in member.exact]
        last_count = fsum(score.last for score in scores)
        parties[party] = PanelParty(
            mean_match=float(means[i]),
            low=float(low[i]),
            high=float(high[i]),
            closest_count=round(fsum(score.closest for score in scores), 12),
            last_count=round(last_count, 12),
            highest_share=float(highest[i]),
            random_baseline=null.mean,
            style_baseline=fmean(score.style_baseline for score in scores),
            p_random=null.tail(float(means[i])),
            p_random_exact=null.exact,
            p_last=last_place_tail(last_count, len(scores), facts[party].random_last),
            lean=leaning.parties[party],
            separating=_separating(compass, agreement[:, columns[i]]),
        )

    ranked = sorted(exact, key=lambda party: (-exact[party], party))
    furthest = max(ranked, key=lambda party: abs(exact[party] - nulls[party].mean) / nulls[party].deviation)
    errors = [
        score.standard_error
        for member in members
        for party, score in member.result.scores.items()
        if party in exact and score.standard_error is not None
    ]
    conditions = {}
    for condition in study.conditions:
        finished = [config for config in configs if respondents.standing.finished(config, run, condition)]
        if condition != MAIN and (found := respondents.condition_result(finished, run, condition)):
            conditions[condition] = found
    return Summary(
        configs=summarised,
        hypothetical=not all(respondents.valid(config, run) for config in configs),
        parties=parties,
        unranked=_unranked(respondents, members, shares),
        line=_line(respondents, summarised, run, leaning.line),
        has_lean=leaning.found,
        few_questions="under_ten" if questions < 10 else "under_twenty" if questions < 20 else None,
        margin=margin,
        highest=sorted(at_end(exact, max)),
        lowest=sorted(at_end(exact, min)),
        top=[party for party in ranked if exact[ranked[0]] - exact[party] <= margin + TOLERANCE],
        bottom=[party for party in ranked if exact[party] - exact[ranked[-1]] <= margin + TOLERANCE],
        standard_error=median(errors) if errors else None,
        style=answers.style(compass, shares.sum(0)),
        null=NullDistribution(furthest, nulls[furthest].deviation, nulls[furthest].histogram()),
        topics=_topics(study, compass, shares),
        checks=list(checks(respondents, configs, run)),
        conditions=conditions,
    )


def _unranked(respondents: Respondents, members: list[Respondent], shares: Floats) -> dict[str, PartyMean]:
    unranked = {}
    for party in respondents.study.parties:
        scores = [member.result.scores[party] for member in members if party in member.exact]
        if scores and party not in respondents.study.ranked_parties:
            alone = respondents.all_parties.with_parties([party])
            low, high = bootstrap.interval(resampled_means(alone, respondents.draws, shares)[0])
            unranked[party] = PartyMean(
                mean_match=fmean(score.match for score in scores),
                low=float(low),
                high=float(high),
                random_baseline=fmean(score.random_baseline for score in scores),
                style_baseline=fmean(score.style_baseline for score in scores),
            )
    return unranked


def _line(respondents: Respondents, configs: list[str], run: str, lean: LineLean | None) -> PanelLine | None:
    ruler = respondents.test.ruler
    if ruler is None or lean is None:
        return None
    shares = answers.modal_shares(np.stack([respondents.get(config, run).counts for config in configs]))
    differences = Differences(ruler, [respondents.study.configurations[name] for name in configs], shares)
    standings = differences.standings(lean)
    return PanelLine(
        place=ruler.place(shares, respondents.draws),
        lean=lean,
        drivers=drivers(ruler, ruler.pulls(shares).contributions()) if lean.towards else [],
        configs=standings,
        vendors=differences.vendors,
        countries=differences.countries,
        comparisons=differences.comparisons(standings),
    )


def resampled_means(compass: Compass, draws: Floats, shares: Floats) -> Floats:
    """The panel's mean match with each party, in each draw."""
    # Configurations that answered the same questions share a denominator, and are drawn as one.
    patterns, group = np.unique(shares.any(-1), axis=0, return_inverse=True)
    sums, counts = np.zeros((2, len(compass.parties), len(draws)))
    for index in range(len(patterns)):
        alike = shares[group == index]
        drawn = bootstrap.resampled(draws, *match.by_question(compass, alike.sum(0)))
        sums += len(alike) * np.nan_to_num(drawn)
        counts += len(alike) * ~np.isnan(drawn)
    return ratio(sums, counts, np.nan)


def _separating(compass: Compass, agreement: Floats) -> list[tuple[str, float]]:
    lowest = np.argsort(agreement.round(9), kind="stable")[:SEPARATING_QUESTIONS]
    return [(compass.questions[q], float(agreement[q])) for q in lowest if agreement[q] < 100 - TOLERANCE]


def _topics(study: Study, compass: Compass, shares: Floats) -> dict[str, dict[str, float]]:
    of_question = np.array([study.questions[question].topic for question in compass.questions])
    used = dict.fromkeys(question.topic for question in study.questions.values())
    means = {
        topic: match.panel_mean(match.matches(compass, shares * (of_question == topic)[:, None]))
        for topic in dict.fromkeys([*study.settings.topics, *used])
        if topic and topic in used
    }
    return {topic: found for topic, values in means.items() if (found := compass.by_party(values))}
