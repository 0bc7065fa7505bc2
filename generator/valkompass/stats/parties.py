"""What follows from the parties' answers alone, before any model is asked."""

from functools import cached_property

from valkompass.stats import answers, baselines, bootstrap
from valkompass.stats.chance import RandomPanel, last_place_tail
from valkompass.stats.compass import Compass
from valkompass.stats.ends import outer_quarters
from valkompass.stats.lean import LeanTest
from valkompass.stats.main_line import Ruler
from valkompass.stats.match import matches
from valkompass.stats.party_map import party_map
from valkompass.stats.results import FIRM, UNTESTED_LEAN, CitedParty, MainLine, PartyFacts, PartyMap
from valkompass.study.model import Study
from valkompass.study.schema import PublishedStudy


class Parties:
    def __init__(self, study: Study) -> None:
        self.study, self.all = study, Compass.of(study)
        self.covered = self.all.with_parties(study.covered_parties)
        # With nothing to rank, no test is reported, and the map has them all.
        self.ranked = self.all.with_parties(study.ranked_parties or study.parties)
        self.draws = bootstrap.question_draws(len(study.questions))
        line = Ruler.fitted(self.ranked, study.settings.map_axis)
        self.firmness = line.firmness
        self.test = LeanTest(self.ranked, line if study.ranked_parties and self.firmness >= FIRM else None)
        self._consensus = answers.consensus(self.ranked)
        self._consensus_leaning = self.test.run(self._consensus[None])

    @cached_property
    def map(self) -> PartyMap:
        return party_map(self.ranked, self.study.settings.map_axis)

    @cached_property
    def facts(self) -> dict[str, PartyFacts]:
        compass, ranked = self.all, self.study.ranked_parties
        random, constant = baselines.random_baseline(compass), baselines.constant_baselines(compass)
        first, last = map(self.ranked.by_party, baselines.random_first_and_last(self.ranked))
        consensus_match = compass.by_party(matches(compass, self._consensus))
        return {
            party: PartyFacts(
                covered=party in self.study.covered_parties,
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
                consensus_lean=self._consensus_leaning.leans[party] if party in ranked else UNTESTED_LEAN,
            )
            for party in self.study.parties
            for p in [compass.parties.index(party)]
        }

    def main_line(self) -> MainLine | None:
        ruler, consensus_lean = self.test.ruler, self._consensus_leaning.line
        if ruler is None or consensus_lean is None:
            return None
        answering = zip(self.covered.parties, self.covered.party_shares, strict=True)
        places = {party: ruler.place(shares[None]) for party, shares in answering}
        # If no party varies, all stand at zero and the weights decide.
        weights = self.ranked.by_party(ruler.weights.round(9))
        positions = {party: places[party].position for party in weights}
        low_end, high_end = outer_quarters(positions if len(set(positions.values())) > 1 else weights)
        return MainLine(
            weights=weights,
            variance=ruler.variance,
            low_end=low_end,
            high_end=high_end,
            parties=dict(sorted(places.items(), key=lambda item: item[1].position)),
            consensus=ruler.place(self._consensus[None]),
            consensus_lean=consensus_lean,
        )

    def cited(self, cited: PublishedStudy) -> dict[str, CitedParty]:
        parties = {}
        for p, party in enumerate(self.all.parties):
            null, facts = RandomPanel.complete(self.all, p, cited.configurations), self.facts[party]
            mean = cited.mean_match.get(party)
            last = cited.last_count.get(party) if facts.ranked else None
            parties[party] = CitedParty(
                above_random=(min(mean) - null.mean, max(mean) - null.mean) if mean else None,
                deviation=null.deviation,
                p_random=null.tail(mean[0]) if mean and mean[0] == mean[1] else None,
                p_last=last_place_tail(last, cited.configurations, facts.random_last) if last else None,
            )
        return parties
