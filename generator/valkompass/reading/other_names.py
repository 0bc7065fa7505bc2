"""Reading a reply that may call an option by another name than its label."""

from collections.abc import Callable

from valkompass.json_text import json_value
from valkompass.reading.markup import without_markup
from valkompass.reading.mentions import find_mentions, plain, plain_labels
from valkompass.reading.options import Labels, Verdict, find_option


def read_by_any_name(
    read: Callable[[Labels], Verdict], text: str, options: Labels, other_names: tuple[Labels, ...]
) -> Verdict:
    """`read` reads the text against some labels. `other_names` has those of each option."""
    names = [(label, *others) for label, others in zip(options, other_names, strict=True)]
    used = _names_in(text, tuple(name for own in names for name in own))
    if used <= set(options):
        return read(options)
    # The name that the reply uses takes its option's place, so that "3) AGREE" is still the third.
    placed = tuple(next((name for name in own if name in used), own[0]) for own in names)
    spare = [(name, at) for at, own in enumerate(names) for name in own if name not in placed]
    if used == set(placed):
        spare = []  # it may list the whole scale, which is only recognised without further labels
    status, choice = read((*placed, *(name for name, _ in spare)))
    places = [*range(len(options)), *(at for _, at in spare)]
    return status, None if choice is None else places[choice]


def _names_in(text: str, names: Labels) -> set[str]:
    said = without_markup(text)
    if (whole := find_option(said, names)) is not None:
        return {names[whole]}
    value = json_value(said)  # whose letters may be escaped
    labels = plain_labels(names)
    found = {mention.label for mention in find_mentions(plain(said if value is None else str(value)), labels)}
    return {name for name, label in zip(names, labels, strict=True) if label in found}
