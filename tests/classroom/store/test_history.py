"""Several markers, and a rubric and hand-ins that change under them."""

import json

import pytest

from grader.classroom.store.folder import ClassFolder
from grader.classroom.store.records import Student
from grader.errors import GraderError
from tests.classroom.markers import change_criterion, change_entry, mark, standing, todo
from tests.classroom.support import grades, succeed

pytestmark = pytest.mark.slow


def steps(out):
    return ClassFolder(out).decisions().history.steps


def test_a_step_says_who_when_what_and_what_they_saw(out, kim):
    kim.give("bob", "1", "Nearly\r\nright", "doubles")
    [step] = steps(out)
    assert (step.by, step.subject, step.saw) == (
        "Kim",
        ("mark", "bob", "doubles"),
        "0 of 4, by the grader",
    )
    assert step.time and step.value == {
        "applied": [],
        "start": None,
        "points": 1,
        "comment": "Nearly\nright",
        "alone": False,
        "digest": standing(out, "bob").entry.digest,
        "out_of": 4,
        "title": "Doubles the number",
    }


@pytest.mark.parametrize("second", [{"points": "1"}, {"action": "full"}, {"action": "withdraw"}])
def test_a_stale_tab_never_erases_a_newer_mark(out, kim, zoe, second):
    kim.give("ann", "0")
    stale = zoe.tab("ann")
    kim.give("ann", "2", "On appeal")
    asked = stale.send(**second)
    assert "Which mark should stand?" in asked.text and "On appeal" in asked.text
    assert mark(out, "ann") == (2, "On appeal", True)
    assert "by Kim" in grades(out)["ann"]["flags"] and "by Zoë" in grades(out)["ann"]["flags"]

    asked.send("dispute", keep=steps(out)[1].id)
    assert mark(out, "ann") == (2, "On appeal", False) and standing(out, "ann").is_settled


def test_a_mark_that_disputes_a_take_back_is_flagged(out, kim, zoe):
    kim.give("bob", "2", criterion="doubles")
    stale = zoe.tab("bob", "doubles")
    kim.tab("bob", "doubles").send(action="withdraw")
    stale.send(points="3")
    assert "taken back by Kim; 3 of 4 by Zoë" in grades(out)["bob"]["flags"]
    assert "Disputed" in kim.open().text and any(r["criterion"] == "doubles" for r in todo(out))


def test_markers_who_agree_or_mark_different_things_are_not_asked(out, kim, zoe):
    tabs = zoe.tab("ann"), zoe.tab("bob")
    kim.give("ann", "2")
    for tab in tabs:
        tab.send(points="2")
    assert mark(out, "ann") == mark(out, "bob") == (2, "", False)


@pytest.mark.quick
def test_a_stale_answer_never_erases_a_newer_one(out, kim, zoe):
    stale = zoe.open("next")
    kim.open("next").send(None, choice="0")
    asked = stale.send(None, choice="1")
    assert "“large” by Kim; “small” by Zoë" in asked.text
    assert ClassFolder(out).decisions().choices == {"size: grande": "large"}
    assert "Markers disagree" in grades(out)["cy"]["flags"] and not grades(out)["ann"]["flags"]
    asked.send(None, choice="1")
    assert ClassFolder(out).decisions().choices == {"size: grande": "small"}
    assert not standing(out, "cy").doubts


@pytest.mark.quick
def test_any_step_can_be_undone_and_nothing_leaves_the_history(out, kim):
    for points in "123":
        kim.give("ann", points, f"Comment {points}")
    given = steps(out)
    for step, expected in zip(
        given, [None, (1, "Comment 1", False), (2, "Comment 2", False)], strict=True
    ):
        kim.tab("ann").send("history", action=step.action)
        assert mark(out, "ann") == expected
    kim.tab("ann").send("history", action=steps(out)[-1].action)
    assert mark(out, "ann") == (1, "Comment 1", False) and steps(out)[:3] == given


def test_a_late_undo_does_not_erase_what_came_after(out, kim, zoe):
    next_page = kim.give("ann", "1")
    zoe.give("ann", "3")
    next_page.send("done", action=steps(out)[0].action)
    assert mark(out, "ann") == (3, "", True)


def test_history_and_undo_from_the_command(out, tmp_path):
    (tmp_path / "a.csv").write_text("student,process-work\nann,2\n")
    options = ("--from-csv", tmp_path / "a.csv", "--marker", "Kim", "--history", "ann")
    last = succeed("review", out, *options).stdout.splitlines()[-1]
    assert "ann, process-work: Kim in a.csv gave 2 of 3" in last
    succeed("review", out, "--undo", last.split()[0])
    assert grades(out)["ann"]["process-work"] == "pending"


@pytest.mark.quick
def test_a_renamed_criterion_is_flagged_until_its_marks_are_moved(out, kim):
    kim.give("ann", "2", "Tidy")
    kim.give("bob", "1")
    stale = kim.tab("cy")
    change_criterion(out, "process-work", id="process")
    assert "no longer in the rubric" in " ".join(standing(out, "ann").flags)
    assert stale.send(points="3").status == 400 and mark(out, "cy", "process") is None

    moved = kim.tab("ann").send("stray", action="move", target="process", everyone="on")
    assert (mark(out, "ann", "process"), mark(out, "bob", "process")) == (
        (2, "Tidy", False),
        (1, "", False),
    )
    assert standing(out, "ann").is_settled
    moved.send("done", action=steps(out)[-1].action)
    assert mark(out, "bob") == (1, "", True) and mark(out, "bob", "process") is None


def test_a_mark_that_moves_to_part_of_a_split_criterion_is_asked_again(out, kim):
    kim.give("ann", "3")
    change_criterion(out, "process-work", id="plan", points=2)
    kim.tab("ann").send("stray", action="move", target="plan")
    assert mark(out, "ann", "plan") == (3, "", True) and standing(out, "ann").score == 9


def test_a_moved_mark_does_not_erase_one_that_is_there(out, kim):
    kim.give("ann", "3")
    change_criterion(out, "process-work", id="plan")
    kim.give("ann", "1", criterion="plan")
    kim.tab("ann").send("stray", action="move", target="plan")
    assert mark(out, "ann", "plan") == (1, "", True)


def test_the_mark_of_a_removed_criterion_can_be_dropped(out, kim):
    kim.give("ann", "3")
    kim.give("bob", "3")
    change_criterion(out, "process-work", id="other", title="Something else")
    kim.tab("ann").send("stray", action="drop")
    assert not standing(out, "ann").flags and standing(out, "bob").flags


def test_criteria_that_swap_their_ids_are_flagged_but_a_new_title_is_not(out, kim):
    kim.give("ann", "1")
    change_criterion(out, "process-work", title="Planning")
    assert mark(out, "ann") == (1, "", False)
    change_criterion(out, "verdict", title="Process work")
    assert mark(out, "ann") == (1, "", True)


@pytest.mark.quick
def test_partners_dispute_as_one_and_keep_their_mark_when_they_part(out, kim, zoe):
    kim.give("ann", "1")
    ann, eve = standing(out, "ann").student, Student(id="eve")
    change_entry(out, "ann", students=(ann, eve))
    stale = zoe.tab("eve")
    kim.give("ann", "2")
    stale.send(points="3")
    assert mark(out, "ann") == mark(out, "eve") == (2, "", True)
    kim.give("ann", "3")
    change_entry(out, "ann", students=(eve,))
    assert mark(out, "eve") == (3, "", False)


def test_a_partner_who_joined_later_keeps_the_mark_too(out, kim):
    kim.give("ann", "1")
    change_entry(out, "ann", students=(standing(out, "ann").student, Student(id="eve")))
    change_entry(out, "ann", students=(Student(id="eve"),))
    assert mark(out, "eve") == (1, "", False)


def test_decisions_are_carried_to_a_new_id_with_their_history(out, kim):
    kim.give("ann", "1")
    kim.give("ann", "2", "Tidy")
    for _ in range(2):
        ClassFolder(out).carry_over({"ann": ["4101"]})
    change_entry(out, "ann", students=(Student(id="4101"),))
    assert mark(out, "4101") == (2, "Tidy", False) and len(steps(out)) == 4


def test_a_kind_of_decision_from_a_later_grader_is_refused(out, kim):
    kim.give("ann", "1")
    stored = json.loads((out / "decisions.json").read_bytes())
    stored["steps"].append(stored["steps"][0] | {"id": "x", "subject": ["medal", "ann"]})
    (out / "decisions.json").write_text(json.dumps(stored))
    with pytest.raises(GraderError, match=r"kind 'medal'\. Upgrade"):
        steps(out)
