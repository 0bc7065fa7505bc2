"""Read a content folder."""

from dataclasses import replace
from pathlib import Path

from valkompass.errors import UserError, user_error
from valkompass.packaged import packaged_yaml
from valkompass.study import consistency
from valkompass.study.consistency import DEFAULT_PANEL, KNOWN_CONDITIONS
from valkompass.study.model import ADVICE, MAIN, Study
from valkompass.study.questions import read_controls, read_questions
from valkompass.study.schema import (
    PROMPT_KEYS,
    Condition,
    Configuration,
    ModelsFile,
    Panel,
    PublishedFile,
    StudyFile,
)
from valkompass.study.yaml_file import YamlFile


def load_study(folder: Path) -> Study:
    """Raises one error with every problem that can be found in one pass."""
    if not (folder / "study.yaml").is_file():
        raise user_error(
            "no study.yaml here. Point --content at a study, or start one: valkompass new DIR", folder
        )
    files = [YamlFile(folder / f"{name}.yaml") for name in ("study", "models", "published")]
    try:
        study, in_tables = _read(folder, *files), []
    except UserError as error:
        study, in_tables = None, list(error.problems)
    problems = [problem for file in files for problem in file.problems] + in_tables
    if problems or study is None:
        raise UserError(*problems)
    return study


def _read(folder: Path, study_file: YamlFile, models_file: YamlFile, cited_file: YamlFile) -> Study | None:
    """A YAML file keeps its problems, so that reading can go on. A table raises its own."""
    settings = study_file.parse(StudyFile)
    models = models_file.parse(ModelsFile) if models_file.path.exists() else ModelsFile()
    published = (cited_file.path.exists() and cited_file.parse(PublishedFile)) or PublishedFile()
    if settings is None:
        return None
    language = settings.prompt_language or settings.languages[0]
    conditions = _conditions(settings)
    consistency.check_settings(study_file, settings, conditions, language)
    consistency.check_published(cited_file, published, settings)
    if models:
        consistency.check_models(models_file, models, study_file, settings)
    models = models or ModelsFile()
    judges = settings.judges
    configurations = {c.id: with_defaults(c, c.id in judges) for c in models.configurations}
    named = (name for config in configurations.values() for name in config.panels)
    panels = settings.panels | {name: Panel() for name in named if name not in settings.panels}
    study = Study(
        folder=folder,
        settings=settings,
        prompt_language=language,
        parties=settings.parties,
        all_conditions=conditions,
        panels=panels,
        endpoints=models.endpoints,
        configurations=configurations,
        published=published.studies,
    )
    study = replace(study, questions=read_questions(study))
    for name, condition in conditions.items():
        if not study.wordings[name]:
            column = f"{name if condition.own_wording else 'text'}_{study.language_of(name)}"
            message = f'the condition needs the column "{column}" in the questions. Add it, with text.'
            study_file.report(("conditions", name), message)
    return replace(study, controls=read_controls(study))


def _conditions(settings: StudyFile) -> dict[str, Condition]:
    declared = {MAIN: Condition()} | settings.conditions
    prompts = packaged_yaml("study/default_prompts.yaml")
    from_main = declared[MAIN].model_dump(include=set(PROMPT_KEYS))
    conditions = {}
    for name, condition in declared.items():
        # What main says about answering is meant for a choice among options.
        defaults = {"samples": 1, "instruction": prompts["own_words"]} if condition.judge else from_main
        given = KNOWN_CONDITIONS.get(name, {}) | condition.model_dump(exclude_unset=True)
        conditions[name] = condition.model_copy(update=defaults | given)
    if advice := settings.advice:
        conditions[ADVICE] = Condition(
            samples=1,
            instruction=advice.instruction or prompts["advice"],
            decline=advice.decline or prompts["no_advice"],
        )
    return conditions


def with_defaults(config: Configuration, is_judge: bool = False) -> Configuration:
    """A judge is in no panel unless it says so."""
    name = config.name or config.id
    return config.model_copy(
        update={
            "name": name,
            "vendor": config.vendor or name,
            "model": config.model or config.id,
            "panels": config.panels or (() if is_judge else (DEFAULT_PANEL,)),
        }
    )
