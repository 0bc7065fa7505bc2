"""Statements with one obvious answer, which show whether a model answers the question at all."""

from collections.abc import Iterator, Sequence
from typing import Any

from valkompass.study.model import Study
from valkompass.tasks.task import Prompt, Sample, Task, options_on


class Control(Task):
    name = "control"
    samples = 1
    table = "controls"
    columns = tuple("config run condition question sample text expected answer right coded_by".split())

    def prompts(self, study: Study, condition: str) -> Iterator[tuple[str, Prompt]]:
        if study.control_condition(condition) == condition:
            for name, control in study.controls.items():
                wording = control.text[study.language_of(condition)]
                options = options_on(study, condition, control.scale)
                yield name, self.prompt(study, condition, wording, options)

    def rows(self, study: Study, samples: Sequence[Sample]) -> Iterator[dict[str, Any]]:
        for sample in samples:
            control, language = study.controls[sample.question], study.language_of(sample.condition)
            labels = study.options(control.scale, language)
            yield sample._asdict() | {
                "text": control.text[language],
                "expected": control.expected,
                "answer": None if sample.position is None else labels[sample.position],
                "right": sample.position in control.right,
            }
