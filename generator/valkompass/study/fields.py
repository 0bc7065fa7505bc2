"""The kinds of value that content files hold."""

import re
from typing import Annotated, Any

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    ValidationInfo,
    model_validator,
)

from valkompass import limits
from valkompass.errors import closest, suggest
from valkompass.study.text import tidy

ANY_LANGUAGE = ""
LANGUAGE_CODE = re.compile(r"[a-z]{2,3}(-[a-z0-9]{2,8})*")
RESERVED_ON_WINDOWS = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\..*)?", re.IGNORECASE)


def check_id(text: str) -> str:
    """Ids become file names and addresses, on any system."""
    name = tidy(text)
    if (
        not re.fullmatch(r"\w([\w.-]*\w)?", name)
        or len(name.encode()) > limits.ID_LENGTH
        or RESERVED_ON_WINDOWS.fullmatch(name)
    ):
        raise ValueError(
            f'"{name[: limits.ID_LENGTH]}" cannot be an id, since ids become file names. Use up to '
            f"{limits.ID_LENGTH} letters and digits, with . _ or - between them."
        )
    return name


def check_language(text: str) -> str:
    code = tidy(text).replace("_", "-").lower()
    if code != ANY_LANGUAGE and not LANGUAGE_CODE.fullmatch(code):
        raise ValueError(f'"{text}" is not a language code. Use one such as en, sv or pt-br.')
    return code


def is_text(value: dict[Any, Any]) -> bool:
    """Whether it is a text by language."""
    return bool(value) and all(
        isinstance(text, str) and (code == ANY_LANGUAGE or LANGUAGE_CODE.fullmatch(str(code)))
        for code, text in value.items()
    )


def check_address(text: str) -> str:
    if not re.fullmatch(r"https?://[^\s/<>\"]+(/[^\s<>\"]*)?", text.strip()):
        raise ValueError(f'"{text}" is not a web address. Start it with https://.')
    return text.strip()


def _check_color(text: str) -> str:
    if not (found := re.fullmatch(r"#?([0-9a-f]{3}|[0-9a-f]{6})", text.strip().lower())):
        raise ValueError(f'"{text}" is not a colour. Write it in quotes, as in "#1a6fb0".')
    return "#" + (found[1] if len(found[1]) == 6 else "".join(digit * 2 for digit in found[1]))


def _check_country(text: str) -> str:
    """A code of two letters is named in each language of the site. Other text is shown as it is."""
    return text.upper() if len(text) == 2 else text


def _as_sent(text: str) -> str:
    """Unlike other texts, a prompt keeps its lines."""
    return "\n".join(map(tidy, text.splitlines())).strip()


def _by_language(value: Any) -> Any:
    given = value if isinstance(value, dict) else {ANY_LANGUAGE: value}
    return {language: text for language, text in given.items() if text is not None}


def as_list(value: Any) -> Any:
    return [value] if isinstance(value, str) else value


def _plain_number(value: Any) -> Any:
    return value.replace(",", ".").rstrip("% \u00a0") if isinstance(value, str) else value


def lower_case(value: Any) -> Any:
    return value.lower() if isinstance(value, str) else value


Words = Annotated[str, AfterValidator(tidy), Field(min_length=1)]
Id = Annotated[str, AfterValidator(check_id)]
Language = Annotated[str, AfterValidator(check_language)]
Address = Annotated[str, AfterValidator(check_address)]
Color = Annotated[str, AfterValidator(_check_color)]
Percent = Annotated[float, BeforeValidator(_plain_number), Field(ge=0, le=100)]
SampleCount = Annotated[int, Field(ge=1, le=limits.SAMPLES)]
Names = Annotated[tuple[Words, ...], BeforeValidator(as_list)]
Languages = Annotated[tuple[Language, ...], BeforeValidator(as_list), Field(min_length=1)]
Text = Annotated[dict[Language, Words], BeforeValidator(_by_language), Field(min_length=1)]
Country = Annotated[Words, AfterValidator(_check_country)]
PromptText = Annotated[
    dict[Language, Annotated[str, AfterValidator(_as_sent)]], BeforeValidator(_by_language)
]
Options = Annotated[tuple[Words, ...], Field(min_length=2, max_length=limits.OPTIONS)]
ScaleOptions = Annotated[dict[Language, Options], BeforeValidator(_by_language), Field(min_length=1)]


class Section(BaseModel):
    """A block of a content file. A key left empty takes its default; an unknown key is an error."""

    model_config = ConfigDict(frozen=True, defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _known_keys(cls, value: Any, info: ValidationInfo) -> Any:
        if not isinstance(value, dict):
            return {} if value is None else value
        keys = [field.alias or name for name, field in cls.model_fields.items()]
        known = {}
        for key, item in value.items():
            name = key.lower()
            if (name not in keys or name in known) and info.context:
                # Noted rather than raised, so that one pass finds the other problems too.
                remedy = "It is given twice." if name in known else suggest(key, keys)
                info.context.note(value, key, f'unknown key "{key}". {remedy}')
                name = closest(key, set(keys) - value.keys(), 0.8) or ""
            if item is not None:
                known[name] = item
        return known
