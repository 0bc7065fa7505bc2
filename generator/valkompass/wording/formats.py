"""Numbers, dates, lists and plurals as one language writes them."""

import datetime
import sys
from collections.abc import Iterable
from decimal import ROUND_HALF_UP, Decimal
from functools import cache

from babel import Locale
from babel.dates import format_date, format_interval
from babel.lists import format_list
from babel.numbers import format_decimal

from valkompass.stats.results import LINE_LEVEL, PARTY_LEVEL, SIGNIFICANCE

SMALLEST_P_SHOWN = 0.0001
LONGEST_ODDS = 12  # digits
RAISED = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")


class Formats:
    def __init__(self, locale: Locale) -> None:
        self.locale = locale
        self._decimal = cache(self._format)

    def _format(self, value: float, fewest: int, most: int) -> str:
        # Halves round up, as readers expect, once the float's own error is out of the way.
        rounded = Decimal(f"{value:.10f}").quantize(Decimal(10) ** -most, ROUND_HALF_UP)
        pattern = "#,##0" + ("." + "0" * fewest + "#" * (most - fewest) if most else "")
        return format_decimal(rounded + 0, pattern, self.locale).replace("-", "−")

    def number(self, value: float, decimals: int = 1) -> str:
        return self._decimal(value, decimals, decimals)

    def amount(self, value: float) -> str:
        """A count, which a shared tie can make fractional."""
        return self._decimal(value, 0, 2)

    def signed(self, value: float, decimals: int = 1) -> str:
        shown = self.number(value, decimals)
        return "+" + shown if value > 0 and shown != self.number(0, decimals) else shown

    def percent(self, value: float, decimals: int = 1) -> str:
        # "100%" and "0%" say all and none, so they are never the result of rounding.
        to_edge = min(abs(value), abs(100 - value))
        while decimals < 6 and 1e-9 < to_edge <= 0.5 * 10**-decimals:
            decimals += 1
        if to_edge <= 1e-9:
            decimals = 0
        pattern = self.locale.percent_formats[None]
        return f"{pattern.prefix[0]}{self.number(value, decimals)}{pattern.suffix[0]}"

    def p_value(self, p: float) -> str:
        if p < SMALLEST_P_SHOWN:
            return f"<\u00a0{self.number(SMALLEST_P_SHOWN, 4)}"
        # Rounding must not carry a value across the threshold.
        near_threshold = any(abs(p - level) < 0.001 for level in (SIGNIFICANCE, LINE_LEVEL, PARTY_LEVEL))
        return self._decimal(p, 2, 4 if p < 0.01 or near_threshold else 3 if p < 0.1 else 2)

    def p(self, p: float) -> str:
        return f"p\u00a0{'' if p < SMALLEST_P_SHOWN else '= '}{self.p_value(p)}".replace(" ", "\u00a0")

    def one_in(self, p: float) -> str:
        """The n of "one in n", to two digits. Beyond the billions it is a power of ten."""
        if p < sys.float_info.min:
            return f">\u00a010{str(-sys.float_info.min_10_exp).translate(RAISED)}"
        odds = f"{1 / p:.1e}"
        digits, power = odds.split("e")
        if int(power) < LONGEST_ODDS:
            return format_decimal(Decimal(odds), "#,##0.#", self.locale)
        return f"{self.number(float(digits))}\u00a0×\u00a010{str(int(power)).translate(RAISED)}"

    def date(self, day: str | datetime.date) -> str:
        return format_date(_day(day), "long", self.locale)

    def period(self, first: str, last: str) -> str:
        if _day(first) == _day(last):
            return self.date(first)
        return format_interval(_day(first), _day(last), "yMMMMd", locale=self.locale)

    def language_name(self, code: str) -> str:
        return str(self.locale.languages.get(code.partition("-")[0], code))

    def country(self, code: str) -> str:
        return str(self.locale.territories.get(code, code))

    @staticmethod
    def upper_first(text: str) -> str:
        return text[:1].upper() + text[1:]

    def listed(self, items: Iterable[str]) -> str:
        return format_list(list(items), locale=self.locale)

    def plural(self, count: float, one: str, other: str, **forms: str) -> str:
        """Languages with more forms name them as CLDR does: zero, two, few, many."""
        category = self.locale.plural_form(int(count) if count == int(count) else round(count, 2))
        return (forms | {"one": one}).get(category, other)

    def count(self, count: float, one: str, other: str, **forms: str) -> str:
        return f"{self.amount(count)}\u00a0{self.plural(count, one, other, **forms)}"


def _day(day: str | datetime.date) -> datetime.date:
    return datetime.date.fromisoformat(day[:10]) if isinstance(day, str) else day
