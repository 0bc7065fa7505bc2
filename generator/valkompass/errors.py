"""Errors that the user can put right, shown without a traceback."""

from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass
from difflib import get_close_matches
from pathlib import Path

MOST_LISTED = 12
LONGEST_COMPARED = 200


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


def user_error(message: str, file: Path | str | None = None, place: str | None = None) -> UserError:
    return UserError(Problem(message, file, place))


def checked(check: Callable[[str], str], text: str, option: str | None = None) -> str:
    """For a value that no file holds. `check` raises a ValueError with the cause and the remedy."""
    try:
        return check(text)
    except ValueError as error:
        raise user_error(str(error), place=option) from None


def describe_os_error(error: OSError) -> Problem:
    return Problem(
        f"{error.strerror or error}. Check the path, its permissions and the free space.", error.filename
    )


def closest(name: str, known: Iterable[str], likeness: float = 0.6) -> str | None:
    by_lower_case = {choice.lower(): choice for choice in known}
    close = get_close_matches(name.lower()[:LONGEST_COMPARED], by_lower_case, 1, likeness)
    return by_lower_case[close[0]] if close else None


def unknown_name(kind: str, name: str, known: Iterable[str]) -> str:
    return f'unknown {kind} "{name}". {suggest(name, known)}'


def check_known(kind: str, name: str, known: Collection[str], option: str | None = None) -> None:
    """For a name that no file holds."""
    if name not in known:
        raise user_error(unknown_name(kind, name, known), place=option)


def suggest(name: str, known: Iterable[str]) -> str:
    """The remedy for an unknown name: the one that was probably meant, or else the choices."""
    choices = list(known)
    if meant := closest(name, choices):
        return f'Did you mean "{meant}"?'
    if not choices:
        return "None is declared yet: add it first."
    return f"Use one of: {', '.join(choices[:MOST_LISTED])}{', …' if len(choices) > MOST_LISTED else '.'}"
