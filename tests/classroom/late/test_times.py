from datetime import datetime, timedelta, timezone

import pytest

from grader.classroom.late.options import LateOptions
from grader.classroom.late.times import order_in, parse_time
from grader.classroom.store.records import LatePolicy, Rate
from grader.errors import GraderError


def test_one_moment_in_many_spellings():
    spellings = [
        *("2026-09-14 21:05", "2026-09-14T21:05:00", "2026/9/14 9:05 pm", "14.09.2026 21:05"),
        *("9/14/26 9:05 PM", "14/09/2026, 21:05", "14-Sep-26 21:05", "Sep 14th, 2026 at 9:05pm"),
        *("Monday, 14 September 2026, 9:05\u202fPM", "lundi 14 septembre 2026, 21:05"),
        *("Montag, 14. September 2026, 21:05", "martes, 14 de septiembre de 2026, 21:05"),
    ]
    assert {parse_time(text) for text in spellings} == {datetime(2026, 9, 14, 21, 5)}
    assert parse_time("2026-09-14 12:05 AM").hour == 0
    assert parse_time("2026-09-14 21:05-05:00").tzinfo == timezone(timedelta(hours=-5))
    assert parse_time("2026-09-14T21:05:00.250Z").tzinfo == timezone.utc


def test_a_deadline_includes_its_minute_or_day():
    for text in ("2026-09-14", "2026-09-14 23:59", "14 Sep 2026"):
        assert parse_time(text, is_deadline=True) == datetime(2026, 9, 14, 23, 59, 59)


def test_the_order_of_day_and_month_is_never_guessed():
    with pytest.raises(GraderError, match="day or the month first"):
        parse_time("03/10/2026 10:00")
    assert parse_time("03/10/2026 10:00", order_in(["25/10/2026"])).month == 10
    assert parse_time("03/10/2026 10:00", order_in(["10/25/2026"])).month == 3
    assert order_in(["25/10/2026", "10/25/2026"]) is None


def test_what_is_no_time_is_refused():
    for text in ("soon", "46297", "202611", "Oct 5 10:00", "2026-02-30", "2026-09-14 21:05 CDT"):
        with pytest.raises(GraderError, match="is not a time"):
            parse_time(text, is_deadline=True)
    with pytest.raises(GraderError, match="no time of day"):
        parse_time("2026-09-14")


def test_options_change_only_what_they_name():
    policy = LateOptions("2,5% per Hour", "15 min", "2026-10-09").laid_over(LatePolicy())
    assert (policy.penalty, policy.grace_seconds) == (Rate(percent=2.5, per="hour"), 900)
    assert LateOptions(cutoff="none").laid_over(policy) == policy.model_copy(
        update={"cutoff": None}
    )
    for wrong in (LateOptions("10"), LateOptions("150%/day"), LateOptions(grace="15")):
        with pytest.raises(GraderError, match="takes"):
            wrong.laid_over(policy)
