"""The ways of asking a model. Each is one module here, with one subclass of `Task`."""

from functools import cache
from importlib import import_module
from pkgutil import iter_modules

from valkompass.study.model import Study
from valkompass.tasks.task import Prompt, Task

Prompts = dict[tuple[str, str], Prompt]  # by condition and question


@cache
def all_tasks() -> dict[str, Task]:
    for module in iter_modules(__path__):
        import_module(f"{__name__}.{module.name}")
    return {task.name: task() for task in sorted(Task.__subclasses__(), key=lambda task: task.name)}


def todays_prompts(study: Study) -> Prompts:
    """Everything that the content asks, as it stands."""
    return {
        (condition, question): prompt
        for condition in study.conditions
        for task in all_tasks().values()
        for question, prompt in task.prompts(study, condition)
    }
