"""A marker waives a late penalty."""

from datetime import datetime

import pytest
from playwright.sync_api import expect

from grader.classroom.store.folder import ClassFolder
from grader.classroom.store.records import LatePolicy, Rate, Student
from grader.cli.classroom import review_steps
from grader.errors import GraderError
from tests.classroom.markers import change_entry, change_roster, feedback, standing
from tests.classroom.review.browsing import click
from tests.classroom.support import scores


def set_policy(out, **more):
    policy = LatePolicy(penalty=Rate(percent=10, per="day"), **more)
    changes = {"due": datetime(2026, 10, 2, 23, 59), "late_policy": policy}
    change_roster(out, lambda roster: roster.model_copy(update=changes))


@pytest.fixture(autouse=True)
def ann_is_late(out):
    set_policy(out)
    for student in ("ann", "bob", "cy", "di"):
        time = datetime(2026, 10, 4 if student == "ann" else 1, 9)
        change_entry(out, student, time=time, late=student == "ann")


def ann(out):
    found = standing(out, "ann")
    return found.penalty, bool(found.doubts)


def test_a_waiver_is_given_and_undone(page, address, out):
    page.goto(f"{address}class")
    expect(page.get_by_role("row", name="ann")).to_contain_text("33 hours late: 7 less 2.")
    page.get_by_role("link", name="ann").click()
    page.get_by_text("33 hours late: 2 points off").click()
    page.get_by_label("Reason").fill("In hospital")
    click(page, "Waive the late penalty")
    assert scores(out)["ann"] == "7"
    assert "was waived" in feedback(out, "ann") and "hospital" not in feedback(out, "ann")
    click(page, "Undo")
    assert scores(out)["ann"] == "5"


def test_a_waiver_is_for_one_hand_in(kim, out):
    old = kim.tab("ann")
    kim.tab("ann").send("waiver", action="waive")
    change_entry(out, "ann", digest="another")
    assert ann(out) == (2, True) and "since a person waived" in kim.open().text
    assert old.send("waiver", action="waive").status == 400
    kim.tab("ann").send("waiver", action="withdraw")
    assert ann(out) == (2, False)


def test_two_markers_agree_or_are_in_dispute(kim, zoe, out):
    first, second, third = kim.tab("ann"), zoe.tab("ann"), zoe.tab("ann")
    first.send("waiver", action="waive", reason="Ill")
    second.send("waiver", action="waive", reason="Unwell")
    assert ann(out) == (0, False)
    third.send("waiver", action="withdraw")
    assert ann(out) == (0, True)
    kim.tab("ann").send("waiver", action="withdraw")
    assert ann(out) == (2, False)


def test_partners_share_a_waiver_unless_it_is_for_one(kim, out):
    change_entry(out, "ann", students=(standing(out, "ann").student, Student(id="eve")))
    done = kim.tab("ann").send("waiver", action="waive")
    assert standing(out, "eve").is_waived
    done.send("done", action=done.url.partition("done=")[2])
    kim.tab("ann").send("waiver", action="waive", alone="on")
    assert (standing(out, "ann").penalty, standing(out, "eve").penalty) == (0, 2)


def test_work_past_the_cut_off_is_in_the_queue_until_it_is_waived(kim, out):
    set_policy(out, cutoff=datetime(2026, 10, 3))
    assert "after the cut-off" in kim.open().text
    review_steps.waive(ClassFolder(out), "Ann", "Kim")
    assert ann(out) == (0, False) and "after the cut-off" not in kim.open().text
    with pytest.raises(GraderError, match="bob has no late penalty"):
        review_steps.waive(ClassFolder(out), "bob", "Kim")
