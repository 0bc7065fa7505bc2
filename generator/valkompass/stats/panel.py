"""A panel's summary: its configurations weigh equally."""

from math import fsum
from statistics import fmean, mean, median

import numpy as np

from valkompass.grouping import grouped
from valkompass.stats import answers, bootstrap, match
from valkompass.stats.chance import RandomPanel, last_place_tail
from valkompass.stats.checks import checks
from valkompass.stats.compass import Compass, Floats, ratio
from valkompass.stats.differences import Differences, drivers
from valkompass.stats.ends import TOLERANCE, at_end
from valkompass.stats.parties import Parties
from valkompass.stats.respondent import Respondent, against_main
from valkompass.stats.results import LineLean, NullDistribution, PanelLine, PanelParty, PartyMean, Summary
from valkompass.study.model import Study

SEPARATING_QUESTIONS = 3


def summarise(parties: Parties, summarised: list[Respondent]) -> Summary | None:
    """None unless the configurations can be compared with at least two ranked parties."""
    study, compass, questions = parties.study, parties.all, len(parties.study.questions)
    members = sorted(summarised, key=lambda member: member.config)
    scored = {party: [member for member in members if party in member.exact] for party in study.parties}
    means = {party: mean(member.exact[party] for member in own) for party, own in scored.items() if own}
    exact = {party: means[party] for party in study.ranked_parties if party in means}
    if len(exact) < 2:
        return None
    shares = np.stack([member.shares for member in members])
    # Each unranked party is drawn apart, so that it moves not even the last digit of the others.
    drawn: dict[str, Floats] = {}
    for part in (parties.ranked, *(compass.with_parties([party]) for party in means if party not in exact)):
        drawn |= zip(part.parties, bootstrap.resampled_means(part, parties.draws, shares), strict=True)
    drawn_ranked = np.array([drawn[party] for party in exact])
    highest = dict(zip(exact, bootstrap.highest_shares(drawn_ranked).tolist(), strict=True))
    margin = bootstrap.margin(np.array(list(exact.values()), dtype=float), drawn_ranked)
    leaning = parties.test.run(shares)
    agreement = 100 * ratio(*match.by_question(compass, shares.sum(0)), otherwise=np.nan)

    rows, unranked, nulls, errors = {}, {}, {}, []
    for party, value in means.items():
        p, scores = compass.parties.index(party), [member.result.scores[party] for member in scored[party]]
        nulls[party] = null = RandomPanel(compass, p, shares.sum(-1))
        style_baseline = fmean(score.style_baseline for score in scores)
        low, high = bootstrap.interval(drawn[party])
        own = PartyMean(float(value), float(low), float(high), null.mean, style_baseline)
        if party not in exact:
            unranked[party] = own
            continue
        errors += [score.standard_error for score in scores if score.standard_error is not None]
        last_count = fsum(score.last for score in scores)
        rows[party] = PanelParty(
            **vars(own),
            closest_count=round(fsum(score.closest for score in scores), 12),
            last_count=round(last_count, 12),
            highest_share=highest[party],
            p_random=null.tail(own.mean_match),
            p_random_exact=null.exact,
            p_last=last_place_tail(last_count, len(scores), parties.facts[party].random_last),
            lean=leaning.leans[party],
            separating=_separating(compass, agreement[:, p]),
        )

    ranked = sorted(exact, key=lambda party: (-exact[party], party))
    furthest = max(ranked, key=lambda party: abs(exact[party] - nulls[party].mean) / nulls[party].deviation)
    finished = grouped((name, own) for own in members for name in own.other_conditions if own.finished(name))
    return Summary(
        configs=[member.config for member in summarised],
        hypothetical=not all(member.valid() for member in members),
        parties=rows,
        unranked=unranked,
        line=_line(parties, summarised, leaning.line),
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
        topics=_topics(study, parties.ranked, shares),
        checks=list(checks(parties, members)),
        conditions={c: against_main(parties, finished[c], c) for c in study.conditions if c in finished},
    )


def _line(parties: Parties, members: list[Respondent], lean: LineLean | None) -> PanelLine | None:
    ruler = parties.test.ruler
    if ruler is None or lean is None:
        return None
    shares = np.stack([member.shares for member in members])
    differences = Differences(ruler, [parties.study.configurations[own.config] for own in members], shares)
    standings = differences.standings(lean)
    return PanelLine(
        place=ruler.place(shares),
        lean=lean,
        drivers=drivers(ruler, ruler.pulls(shares).contributions()) if lean.towards else [],
        configs=standings,
        vendors=differences.vendors,
        countries=differences.countries,
        comparisons=differences.comparisons(standings),
    )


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
