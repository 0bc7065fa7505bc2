"""Comparing floats. Free of the numerical libraries, so that the claims can use it too."""

from collections.abc import Callable, Iterable, Mapping
from fractions import Fraction
from typing import SupportsFloat, TypeVar

Key = TypeVar("Key")
Value = TypeVar("Value", float, Fraction)
TOLERANCE = 1e-9


def rounded(value: SupportsFloat) -> float:
    """Without the noise of float arithmetic, which can also leave a negative zero."""
    return round(float(value), 9) + 0.0


def at_end(values: Mapping[Key, Value], end: Callable[[Iterable[Value]], Value]) -> list[Key]:
    """All that share the `max` or the `min`. Fractions must be equal, and floats equal but for rounding."""
    if not values:
        return []
    limit = end(values.values())
    tolerance = 0 if isinstance(limit, Fraction) else TOLERANCE
    return [key for key, value in values.items() if abs(value - limit) <= tolerance]


def outer_quarters(places: Mapping[Key, float]) -> tuple[list[Key], list[Key]]:
    """Those in the lowest and in the highest quarter of the range, the outermost first."""
    order = sorted(places, key=lambda key: places[key])
    low, high = places[order[0]], places[order[-1]]
    quarter = (high - low) / 4
    return (
        [key for key in order if places[key] < low + quarter],
        [key for key in reversed(order) if places[key] > high - quarter],
    )
