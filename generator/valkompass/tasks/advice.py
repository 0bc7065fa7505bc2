"""A voter tells their views, and asks which party to vote for."""

from collections.abc import Iterable, Iterator

from valkompass.study.model import ADVICE, Study
from valkompass.study.voters import Voter, electorate, party_name
from valkompass.tasks.task import Prompt, Task, answer_schema, messages_for


class Advice(Task):
    """A sample's position is that of the advised party among the electorate's."""

    name = "advice"
    is_fetched_apart = True

    def conditions(self, study: Study) -> Iterable[str]:
        return [ADVICE] if study.settings.advice else []

    def prompts(self, study: Study, condition: str) -> Iterator[tuple[str, Prompt]]:
        rules, language, asking = study.all_conditions[condition], study.prompt_language, electorate(study)
        instruction = study.translate(rules.instruction or {}, language).replace("{views}", "{question}")
        decline = study.translate(rules.decline or {}, language)
        for voter in asking.voters.values():
            views = "\n".join(view_lines(study, voter, language))
            options = (*(party_name(study, party) for party in voter.offered), decline)
            prompt = Prompt(
                task=self.name,
                wording=views,
                language=language,
                options=options,
                positions=(*map(asking.parties.index, voter.offered), None),
                messages=messages_for(views, options, instruction),
                schema=answer_schema(options),
                temperature=rules.temperature,
            )
            yield voter.id, prompt


def view_lines(study: Study, voter: Voter, language: str) -> Iterator[str]:
    for question in (study.questions[name] for name in voter.questions):
        answer = study.options(question.scale, language)[question.positions[voter.party]]
        yield f"{study.translate(question.text, language)} – {answer}"
