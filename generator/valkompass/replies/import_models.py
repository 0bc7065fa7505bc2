"""Declaring in models.yaml the models that an import finds, and leaving the rest of that file as it is."""

import re
from collections.abc import Collection, Sequence
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Any

import yaml

from valkompass import limits
from valkompass.errors import user_error
from valkompass.study.fields import check_id
from valkompass.study.text import fold, read_text
from valkompass.study.yaml_file import one_line

KEY = "configurations"
Declaration = dict[str, str]  # the keys of one configuration


def declaration(model: str, taken: Collection[str]) -> Declaration:
    """For a model as a log names it, such as openai/gpt-5.5. Raises ValueError if no id can be made of it."""
    name = model.rstrip("/").rpartition("/")[2]
    if fold(name) in map(fold, taken):
        name = model
    stem = re.sub(r"[^\w.]+", "-", name.lower())[: limits.ID_LENGTH // 2].strip("-.")
    ids = (stem if number == 1 else f"{stem}-{number}" for number in count(1))
    id_ = check_id(next(id_ for id_ in ids if id_ not in map(fold, taken)))
    return {"id": id_} | {key: value for key, value in (("name", name), ("model", model)) if value != id_}


def with_declarations(path: Path, added: Sequence[Declaration]) -> str:
    """The text of models.yaml, with more configurations."""
    text = read_text(path) if path.exists() else ""
    with suppress(yaml.YAMLError):
        before = _values(text)
        expected = before | {KEY: [*(before.get(KEY) or ()), *added]}
        if len(expected[KEY]) > limits.CONFIGURATIONS:
            message = f"this would pass the limit of {limits.CONFIGURATIONS:,} configurations."
            raise user_error(f"{message} Check which column names the models.", path)
        changed = _inserted(text, [one_line(own) for own in added])
        if _values(changed) == expected:
            return changed
    lines = "".join(f"\n  - {one_line(own)}" for own in added)
    raise user_error(
        f"the models cannot be added to a file of this layout. Add them to `{KEY}`:{lines}", path
    )


def _values(text: str) -> dict[str, Any]:
    return yaml.load(text, yaml.BaseLoader) or {}


def _inserted(text: str, entries: list[str]) -> str:
    root = yaml.compose(text, yaml.BaseLoader)
    fields = root.value if root else []
    listed = next((value for key, value in fields if key.value == KEY), None)
    if listed is not None and getattr(listed, "flow_style", False):
        at = listed.value[-1].end_mark.index if listed.value else listed.start_mark.index + 1
        return f"{text[:at]}{', ' if listed.value else ''}{', '.join(entries)}{text[at:]}"
    line_end = "\r\n" if "\r\n" in text else "\n"
    if text and not text.endswith("\n"):
        text += line_end
    indent = listed.start_mark.column if isinstance(listed, yaml.SequenceNode) else 2
    lines = "".join(f"{' ' * indent}- {entry}{line_end}" for entry in entries)
    if listed is None:
        return f"{text}{KEY}:{line_end}{lines}"
    # Before the next key and its comments, or else at the end.
    following = [key.start_mark.index for key, _ in fields if key.start_mark.index > listed.start_mark.index]
    at = len(re.sub(r"(?m)(?:^(?:#.*|\r?)\n)+\Z", "", text[: following[0]] if following else text))
    return text[:at] + lines + text[at:]
