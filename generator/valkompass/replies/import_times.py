"""Times as people and programs write them."""

import re
import warnings
from collections.abc import Iterable
from contextlib import suppress
from datetime import UTC, datetime
from functools import cached_property
from typing import Literal

from valkompass.plain_text import printable
from valkompass.replies.import_columns import BadCell
from valkompass.replies.record import timestamp
from valkompass.study.text import tidy

DateOrder = Literal["day-first", "month-first"]
MONTHS = 12
UNIX_TIME = re.compile(r"\d{10}(\.\d+)?|\d{13}")  # in seconds or milliseconds
# With dashes and a short year, as in 26-07-14, the year could be the first or the last.
YEAR_LAST = re.compile(r"(?<![\d:./-])(\d\d?) ?([./]|-(?=\d\d?-\d{4})) ?(\d\d?) ?\2 ?(?:\d{4}|\d\d)(?!\d)")
YEAR_FIRST = re.compile(r"\d{4}([./-])\d\d?\1\d\d?")
MONTH = re.compile(r"jan|feb|ma[ry]|apr|ju[nl]|aug|sep|oct|nov|dec", re.IGNORECASE)
CLOCK = re.compile(r"\d\d?:\d\d\S*( ?[-+][\d:]+)?")


class Times:
    """The time column of one file."""

    def __init__(self, column: Iterable[str], order: DateOrder | None, languages: Iterable[str]) -> None:
        """`column` has all of its cells, and is only read if it must tell the day from the month."""
        self._column, self._given_order, self._languages = column, order, list(languages)

    def read(self, cell: str) -> str | None:
        if not (text := tidy(cell)):
            return None
        with suppress(OverflowError):
            if moment := _machine_time(text) or self._written_time(text):
                return timestamp(moment if moment.tzinfo else moment.replace(tzinfo=UTC))
        remedy = "Write it as 2026-07-01 or 2026-07-01T12:00:00Z."
        raise BadCell(f'the time "{printable(text, 40)}" is unclear. {remedy}')

    def _written_time(self, text: str) -> datetime | None:
        import pandas as pd  # slow to import, and logs have no need of it

        text = re.sub(r"[^\W\d]{3,}", lambda word: self._month_names.get(word[0].lower(), word[0]), text)
        # pandas would take GMT+2 for two hours behind.
        text = re.sub(r" ?\b(?:UTC|GMT)([-+])(\d\d?):?(\d\d)?\b", _as_offset, text)
        text = re.sub(r"\b(?:kl|um|Uhr)\b\.?", " ", text)
        year_last = YEAR_LAST.search(text)
        if not (year_last or YEAR_FIRST.match(text) or _names_day_month_and_year(text)):
            return None  # pandas would fill in what is missing
        day_first = year_last is not None and self._is_day_first(year_last)
        with suppress(ValueError), warnings.catch_warnings(action="ignore"):
            moment = pd.to_datetime(text, format="mixed", dayfirst=day_first).to_pydatetime()
            # It swaps the day and the month where the date is otherwise impossible.
            if not year_last or moment.day == int(year_last[1 if day_first else 3]):
                return moment
        return None

    def _is_day_first(self, date: re.Match[str]) -> bool:
        orders = {self._given_order} if self._given_order else self._orders_shown
        if len(orders) == 1:
            return "day-first" in orders
        if orders:
            raise BadCell("the times mix day-first and month-first dates. Write them all in one way.")
        if int(date[1]) == int(date[3]):
            return True
        raise BadCell(
            "the date is unclear, as every date in the column could be day-first or month-first. "
            "Add --dates day-first or --dates month-first."
        )

    @cached_property
    def _orders_shown(self) -> set[str]:
        dates = {(int(date[1]), int(date[3])) for cell in self._column if (date := YEAR_LAST.search(cell))}
        day_first = {"day-first" for first, _ in dates if first > MONTHS}
        return day_first | {"month-first" for _, second in dates if second > MONTHS}

    @cached_property
    def _month_names(self) -> dict[str, str]:
        """From the study's languages to English, which pandas reads."""
        from babel import localedata
        from babel.dates import get_month_names

        english = get_month_names("abbreviated", locale="en")
        codes = filter(localedata.exists, (language.partition("-")[0] for language in self._languages))
        return {
            name.rstrip(".").lower(): english[number]
            for code in codes
            for width in ("wide", "abbreviated")
            for number, name in get_month_names(width, locale=code).items()
        }


def _as_offset(zone: re.Match[str]) -> str:
    sign, hours, minutes = zone.groups("00")
    return f" {sign}{hours:0>2}{minutes}"


def _machine_time(text: str) -> datetime | None:
    with suppress(ValueError):
        if UNIX_TIME.fullmatch(text):
            return datetime.fromtimestamp(float(text) / (1000 if float(text) > 1e11 else 1), UTC)
        return datetime.fromisoformat(text.removesuffix(" UTC"))
    return None


def _names_day_month_and_year(text: str) -> bool:
    date = CLOCK.sub(" ", text)
    lengths = sorted(map(len, re.findall(r"\d+", date)))
    return lengths in ([1, 4], [2, 4]) and MONTH.search(date) is not None
