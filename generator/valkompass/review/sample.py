"""Which replies an editor is given: the first ones, in one seeded order of all there could be."""

from collections.abc import Container, Iterable
from hashlib import sha256
from itertools import takewhile

SEED = "review"


def in_drawing_order(cases: Iterable[str]) -> list[str]:
    """A case keeps its place whatever is added or renamed, so a larger sample holds every smaller one."""
    return sorted(set(cases), key=lambda case: sha256(f"{SEED} {case}".encode()).digest())


def random_part(cases: Iterable[str], drawn: Container[str]) -> list[str]:
    """Those of `drawn` that are a random sample of these cases.

    A sample says nothing of replies that came after it was drawn, and rows picked by hand are no sample.
    Either leaves a gap in the order, and what follows the first gap is not used.
    """
    return list(takewhile(lambda case: case in drawn, in_drawing_order(cases)))
