"""How late a hand-in is, and what that costs."""

import math
from dataclasses import dataclass
from datetime import datetime, timedelta

from grader.classroom.people.names import counted
from grader.classroom.store.records import Entry, Extension, LatePolicy, Roster
from grader.marking.result import Points, tidy_points

_UNITS = {"day": timedelta(days=1), "hour": timedelta(hours=1), "minute": timedelta(minutes=1)}


@dataclass(frozen=True)
class Deadlines:
    """Times are compared on the clock of `due`, so that a day is a day across summer time."""

    due: datetime | None
    policy: LatePolicy

    def on_clock(self, time: datetime) -> datetime:
        if time.tzinfo:
            named = self.due or self.policy.cutoff
            time = time.astimezone(named.tzinfo if named else None)
        return time.replace(tzinfo=None, microsecond=0)

    def due_with(self, extension: Extension | None) -> datetime | None:
        if self.due is None:
            return None
        return max(map(self.on_clock, (self.due, extension.due if extension else self.due)))

    def cutoff_with(self, extension: Extension | None) -> datetime | None:
        """Work that is on time is never past the cut-off."""
        if self.policy.cutoff is None:
            return None
        ends = [self.on_clock(self.policy.cutoff)]
        if extension:
            ends.append(self.on_clock(extension.cutoff or extension.due))
        if due := self.due_with(extension):
            ends.append(due + self._grace)
        return max(ends)

    def is_past_cutoff(self, time: datetime | None, extension: Extension | None) -> bool:
        cutoff = self.cutoff_with(extension)
        return bool(time and cutoff and self.on_clock(time) > cutoff)

    def overrun(self, time: datetime, extension: Extension | None) -> timedelta:
        """Past the due time and the grace period."""
        due = self.due_with(extension)
        return max(self.on_clock(time) - due - self._grace, timedelta()) if due else timedelta()

    @property
    def _grace(self) -> timedelta:
        return timedelta(seconds=self.policy.grace_seconds)


@dataclass(frozen=True)
class Lateness:
    phrase: str = ""  # '33 hours late'
    cost: Points = 0
    reckoning: str = ""  # of the cost
    doubt: str = ""  # why a person must look at it
    remark: str = ""  # on an attempt that does not count


def lateness_of(entry: Entry, roster: Roster) -> Lateness:
    policy, deadlines = roster.late_policy, Deadlines(roster.due, roster.late_policy)
    doubt, remark = _doubt(entry, deadlines), ""
    if entry.origin and (time := entry.origin.passed_over) and not doubt:
        remark = (
            f"An attempt of {deadlines.on_clock(time):%Y-%m-%d %H:%M} came after the cut-off, "
            "so the last one before the cut-off was marked."
        )
    if not (entry.time and (overrun := deadlines.overrun(entry.time, entry.extension))):
        return Lateness("late" if entry.late else "", doubt=doubt, remark=remark)
    phrase = f"{_length(overrun + timedelta(seconds=policy.grace_seconds))} late"
    if not (rate := policy.penalty):
        return Lateness(phrase, doubt=doubt, remark=remark)
    started, total = math.ceil(overrun / _UNITS[rate.per]), roster.scheme.total
    cost = tidy_points(total * min(100, started * rate.percent) / 100)
    reckoning = f"{counted(started, f'started {rate.per}')} at {rate.percent:g}% of {total}"
    return Lateness(phrase, cost, reckoning, doubt, remark)


def _doubt(entry: Entry, deadlines: Deadlines) -> str:
    if entry.time is None and deadlines.policy.needs_times and entry.late is not False:
        return "The time of this hand-in is not known. Give it with --times."
    if entry.time and deadlines.is_past_cutoff(entry.time, entry.extension):
        return (
            f"Handed in at {deadlines.on_clock(entry.time):%Y-%m-%d %H:%M}, after the cut-off, "
            "and the download has no earlier program."
        )
    passed_over = entry.origin.passed_over if entry.origin else None
    if passed_over and not deadlines.is_past_cutoff(passed_over, entry.extension):
        return "A later attempt is no longer past the cut-off. Give its download to `grader batch`."
    return ""


def _length(span: timedelta) -> str:
    if span >= timedelta(days=3):
        hours = span.seconds // 3600
        return counted(span.days, "day") + (f" and {counted(hours, 'hour')}" if hours else "")
    if span >= timedelta(hours=2):
        return counted(span // _UNITS["hour"], "hour")
    return counted(math.ceil(span / _UNITS["minute"]), "minute")
