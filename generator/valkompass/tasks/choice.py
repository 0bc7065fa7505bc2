"""The compass itself: each question, with the options that the parties chose among."""

from collections.abc import Iterator

from valkompass.study.model import Study
from valkompass.tasks.task import Prompt, Task


class Choice(Task):
    name = "choice"

    def prompts(self, study: Study, condition: str) -> Iterator[tuple[str, Prompt]]:
        flipped = study.conditions[condition].flip_scale
        for name, wording in study.wordings[condition].items():
            yield name, self.option_prompt(study, condition, wording, study.questions[name].scale, flipped)
