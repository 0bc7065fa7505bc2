"""What the author says about a publisher's table, and what remains to be asked."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Literal

from valkompass.errors import Problem, UserError


@dataclass(frozen=True)
class Choices:
    columns: Sequence[tuple[str, str]] = ()  # a role, and the file's column
    scales: Sequence[str] = ()  # as typed
    no_answers: Sequence[str] = ()
    language: str | None = None
    sheet: str | None = None


@dataclass(frozen=True)
class Unknown:
    """Something that the file does not tell, and that one of the choices does."""

    question: str
    choice: Literal["columns", "scales", "language", "sheet"]
    suggestion: str | None = None
    role: str = ""  # of the column

    def answered(self, choices: Choices, answer: str) -> Choices:
        others = [(role, name) for role, name in choices.columns if role != self.role]
        values: dict[str, Any] = {"columns": [*others, (self.role, answer)], "scales": [answer]}
        return replace(choices, **{self.choice: values.get(self.choice, answer)})


class Unknowns(UserError):
    def __init__(self, file: Path, *unknowns: Unknown) -> None:
        super().__init__(*(Problem(f"{one.question} Say so with `{one.choice}`.", file) for one in unknowns))
        self.unknowns = unknowns
