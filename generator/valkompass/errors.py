"""Errors that the user can put right, shown without a traceback."""

from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches
from pathlib import Path

MOST_LISTED = 12


@dataclass(frozen=True)
class Problem:
    """One fault. The message gives both the cause and the remedy."""

    message: str
    file: Path | str | None = None
    place: str | None = None

    def __str__(self) -> str:
        where = ", ".join(str(part) for part in (self.file, self.place) if part)
        return f"{where}: {self.message}" if where else self.message


class UserError(Exception):
    def __init__(self, *problems: Problem) -> None:
        super().__init__(*problems)
        self.problems = problems

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


def refuse(message: str, file: Path | str | None = None, place: str | None = None) -> UserError:
    return UserError(Problem(message, file, place))


def describe_os_error(error: OSError) -> Problem:
    return Problem(
        f"{error.strerror or error}. Check the path, its permissions and the free space.", error.filename
    )


def suggest(name: str, known: Iterable[str]) -> str:
    """The remedy for an unknown name: the one that was probably meant, or else the choices."""
    by_lower_case = {choice.lower(): choice for choice in known}
    if close := get_close_matches(name.lower(), by_lower_case, n=1):
        return f'Did you mean "{by_lower_case[close[0]]}"?'
    if not by_lower_case:
        return "None is declared yet: add it first."
    choices = list(by_lower_case.values())
    return f"Use one of: {', '.join(choices[:MOST_LISTED])}{', …' if len(choices) > MOST_LISTED else '.'}"
