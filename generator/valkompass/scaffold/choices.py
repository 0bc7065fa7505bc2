"""What the author says about a publisher's table, and what remains to be asked."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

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
    """Something that the file does not tell, and that an option of `new` does."""

    question: str
    option: str
    placeholder: str
    suggestion: str | None = None
    role: str | None = None  # for --column

    def answered(self, choices: Choices, answer: str) -> Choices:
        if self.role:
            others = [(role, name) for role, name in choices.columns if role != self.role]
            return replace(choices, columns=[*others, (self.role, answer)])
        if self.option == "--scale":
            return replace(choices, scales=[answer])
        return (
            replace(choices, sheet=answer) if self.option == "--sheet" else replace(choices, language=answer)
        )

    def arguments(self) -> list[str]:
        value = self.suggestion or self.placeholder
        return [self.option, f"{self.role}={value}" if self.role else value]


class Unknowns(UserError):
    def __init__(self, *unknowns: Unknown) -> None:
        super().__init__(*(Problem(unknown.question) for unknown in unknowns))
        self.unknowns = unknowns
