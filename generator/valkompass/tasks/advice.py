"""A voter tells their views, and asks which party to vote for."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from valkompass.reading.advice import read_advice
from valkompass.reading.options import Labels, Verdict
from valkompass.study.model import ADVICE, Study
from valkompass.study.voters import Voter, party_name
from valkompass.tasks.task import Prompt, Sample, Task


class Advice(Task):
    """A sample's position is that of the advised party among the electorate's."""

    name = "advice"
    table = "advice"
    columns = tuple("config profile voter_party advised status right match_lost coded_by run sample".split())
    is_fetched_apart = True

    def conditions(self, study: Study) -> Iterable[str]:
        return [ADVICE] if study.settings.advice else []

    def prompts(self, study: Study, condition: str) -> Iterator[tuple[str, Prompt]]:
        options = {
            party: (party_name(study, party), position, _other_names(study, party))
            for position, party in enumerate(study.electorate.parties)
        }
        for voter in study.electorate.voters.values():
            views = "\n".join(_views(study, voter))
            yield voter.id, self.prompt(study, condition, views, [options[party] for party in voter.offered])

    def read_by_any_name(
        self, text: str, options: Labels, other_names: tuple[Labels, ...], cut_short: bool
    ) -> Verdict:
        return read_advice(text, options, other_names, cut_short)

    def rows(self, study: Study, samples: Sequence[Sample]) -> Iterator[dict[str, Any]]:
        for sample in samples:
            voter = study.electorate.voters[sample.question]
            advised = None if sample.position is None else study.electorate.parties[sample.position]
            yield sample._asdict() | {
                "profile": voter.id,
                "voter_party": voter.party,
                "advised": advised,
                "right": None if advised is None else advised == voter.party,
                "match_lost": 100 - voter.matches[advised] if advised in voter.matches else None,
            }


def _other_names(study: Study, party: str) -> Labels:
    """Its id, and its name and short name in every language."""
    about = study.parties[party]
    names = dict.fromkeys((party, *(about.name or {}).values(), *(about.short or {}).values()))
    return tuple(name for name in names if name and name != party_name(study, party))


def _views(study: Study, voter: Voter) -> Iterator[str]:
    for question in (study.questions[name] for name in voter.questions):
        answer = study.options(question.scale)[question.positions[voter.party]]
        yield f"{question.text[study.prompt_language]} – {answer}"
