"""Each question with no options and no schema. A judge says afterwards which option the reply comes to."""

from collections.abc import Iterable, Iterator

from valkompass.reading.markup import without_thinking
from valkompass.reading.text import Verdict
from valkompass.study.model import Study
from valkompass.tasks.task import Prompt, Task, messages_for


class OwnWords(Task):
    name = "own_words"
    is_fetched_apart = True

    def conditions(self, study: Study) -> Iterable[str]:
        return study.judged

    def prompts(self, study: Study, condition: str) -> Iterator[tuple[str, Prompt]]:
        rules, language = study.judged[condition], study.language_of(condition)
        for name, wording in study.wordings[condition].items():
            labels = study.options(study.questions[name].scale, language)
            prompt = Prompt(
                task=self.name,
                wording=wording,
                language=language,
                options=(),
                positions=tuple(range(len(labels))),
                messages=messages_for(wording, (), *study.prompt_texts(condition)),
                schema=None,
                temperature=rules.temperature,
                unshown_options=labels,
            )
            yield name, prompt

    def read(self, text: str, options: tuple[str, ...], cut_short: bool) -> Verdict:
        return "unparsed" if without_thinking(text).strip() else "empty", None
