"""A YAML file read into a pydantic model, with the line of every value kept for error messages."""

import re
from collections.abc import Collection, Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import reduce
from math import inf
from operator import getitem
from pathlib import Path
from typing import Any, TypeVar

import yaml
from pydantic import BaseModel, ValidationError

from valkompass import limits
from valkompass.errors import Problem, UserError, unknown_name, user_error
from valkompass.study.text import read_text

Model = TypeVar("Model", bound=BaseModel)
# Text copied from a web page has non-breaking spaces where YAML needs ordinary ones.
PASTED_SPACE = re.compile("^[- \u00a0]+|[:,][ \u00a0]+", re.MULTILINE)
LINE_BREAK = re.compile("\r\n|[\n\r\x85\u2028\u2029]")  # as YAML counts lines
COLOR_AS_COMMENT = re.compile(r"\s+(#(?:[0-9a-f]{6}|[0-9a-f]{3}))\s*(?:#.*)?$", re.IGNORECASE)
TEXT_AS_COMMENT = re.compile(r"\s+(#[^\s#].*)")
TOO_MANY = f"over the limit of {limits.YAML_VALUES:,} values, counting aliases. Use fewer."
TOO_DEEP = f"nested deeper than the limit of {limits.YAML_DEPTH} levels. Flatten it."
KeyPath = tuple[str | int, ...]


@dataclass
class YamlFile:
    """Every scalar stays text until the model says otherwise, so `no` is Norwegian and `4.10` an id."""

    path: Path
    lines: dict[KeyPath, int] = field(default_factory=dict)
    problems: list[Problem] = field(default_factory=list)
    _places: dict[int, KeyPath] = field(default_factory=dict)  # of each block that was read, by identity

    def read(self) -> Any:
        text = PASTED_SPACE.sub(lambda found: found[0].replace("\u00a0", " "), read_text(self.path))
        try:
            self._check_shape(text)
            root = yaml.compose(text, yaml.CSafeLoader)
            return {} if root is None else self._plain(root, ())
        except yaml.YAMLError as error:
            mark = getattr(error, "problem_mark", None)
            if "maximum" in str(error) and mark:  # the parser's own, higher limit on nesting
                raise self._error(TOO_DEEP, mark) from None
            opened = getattr(error, "context_mark", None)
            cause = getattr(error, "problem", None) or getattr(error, "reason", error)
            start = f" (in what starts on line {opened.line + 1})" if opened else ""
            remedy = "Indent with spaces, close every bracket, and put quotes around text that holds a colon."
            raise self._error(f"broken YAML: {cause}{start}. {remedy}", mark) from None

    def parse(self, model: type[Model]) -> Model | None:
        """None if the file cannot be used at all. Either way, see `problems`."""
        try:
            values = self.read()
            return model.model_validate(values, context=self)
        except UserError as error:
            self.problems += error.problems
            return None
        except ValidationError as error:
            for fault in error.errors():
                self.report(fault["loc"], _explain(fault["type"], fault["msg"], fault["input"]))
                _drop(values, fault["loc"])
        # Without its faulty values the file may still let the other files be checked.
        try:
            return model.model_validate(values, context=YamlFile(self.path))
        except ValidationError:
            return None

    def report(self, key_path: KeyPath, message: str) -> None:
        self.problems.append(self.problem(key_path, message))

    def note(self, block: dict[str, Any], key: str, message: str) -> None:
        self.report((*self._places.get(id(block), ()), key), message)

    def check_known(self, key_path: KeyPath, kind: str, names: Iterable[str], known: Collection[str]) -> None:
        for name in (name for name in names if name not in known):
            self.report(key_path, unknown_name(kind, name, known))

    def problem(self, key_path: KeyPath, message: str) -> Problem:
        nearest = key_path
        while nearest and nearest not in self.lines:
            nearest = nearest[:-1]
        keys = ".".join(key for key in key_path if isinstance(key, str) and key not in ("", "[key]"))
        return Problem(
            message, self.path, f"line {self.lines.get(nearest, 1)}" + (f" ({keys})" if keys else "")
        )

    def _check_shape(self, text: str) -> None:
        # On the event stream, since composing recurses.
        depth, lines = 0, LINE_BREAK.split(text)
        for count, event in enumerate(yaml.parse(text, yaml.CSafeLoader)):
            depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
            self._check_limits(depth, count, event.start_mark)
            if isinstance(event, yaml.ScalarEvent) and not event.style:
                self._check_whole(event.value, event.end_mark, lines)

    def _check_whole(self, value: str, end: Any, lines: list[str]) -> None:
        """In `text: See question #1` and `color: #c00`, YAML takes the end of the value for a comment."""
        line = lines[end.line] if end.line < len(lines) else ""  # matched in place, as it can be very long
        lost = TEXT_AS_COMMENT.match(line, end.column)
        is_color = not value and COLOR_AS_COMMENT.match(line, end.column)
        if lost and (" " in value or lost[1][1].isdigit() or is_color):
            remedy = "Put quotes around the whole value, or a space after the # if it is a comment."
            raise self._error(f'"{lost[1]}" would be lost, since # starts a comment. {remedy}', end)

    def _error(self, message: str, mark: Any) -> UserError:
        return user_error(message, self.path, f"line {mark.line + 1}" if mark else None)

    def _check_limits(self, depth: int, values: int, mark: Any) -> None:
        if depth > limits.YAML_DEPTH or values > limits.YAML_VALUES:
            raise self._error(TOO_DEEP if depth > limits.YAML_DEPTH else TOO_MANY, mark)

    def _plain(self, node: yaml.Node, key_path: KeyPath) -> Any:
        self._check_limits(len(key_path), len(self.lines), node.start_mark)  # again, with aliases expanded
        self.lines.setdefault(key_path, node.start_mark.line + 1)
        if isinstance(node, yaml.SequenceNode):
            return [self._plain(item, (*key_path, index)) for index, item in enumerate(node.value)]
        if isinstance(node, yaml.MappingNode):
            return self._mapping(node, key_path)
        in_list = bool(key_path) and isinstance(key_path[-1], int)  # where "null" is an option or a name
        return None if node.tag.endswith(":null") and not (in_list and node.value) else node.value

    def _mapping(self, node: yaml.MappingNode, key_path: KeyPath) -> dict[str, Any]:
        own: dict[str, Any] = {}
        for key_node, value in node.value:
            key, mark = key_node.value, key_node.start_mark
            if not isinstance(key, str):
                raise self._error("a key must be plain text. Put quotes around it.", mark)
            if key in own:
                first = self.lines[*key_path, key]
                raise self._error(f'"{key}" is already given on line {first}. Remove or rename one.', mark)
            self.lines[*key_path, key] = mark.line + 1
            own[key] = self._plain(value, (*key_path, key))
        merged = own.pop("<<", [])
        for base in merged if isinstance(merged, list) else [merged]:
            if not isinstance(base, dict):
                raise UserError(self.problem((*key_path, "<<"), "only keys and values can be merged."))
            own = base | own
        self._places[id(own)] = key_path
        return own


def one_line(value: object) -> str:
    """As YAML that can stand inside a line of a file, with quotes only where they are needed."""
    listed = yaml.safe_dump([value], default_flow_style=True, allow_unicode=True, sort_keys=False, width=inf)
    return listed.strip()[1:-1]


def _drop(values: Any, key_path: KeyPath) -> None:
    *parents, key = key_path or ("",)
    with suppress(LookupError, TypeError):
        block = reduce(getitem, parents, values)
        if isinstance(block[key], str) and isinstance(block, dict):
            del block[key]


def _explain(kind: str, message: str, given: object) -> str:
    if kind == "missing":
        return "this key is required. Add it."
    if kind in ("model_type", "dict_type"):
        return "expected keys and values, as in `key: value`."
    if kind in ("tuple_type", "list_type"):
        return "expected a list, as in `[one, two]`."
    if kind == "value_error":
        return message.removeprefix("Value error, ")
    shown = f', not "{given}"' if isinstance(given, str) else ""
    return f"{message.replace('Input should', 'the value should')}{shown}."
