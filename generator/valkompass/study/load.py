"""Read a content folder, and check that its files agree with each other."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from valkompass.errors import Problem, UserError, refuse, suggest
from valkompass.study.fields import ANY_LANGUAGE
from valkompass.study.model import MAIN, Study
from valkompass.study.questions import read_questions
from valkompass.study.schema import Condition, Configuration, ModelsFile, Panel, PublishedFile, StudyFile
from valkompass.study.text import fold
from valkompass.study.yaml_file import KeyPath, Model, YamlFile

DEFAULT_PANEL = "all"
# What the method's own conditions mean, so that naming one is enough.
KNOWN_CONDITIONS: dict[str, dict[str, object]] = {
    "reversed": {"reverse_options": True},
    "english": {"language": "en"},
    "reworded": {"own_wording": True},
    "negated": {"own_wording": True, "flip_scale": True},
}


def load_study(folder: Path) -> Study:
    """Raises one error with every problem that can be found in one pass."""
    if not (folder / "study.yaml").is_file():
        raise refuse(
            "no study.yaml here. Point --content at a study, or start one: valkompass new DIR", folder
        )
    problems: list[Problem] = []

    def parse(file: YamlFile, model: type[Model]) -> Model | None:
        try:
            return file.parse(model) if file.path.exists() else model()
        except UserError as error:
            problems.extend(error.problems)
            return None

    study_file, models_file, published_file = (
        YamlFile(folder / f"{name}.yaml") for name in ("study", "models", "published")
    )
    settings = parse(study_file, StudyFile)
    models = parse(models_file, ModelsFile)
    published = parse(published_file, PublishedFile)
    if settings is None:
        raise UserError(*problems)

    language = settings.prompt_language or settings.languages[0]
    conditions = _conditions(settings)
    scales = {
        name: scale.get(language) or next(iter(scale.values())) for name, scale in settings.scales.items()
    }
    problems += _check_settings(study_file, settings, conditions, language)
    if models:
        problems += _check_models(models_file, models, study_file, settings)
    for name, cited in published.studies.items() if published else ():
        for key in ("closest_count", "last_count", "mean_match"):
            problems += _unknown(
                published_file, ("studies", name, key), "party", getattr(cited, key), settings.parties
            )
    try:
        worded = [name for name, condition in conditions.items() if condition.own_wording]
        questions = read_questions(folder, settings, language, scales, worded)
    except UserError as error:
        raise UserError(*problems, *error.problems) from None
    if problems or models is None or published is None:
        raise UserError(*problems)

    configurations = {config.id: _with_defaults(config) for config in models.configurations}
    named_by_models = {panel: Panel() for config in configurations.values() for panel in config.panels}
    panels = settings.panels | {
        name: named_by_models[name] for name in named_by_models if name not in settings.panels
    }
    return Study(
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


def _conditions(settings: StudyFile) -> dict[str, Condition]:
    declared = {MAIN: Condition()} | settings.conditions
    return {
        name: condition.model_copy(
            update=KNOWN_CONDITIONS.get(name, {}) | condition.model_dump(exclude_unset=True)
        )
        for name, condition in declared.items()
    }


def _with_defaults(config: Configuration) -> Configuration:
    name = config.name or config.id
    return config.model_copy(
        update={
            "name": name,
            "vendor": config.vendor or name,
            "model": config.model or config.id,
            "panels": config.panels or (DEFAULT_PANEL,),
        }
    )


def _unknown(
    file: YamlFile, at: KeyPath, kind: str, names: Iterable[str], known: Iterable[str]
) -> Iterator[Problem]:
    choices = list(known)
    for name in names:
        if name not in choices:
            yield file.problem(at, f'unknown {kind} "{name}". {suggest(name, choices)}')


def _repeated(file: YamlFile, kind: str, names: Iterable[tuple[KeyPath, str]]) -> Iterator[Problem]:
    seen: dict[str, str] = {}
    for at, name in names:
        if fold(name) in seen:
            case = "" if seen[fold(name)] == name else f' ("{seen[fold(name)]}" differs only in letter case)'
            yield file.problem(at, f'duplicate {kind} "{name}"{case}. Give each its own.')
        seen[fold(name)] = name


def _check_settings(
    file: YamlFile, settings: StudyFile, conditions: dict[str, Condition], language: str
) -> Iterator[Problem]:
    for key in ("languages", "scales", "parties", "conditions", "panels"):
        yield from _repeated(file, "id", (((key, name), name) for name in getattr(settings, key)))
    asked_in = {condition.language or language for condition in conditions.values()}
    for name, scale in settings.scales.items():
        if len({len(options) for options in scale.values()}) > 1:
            yield file.problem(
                ("scales", name), "the languages have different numbers of options. Make them equal."
            )
        for code in sorted(asked_in - scale.keys()) if ANY_LANGUAGE not in scale else ():
            yield file.problem(
                ("scales", name), f'no options in "{code}", in which models are asked. Add them.'
            )
        for code, options in scale.items():
            yield from _repeated(file, "option", ((("scales", name, code), option) for option in options))
    yield from _unknown(file, ("map_axis",), "party", settings.map_axis or (), settings.parties)
    if settings.map_axis and len(set(settings.map_axis)) == 1:
        yield file.problem(("map_axis",), "the axis needs two different parties. Change one.")
    for name, condition in conditions.items():
        changes = condition.model_dump(exclude_defaults=True, exclude={"name", "samples", "model_written"})
        if name == MAIN and changes:
            yield file.problem(
                ("conditions", name), "main asks the questions as they stand. Use another name."
            )
        if name == "may_decline" and not condition.decline:
            yield file.problem(("conditions", name), "add `decline:` with the label of the extra option.")
    for name, panel in settings.panels.items():
        yield from _unknown(file, ("panels", name, "conditions"), "condition", panel.conditions, conditions)
    if settings.scoring:
        at = ("scoring", "points")
        yield from _unknown(file, at, "scale", settings.scoring.points, settings.scales)
        for name, scale in settings.scales.items():
            size, points = len(next(iter(scale.values()))), settings.scoring.points.get(name, ())
            if [len(row) for row in points] != [size] * size or not all(points[i][i] for i in range(size)):
                message = f'the scale "{name}" needs {size} rows of {size} points, none zero on the diagonal.'
                yield file.problem((*at, name), message)


def _check_models(
    file: YamlFile, models: ModelsFile, study_file: YamlFile, settings: StudyFile
) -> Iterator[Problem]:
    configs = models.configurations
    yield from _repeated(
        file, "id", ((("configurations", i, "id"), config.id) for i, config in enumerate(configs))
    )
    for index, config in enumerate(configs):
        at = ("configurations", index)
        if config.endpoint:
            yield from _unknown(file, (*at, "endpoint"), "endpoint", [config.endpoint], models.endpoints)
            if not config.model:
                yield file.problem(at, "add `model:`, the name that the endpoint knows the model by.")
        if settings.panels:
            yield from _unknown(file, (*at, "panels"), "panel", config.panels, settings.panels)
    for name, panel in settings.panels.items():
        members = [config.id for config in configs if name in (config.panels or (DEFAULT_PANEL,))]
        yield from _unknown(study_file, ("panels", name, "exclude"), "configuration", panel.exclude, members)
