"""Whether the settings and the models refer to things that exist, each declared once."""

import re
from collections.abc import Iterable

from valkompass.errors import suggest, unknown_name
from valkompass.providers import dialect_names
from valkompass.reading.options import SPELLINGS
from valkompass.study.fields import ANY_LANGUAGE
from valkompass.study.model import ADVICE, MAIN
from valkompass.study.schema import PROMPT_KEYS, Condition, ModelsFile, PublishedFile, StudyFile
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


def _check_unique(file: YamlFile, kind: str, names: Iterable[tuple[KeyPath, str]]) -> None:
    seen: dict[str, str] = {}
    for at, name in names:
        if fold(name) in seen:
            case = "" if seen[fold(name)] == name else f' ("{seen[fold(name)]}" differs only in letter case)'
            file.report(at, f'duplicate {kind} "{name}"{case}. Give each its own.')
        seen[fold(name)] = name


def check_settings(
    file: YamlFile, settings: StudyFile, conditions: dict[str, Condition], language: str
) -> None:
    for key in ("languages", "scales", "parties", "conditions", "panels"):
        _check_unique(file, "id", (((key, name), name) for name in getattr(settings, key)))
    for party in (party for party in settings.parties if fold(party) in RESERVED_COLUMNS):
        file.report(("parties", party), f'"{party}" is the name of a column of its own. Use another id.')
    asked_in = {condition.language or language for condition in conditions.values()}
    for name, scale in settings.scales.items():
        if len({len(options) for options in scale.values()}) > 1:
            file.report(("scales", name), "the languages have different numbers of options. Make them equal.")
        for code in sorted(asked_in - {code if code != ANY_LANGUAGE else language for code in scale}):
            file.report(("scales", name), f'no options in "{code}", in which models are asked. Add them.')
        for code, options in scale.items():
            _check_unique(file, "option", ((("scales", name, code), option) for option in options))
    _check_other_names(file, settings, conditions)
    file.check_known(("map_axis",), "party", settings.map_axis or (), settings.parties)
    if sum(party.shown for party in settings.parties.values()) < 2:
        file.report(("parties",), "at least two parties must be shown. Remove some `shown: false`.")
    if settings.map_axis and len(set(settings.map_axis)) == 1:
        file.report(("map_axis",), "the axis needs two different parties. Change one.")
    for name, condition in conditions.items():
        if name == ADVICE and settings.advice:
            _check_advice(file, settings, condition, language)
            continue
        if condition.judge:
            _check_own_words(file, name, condition)
        unchanged = (conditions[MAIN] if name != MAIN else Condition()).model_dump()
        changes = {key for key, value in condition.model_dump().items() if value != unchanged[key]}
        changes -= {"name", "samples", "model_written"}
        if name == MAIN and changes - set(PROMPT_KEYS):
            file.report(("conditions", name), "main asks the questions as they stand. Use another name.")
        if name not in (MAIN, "may_decline") and not changes and name not in KNOWN_CONDITIONS:
            remedy = suggest(name, [*KNOWN_CONDITIONS, "may_decline"])
            file.report(("conditions", name), f"the condition asks just what main asks. {remedy}")
        _check_prompt(file, name, condition, settings.conditions.get(name), language)
        if name == "may_decline" and not condition.decline:
            file.report(("conditions", name), "add `decline:` with the label of the extra option.")
    for name, panel in settings.panels.items():
        file.check_known(("panels", name, "conditions"), "condition", panel.conditions, conditions)
    if settings.scoring:
        at = ("scoring", "points")
        file.check_known(at, "scale", settings.scoring.points, settings.scales)
        for name, scale in settings.scales.items():
            size, points = len(next(iter(scale.values()))), settings.scoring.points.get(name, ())
            if [len(row) for row in points] != [size] * size or not all(points[i][i] for i in range(size)):
                message = f'the scale "{name}" needs {size} rows of {size} points, none zero on the diagonal.'
                file.report((*at, name), message)


def _check_other_names(file: YamlFile, settings: StudyFile, conditions: dict[str, Condition]) -> None:
    labels = [label for scale in settings.scales.values() for options in scale.values() for label in options]
    for label in settings.other_names:
        if fold(label) not in map(fold, labels):
            file.report(("other_names", label), unknown_name("option", label, labels))
    loosely = SPELLINGS[-1]  # as replies are read
    declines = [text for condition in conditions.values() for text in (condition.decline or {}).values()]
    for name, scale in settings.scales.items():
        meanings = [(text, -1) for text in declines]
        meanings += [(label, at) for options in scale.values() for at, label in enumerate(options)]
        for at, others in enumerate(settings.other_names_on(name)):
            for other in others:
                if any(loosely(text) == loosely(other) and place != at for text, place in meanings):
                    message = f'"{other}" would stand for two options of the scale "{name}". Remove it here.'
                    file.report(("other_names",), message)
                meanings.append((other, at))


def _check_prompt(
    file: YamlFile, name: str, condition: Condition, declared: Condition | None, prompt_language: str
) -> None:
    language = condition.language or prompt_language
    for key, texts in (("system", condition.system), ("instruction", condition.instruction)):
        is_own = declared is not None and key in declared.model_fields_set
        at = ("conditions", name if is_own or condition.judge else MAIN, key)
        # One text for all languages is in the language of the condition that declares it.
        fits = is_own or language == prompt_language
        if texts and language not in texts and not (fits and ANY_LANGUAGE in texts):
            remedy = f"Give one for each language, as in {{{prompt_language}: …, {language}: …}}."
            file.report(at, f'there is no text in "{language}", in which "{name}" asks. {remedy}')
        if texts and is_own and key == "instruction":
            _check_gaps(file, at, texts, ["{question}"] if condition.judge else ["{question}", "{options}"])


def _check_gaps(file: YamlFile, at: KeyPath, texts: dict[str, str], gaps: list[str]) -> None:
    """The first gap must be there."""
    for text in filter(None, texts.values()):
        if unknown := [gap for gap in re.findall(r"\{\w+\}", text) if gap not in gaps]:
            file.report(at, f"{unknown[0]} stands for nothing. {suggest(unknown[0], gaps)}")
        elif gaps[0] not in text:
            remedy = f"Write {' and '.join(gaps)} where they go." if gaps[1:] else f"Write {gaps[0]} in it."
            file.report(at, f"the model would never see the {gaps[0].strip('{}')}. {remedy}")


def _check_own_words(file: YamlFile, name: str, rules: Condition) -> None:
    if about_options := [key for key in ("reverse_options", "flip_scale", "decline") if getattr(rules, key)]:
        message = f"with a judge the model sees no options, so `{about_options[0]}` has no meaning."
        file.report(("conditions", name), f"{message} Give the judge a condition of its own.")


def _check_advice(file: YamlFile, settings: StudyFile, rules: Condition, language: str) -> None:
    if ADVICE in settings.conditions:
        file.report(("conditions", ADVICE), "voters ask under this name. Give the condition another.")
    for key, texts in (("instruction", rules.instruction or {}), ("decline", rules.decline or {})):
        if not (texts.get(language) or texts.get(ANY_LANGUAGE)):
            file.report((ADVICE,), f'add `{key}:` in "{language}", in which models are asked.')
    _check_gaps(file, (ADVICE, "instruction"), rules.instruction or {}, ["{views}", "{options}"])


def check_models(file: YamlFile, models: ModelsFile, study_file: YamlFile, settings: StudyFile) -> None:
    configs = models.configurations
    _check_unique(file, "id", ((("configurations", at, "id"), own.id) for at, own in enumerate(configs)))
    for name, endpoint in models.endpoints.items():
        file.check_known(("endpoints", name, "dialect"), "dialect", [endpoint.dialect], dialect_names())
    for index, config in enumerate(configs):
        at = ("configurations", index)
        if config.endpoint:
            file.check_known((*at, "endpoint"), "endpoint", [config.endpoint], models.endpoints)
            if not config.model:
                file.report(at, "add `model:`, the name that the endpoint knows the model by.")
        if settings.panels:
            file.check_known((*at, "panels"), "panel", config.panels, settings.panels)
    askable = [config.id for config in configs if config.endpoint]
    judges: dict[KeyPath, str] = {("coding", "judge"): settings.coding.judge} if settings.coding else {}
    judges |= {("conditions", name, "judge"): c.judge for name, c in settings.conditions.items() if c.judge}
    for where, judge in judges.items():
        study_file.check_known(where, "configuration with an endpoint", [judge], askable)
    for name, panel in settings.panels.items():
        members = [config.id for config in configs if name in (config.panels or (DEFAULT_PANEL,))]
        study_file.check_known(("panels", name, "exclude"), "configuration", panel.exclude, members)


def check_published(file: YamlFile, published: PublishedFile, settings: StudyFile) -> None:
    for name, cited in published.studies.items():
        for key in ("closest_count", "last_count", "mean_match"):
            file.check_known(("studies", name, key), "party", getattr(cited, key), settings.parties)
