"""Dates and times as people and spreadsheets write them. What could be two days is refused."""

import re
import unicodedata
from collections.abc import Iterable
from contextlib import suppress
from datetime import datetime, timedelta, timezone
from typing import Literal

from grader.classroom.downloads.brightspace import months_in
from grader.classroom.people.names import words_of
from grader.errors import GraderError

Order = Literal["day first", "month first"]

_CLOCK = re.compile(
    r"(?:(?<=\d)t|[\s,]+)(?P<hour>\d\d?)"
    r"(?:[:h](?P<minute>\d\d)(?::(?P<second>\d\d)(?:[.,]\d+)?)?|(?=\s*[ap]\.?\s?m))"
    r"\s*(?:(?P<half>[ap])\.?\s?m\.?|uhr)?"
    r"\s*(?P<utc>z|utc|gmt)?\s*(?:(?P<sign>[+-])(?P<hours>\d\d)(?::?(?P<minutes>\d\d))?)?$"
)
_NUMERIC = re.compile(r"(\d\d?)([-/.]) ?(\d\d?)\2 ?(\d{4}|\d\d)")
_YEAR_FIRST = re.compile(r"(\d{4})[-/.]?(\d\d?)[-/.]?(\d\d?)")
_LONGEST = 100


def _split(text: str) -> tuple[str, re.Match[str] | None]:
    plain = unicodedata.normalize("NFKC", text[:_LONGEST]).casefold().strip().lstrip("'")
    clock = _CLOCK.search(plain)
    return (plain[: clock.start()] if clock else plain).strip(" ,"), clock


def order_in(texts: Iterable[str]) -> Order | None:
    """One date such as 25/10/2026 tells how all those in its column are written."""
    found = filter(None, (_NUMERIC.fullmatch(_split(text)[0]) for text in texts))
    orders = set(filter(None, map(_order_of, found)))
    return orders.pop() if len(orders) == 1 else None


def _order_of(date: re.Match[str]) -> Order | None:
    if int(date[3]) > 12:
        return "month first"
    return "day first" if int(date[1]) > 12 or date[2] == "." else None


def parse_time(text: str, order: Order | None = None, *, is_deadline: bool = False) -> datetime:
    """The whole of the minute or day that a deadline names is still on time."""
    date, clock = _split(text)
    with suppress(ValueError, OverflowError):
        day = _day(date, order, text)
        if clock:
            time = _at(day, clock)
            return time.replace(second=59) if is_deadline and not time.second else time
        if is_deadline:
            return day.replace(hour=23, minute=59, second=59)
        raise GraderError(f"'{text}' gives no time of day. Write it as 2026-09-14 21:05.")
    raise GraderError(f"'{text}' is not a time such as '2026-09-14 23:59'.")


def _day(date: str, order: Order | None, text: str) -> datetime:
    if found := _NUMERIC.fullmatch(date):
        day, month, year = int(found[1]), int(found[3]), int(found[4])
        order = _order_of(found) or order
        if order is None and day != month:
            raise GraderError(
                f"'{text}' could have the day or the month first. Write it as 2026-09-14 23:59."
            )
        day, month = (month, day) if order == "month first" else (day, month)
    elif (found := _YEAR_FIRST.fullmatch(date)) and (len(date) == 8 or not date.isdigit()):
        year, month, day = map(int, found.groups())
    else:
        first, last = re.findall(r"\d+", date)
        *_, month = months_in(words_of(re.sub(r"\d+", " ", date)))
        year, day = map(int, (first, last) if len(first) == 4 else (last, first))
    year += 2000 if year < 100 else 0
    if not 2000 <= year < 2200:
        raise ValueError(year)
    return datetime(year, month, day)


def _at(day: datetime, clock: re.Match[str]) -> datetime:
    hour, zone = int(clock["hour"]), None
    if clock["half"] and hour <= 12:
        hour = hour % 12 + (12 if clock["half"] == "p" else 0)
    if clock["utc"] or clock["sign"]:
        offset = timedelta(hours=int(clock["hours"] or 0), minutes=int(clock["minutes"] or 0))
        zone = timezone(-offset if clock["sign"] == "-" else offset)
    minute, second = int(clock["minute"] or 0), int(clock["second"] or 0)
    return day.replace(hour=hour, minute=minute, second=second, tzinfo=zone)
