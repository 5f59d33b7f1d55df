"""The late policy as it is typed. What is not typed stays as the class has it."""

import re
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from grader.classroom.late.times import parse_time
from grader.classroom.sheets.table import parse_number
from grader.classroom.store.records import LatePolicy, Rate
from grader.errors import GraderError

_NONE = "none"
_RATE = re.compile(r"([0-9.,]+) ?% ?(?:/|per|an?|each) ?(?:(d|day)|h|hr|hour)")
_LENGTH = re.compile(r"([0-9.,]+) ?(m|mins?|minutes?|h|hrs?|hours?|d|days?)")
_SECONDS = {"m": 60, "h": 3600, "d": 86400}
_LONGEST_GRACE = 365 * _SECONDS["d"]


@dataclass(frozen=True)
class LateOptions:
    penalty: str | None = None
    grace: str | None = None
    cutoff: str | None = None
    extensions: Path | None = None
    times: Path | None = None

    def laid_over(self, policy: LatePolicy) -> LatePolicy:
        """All but the sheets, which need the class to be read."""
        changes: dict[str, object] = {}
        if self.penalty is not None:
            changes["penalty"] = _rate(self.penalty)
        if self.grace is not None:
            changes["grace_seconds"] = _seconds(self.grace)
        if self.cutoff is not None:
            is_none = _plain(self.cutoff) == _NONE
            changes["cutoff"] = None if is_none else deadline("--cutoff", self.cutoff)
        return policy.model_copy(update=changes)


def deadline(option: str, text: str) -> datetime:
    try:
        return parse_time(text, is_deadline=True)
    except GraderError:
        raise GraderError(
            f"{option} takes a time such as '2026-09-14 23:59', not '{text}'."
        ) from None


def _plain(text: str) -> str:
    return " ".join(text.casefold().split())


def _rate(text: str) -> Rate | None:
    if _plain(text) in (_NONE, "0", "0%"):
        return None
    found = _RATE.fullmatch(_plain(text))
    percent = parse_number(found[1]) if found else None
    if not found or percent is None or percent > 100:
        raise GraderError(
            "--late-penalty takes up to 100% for each day or hour, such as '10%/day' or "
            f"'2%/hour', or 'none'. '{text}' is not that."
        )
    return Rate(percent=percent, per="day" if found[2] else "hour") if percent else None


def _seconds(text: str) -> int:
    if _plain(text) in (_NONE, "0"):
        return 0
    found = _LENGTH.fullmatch(_plain(text))
    number = parse_number(found[1]) if found else None
    if not found or number is None or number * _SECONDS[found[2][0]] > _LONGEST_GRACE:
        raise GraderError(f"--grace takes a length such as '15m', '2h' or '1d', not '{text}'.")
    return round(number * _SECONDS[found[2][0]])
