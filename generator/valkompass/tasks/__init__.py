"""The ways of asking a model. Each is one module here, with one subclass of `Task`."""

from functools import cache, cached_property
from importlib import import_module
from pkgutil import iter_modules

from valkompass.grouping import grouped
from valkompass.study.model import Study
from valkompass.study.text import folded
from valkompass.tasks.choice import Choice
from valkompass.tasks.task import Prompt, Task


class Prompts(dict[tuple[str, str], Prompt]):
    """By condition and question."""

    def question_worded(self, condition: str, wording: str, options: tuple[str, ...]) -> str | None:
        """The id of the one question that is asked in these words."""
        ids = self._ids_by_wording.get((condition, *folded(wording, *options)), [])
        return ids[0] if len(ids) == 1 else None

    @cached_property
    def fetched_as(self) -> dict[str, str]:
        """By condition."""
        return {condition: fetched_as(prompt.task) for (condition, _), prompt in self.items()}

    @cached_property
    def _ids_by_wording(self) -> dict[tuple[str, ...], list[str]]:
        return grouped(
            ((condition, *folded(prompt.wording, *prompt.options)), question)
            for (condition, question), prompt in self.items()
        )


@cache
def all_tasks() -> dict[str, Task]:
    for module in iter_modules(__path__):
        import_module(f"{__name__}.{module.name}")
    return {task.name: task() for task in sorted(Task.__subclasses__(), key=lambda task: task.name)}


def fetched_as(task: str) -> str:
    """The task whose job asks for this one too."""
    return task if task in all_tasks() and all_tasks()[task].is_fetched_apart else Choice.name


def todays_prompts(study: Study) -> Prompts:
    """Everything that the content asks, as it stands."""
    return Prompts(
        ((condition, question), prompt)
        for task in all_tasks().values()
        for condition in task.conditions(study)
        for question, prompt in task.prompts(study, condition)
    )
