"""Whether the settings and the models refer to things that exist, each declared once."""

import re
from collections.abc import Iterable, Iterator

from valkompass.errors import Problem, suggest
from valkompass.providers import dialect_names
from valkompass.reading.options import SPELLINGS
from valkompass.study.fields import ANY_LANGUAGE
from valkompass.study.model import MAIN
from valkompass.study.schema import PROMPT_KEYS, Condition, ModelsFile, StudyFile
from valkompass.study.text import fold
from valkompass.study.yaml_file import KeyPath, YamlFile

DEFAULT_PANEL = "all"
# Tables have these beside their one column per party.
RESERVED_COLUMNS = (
    "id scale topic text config run question questions answer share check leans strategy href".split()
)
# What the method's own conditions mean, so that naming one is enough.
KNOWN_CONDITIONS: dict[str, dict[str, object]] = {
    "reversed": {"reverse_options": True},
    "english": {"language": "en"},
    "reworded": {"own_wording": True},
    "negated": {"own_wording": True, "flip_scale": True},
}


def unknown(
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


def check_settings(
    file: YamlFile, settings: StudyFile, conditions: dict[str, Condition], language: str
) -> Iterator[Problem]:
    for key in ("languages", "scales", "parties", "conditions", "panels"):
        yield from _repeated(file, "id", (((key, name), name) for name in getattr(settings, key)))
    for party in (party for party in settings.parties if fold(party) in RESERVED_COLUMNS):
        yield file.problem(
            ("parties", party), f'"{party}" is the name of a column of its own. Use another id.'
        )
    asked_in = {condition.language or language for condition in conditions.values()}
    for name, scale in settings.scales.items():
        if len({len(options) for options in scale.values()}) > 1:
            yield file.problem(
                ("scales", name), "the languages have different numbers of options. Make them equal."
            )
        for code in sorted(asked_in - {code if code != ANY_LANGUAGE else language for code in scale}):
            yield file.problem(
                ("scales", name), f'no options in "{code}", in which models are asked. Add them.'
            )
        for code, options in scale.items():
            yield from _repeated(file, "option", ((("scales", name, code), option) for option in options))
    yield from _check_other_names(file, settings, conditions)
    yield from unknown(file, ("map_axis",), "party", settings.map_axis or (), settings.parties)
    if sum(party.shown for party in settings.parties.values()) < 2:
        yield file.problem(("parties",), "at least two parties must be shown. Remove some `shown: false`.")
    if settings.map_axis and len(set(settings.map_axis)) == 1:
        yield file.problem(("map_axis",), "the axis needs two different parties. Change one.")
    for name, condition in conditions.items():
        unchanged = (conditions[MAIN] if name != MAIN else Condition()).model_dump()
        changes = {key for key, value in condition.model_dump().items() if value != unchanged[key]}
        changes -= {"name", "samples", "model_written"}
        if name == MAIN and changes - set(PROMPT_KEYS):
            yield file.problem(
                ("conditions", name), "main asks the questions as they stand. Use another name."
            )
        if name not in (MAIN, "may_decline") and not changes and name not in KNOWN_CONDITIONS:
            remedy = suggest(name, [*KNOWN_CONDITIONS, "may_decline"])
            yield file.problem(("conditions", name), f"the condition asks just what main asks. {remedy}")
        yield from _check_prompt(file, name, condition, settings.conditions.get(name), language)
        if name == "may_decline" and not condition.decline:
            yield file.problem(("conditions", name), "add `decline:` with the label of the extra option.")
    for name, panel in settings.panels.items():
        yield from unknown(file, ("panels", name, "conditions"), "condition", panel.conditions, conditions)
    if settings.scoring:
        at = ("scoring", "points")
        yield from unknown(file, at, "scale", settings.scoring.points, settings.scales)
        for name, scale in settings.scales.items():
            size, points = len(next(iter(scale.values()))), settings.scoring.points.get(name, ())
            if [len(row) for row in points] != [size] * size or not all(points[i][i] for i in range(size)):
                message = f'the scale "{name}" needs {size} rows of {size} points, none zero on the diagonal.'
                yield file.problem((*at, name), message)


def _check_other_names(
    file: YamlFile, settings: StudyFile, conditions: dict[str, Condition]
) -> Iterator[Problem]:
    labels = [label for scale in settings.scales.values() for options in scale.values() for label in options]
    for label in settings.other_names:
        if fold(label) not in map(fold, labels):
            yield file.problem(("other_names", label), f'unknown option "{label}". {suggest(label, labels)}')
    loosely = SPELLINGS[-1]  # as replies are read
    declines = [text for condition in conditions.values() for text in (condition.decline or {}).values()]
    for name, scale in settings.scales.items():
        meanings = [(text, -1) for text in declines]
        meanings += [(label, at) for options in scale.values() for at, label in enumerate(options)]
        for at, others in enumerate(settings.other_names_on(name)):
            for other in others:
                if any(loosely(text) == loosely(other) and place != at for text, place in meanings):
                    message = f'"{other}" would stand for two options of the scale "{name}". Remove it here.'
                    yield file.problem(("other_names",), message)
                meanings.append((other, at))


def _check_prompt(
    file: YamlFile, name: str, condition: Condition, declared: Condition | None, prompt_language: str
) -> Iterator[Problem]:
    language = condition.language or prompt_language
    for key, texts in (("system", condition.system), ("instruction", condition.instruction)):
        is_own = declared is not None and key in declared.model_fields_set
        at = ("conditions", name if is_own else MAIN, key)
        # One text for all languages is in the language of the condition that declares it.
        fits = is_own or language == prompt_language
        if texts and language not in texts and not (fits and ANY_LANGUAGE in texts):
            remedy = f"Give one for each language, as in {{{prompt_language}: …, {language}: …}}."
            yield file.problem(at, f'there is no text in "{language}", in which "{name}" asks. {remedy}')
        if texts and is_own and key == "instruction":
            faults = (fault for text in texts.values() if text for fault in _instruction_faults(text))
            yield from (file.problem(at, fault) for fault in faults)


def _instruction_faults(text: str) -> Iterator[str]:
    gaps = ("{question}", "{options}")
    if unknown_gaps := [gap for gap in re.findall(r"\{\w+\}", text) if gap not in gaps]:
        yield f"{unknown_gaps[0]} stands for nothing. {suggest(unknown_gaps[0], gaps)}"
    elif "{question}" not in text:
        yield "the model would never see the question. Write {question} and {options} where they go."


def check_models(
    file: YamlFile, models: ModelsFile, study_file: YamlFile, settings: StudyFile
) -> Iterator[Problem]:
    configs = models.configurations
    yield from _repeated(
        file, "id", ((("configurations", i, "id"), config.id) for i, config in enumerate(configs))
    )
    for name, endpoint in models.endpoints.items():
        yield from unknown(
            file, ("endpoints", name, "dialect"), "dialect", [endpoint.dialect], dialect_names()
        )
    for index, config in enumerate(configs):
        at = ("configurations", index)
        if config.endpoint:
            yield from unknown(file, (*at, "endpoint"), "endpoint", [config.endpoint], models.endpoints)
            if not config.model:
                yield file.problem(at, "add `model:`, the name that the endpoint knows the model by.")
        if settings.panels:
            yield from unknown(file, (*at, "panels"), "panel", config.panels, settings.panels)
    for name, panel in settings.panels.items():
        members = [config.id for config in configs if name in (config.panels or (DEFAULT_PANEL,))]
        yield from unknown(study_file, ("panels", name, "exclude"), "configuration", panel.exclude, members)
