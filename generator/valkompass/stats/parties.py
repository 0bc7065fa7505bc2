"""What follows from the parties' answers alone, before any model is asked."""

from valkompass.stats import answers, baselines, bootstrap
from valkompass.stats.compass import Compass
from valkompass.stats.ends import outer_quarters
from valkompass.stats.lean import LeanTest
from valkompass.stats.match import matches
from valkompass.stats.results import UNTESTED_LEAN, MainLine, PartyFacts
from valkompass.study.model import Study


def party_facts(study: Study, test: LeanTest) -> dict[str, PartyFacts]:
    compass, covered, ranked = Compass.of(study), study.covered_parties, study.ranked_parties
    random, constant = baselines.random_baseline(compass), baselines.constant_baselines(compass)
    first, last = map(test.compass.by_party, baselines.random_first_and_last(test.compass))
    consensus = answers.consensus(test.compass)
    consensus_match = compass.by_party(matches(compass, consensus))
    consensus_leans = test.run(consensus[None]).parties
    return {
        party: PartyFacts(
            covered=party in covered,
            ranked=party in ranked,
            varies=compass.varies[party],
            answered=int(compass.party_shares[p].sum()),
            extreme_answers=int(compass.party_shares[p][compass.extremes].sum()),
            style=answers.style(compass, compass.party_shares[p]),
            random_baseline=float(random[p]),
            random_first=first[party] if party in ranked else 0,
            random_last=last[party] if party in ranked else 0,
            constant=constant[:, p].tolist(),
            consensus_match=consensus_match.get(party),
            consensus_lean=consensus_leans[party] if party in ranked else UNTESTED_LEAN,
        )
        for party in study.parties
        for p in [compass.parties.index(party)]
    }


def main_line(study: Study, test: LeanTest) -> MainLine | None:
    consensus = answers.consensus(test.compass)[None]
    ruler, consensus_lean = test.ruler, test.run(consensus).line
    if ruler is None or consensus_lean is None:
        return None
    covered = Compass.of(study).with_parties(study.covered_parties)
    draws = bootstrap.question_draws(len(covered.questions))
    places = {
        party: ruler.place(shares[None], draws)
        for party, shares in zip(covered.parties, covered.party_shares, strict=True)
    }
    places = dict(sorted(places.items(), key=lambda item: item[1].position))
    # If no party varies, all stand at zero and the weights decide.
    weights = ruler.compass.by_party(ruler.weights.round(9))
    positions = {party: places[party].position for party in weights}
    low_end, high_end = outer_quarters(positions if len(set(positions.values())) > 1 else weights)
    return MainLine(
        weights=weights,
        variance=ruler.variance,
        low_end=low_end,
        high_end=high_end,
        parties=places,
        consensus=ruler.place(consensus, draws),
        consensus_lean=consensus_lean,
    )
