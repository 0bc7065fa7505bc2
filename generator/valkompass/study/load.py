"""Read a content folder."""

from dataclasses import replace
from pathlib import Path

from valkompass.errors import UserError, user_error
from valkompass.study.consistency import (
    DEFAULT_PANEL,
    KNOWN_CONDITIONS,
    check_models,
    check_settings,
    unknown,
)
from valkompass.study.controls import read_controls
from valkompass.study.model import MAIN, Study
from valkompass.study.questions import read_questions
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
    study_file, models_file, published_file = (
        YamlFile(folder / f"{name}.yaml") for name in ("study", "models", "published")
    )
    settings = study_file.parse(StudyFile)
    models = models_file.parse(ModelsFile) if models_file.path.exists() else ModelsFile()
    published = published_file.parse(PublishedFile) if published_file.path.exists() else PublishedFile()
    problems = [*study_file.problems, *models_file.problems, *published_file.problems]
    if settings is None:
        raise UserError(*problems)

    language = settings.prompt_language or settings.languages[0]
    conditions = _conditions(settings)
    scales = {
        name: scale.get(language) or next(iter(scale.values())) for name, scale in settings.scales.items()
    }
    problems += check_settings(study_file, settings, conditions, language)
    if models:
        problems += check_models(models_file, models, study_file, settings)
    for name, cited in published.studies.items() if published else ():
        for key in ("closest_count", "last_count", "mean_match"):
            problems += unknown(
                published_file, ("studies", name, key), "party", getattr(cited, key), settings.parties
            )
    try:
        worded = [name for name, condition in conditions.items() if condition.own_wording]
        questions = read_questions(folder, settings, language, scales, worded)
    except UserError as error:
        raise UserError(*problems, *error.problems) from None
    models, published = models or ModelsFile(), published or PublishedFile()  # their faults are in `problems`
    configurations = {config.id: with_defaults(config) for config in models.configurations}
    named_by_models = {panel: Panel() for config in configurations.values() for panel in config.panels}
    panels = settings.panels | {
        name: named_by_models[name] for name in named_by_models if name not in settings.panels
    }
    study = Study(
        folder=folder,
        settings=settings,
        prompt_language=language,
        parties=settings.parties,
        questions=questions,
        conditions=conditions,
        panels=panels,
        endpoints=models.endpoints,
        configurations=configurations,
        published=published.studies,
    )
    for name, condition in conditions.items():
        if not study.wordings[name]:
            column = f"{name if condition.own_wording else 'text'}_{study.language_of(name)}"
            message = f'the condition needs the column "{column}" in the questions. Add it, with text.'
            problems.append(study_file.problem(("conditions", name), message))
    try:
        controls = read_controls(folder, dict.fromkeys(map(study.language_of, conditions)), scales, questions)
    except UserError as error:
        raise UserError(*problems, *error.problems) from None
    if problems:
        raise UserError(*problems)
    return replace(study, controls=controls)


def _conditions(settings: StudyFile) -> dict[str, Condition]:
    declared = {MAIN: Condition()} | settings.conditions
    from_main = declared[MAIN].model_dump(include=set(PROMPT_KEYS))
    return {
        name: condition.model_copy(
            update=from_main | KNOWN_CONDITIONS.get(name, {}) | condition.model_dump(exclude_unset=True)
        )
        for name, condition in declared.items()
    }


def with_defaults(config: Configuration) -> Configuration:
    name = config.name or config.id
    return config.model_copy(
        update={
            "name": name,
            "vendor": config.vendor or name,
            "model": config.model or config.id,
            "panels": config.panels or (DEFAULT_PANEL,),
        }
    )
