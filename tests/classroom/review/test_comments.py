"""Saved comments, and comments on lines."""

import pytest

from grader.classroom.store.folder import ClassFolder
from grader.classroom.store.records import SavedComment, Student
from tests.classroom.markers import (
    change_criterion,
    change_entry,
    feedback,
    filled,
    grades_sheet,
    mark,
    standing,
    todo,
)
from tests.classroom.support import scores

NO_PLAN = SavedComment(id="no-plan", text="No plan.", costs=1)


def points(out, *students):
    return [standing(out, student).line("process-work").points for student in students]


def on_lines(out, student):
    found = standing(out, student).annotations
    return [(a.comment.line, a.comment.text, bool(a.doubt)) for a in found]


def test_a_change_reaches_everyone_who_has_the_comment_and_can_be_undone(kim, zoe, out):
    thin, rude = kim.save_comment("Thin.", "−0,5"), kim.save_comment("<b>Rude.", "3")
    kim.give("ann", "2.5", "Well done.", applied=thin)
    zoe.give("bob", "0", applied=[thin, rude], start="3")
    zoe.give("cy", "2.5")
    changed = zoe.revise(thin, text="Too thin.", costs="1")
    assert (points(out, "ann", "bob", "cy"), scores(out)["ann"]) == ([2, 0, 2.5], "9")
    assert "Too thin. (−1)\nWell done." in feedback(out, "ann")
    assert "&lt;b&gt;Rude." in feedback(out, "bob")
    removed = kim.revise(rude, remove="yes")
    assert points(out, "bob") == [2] and "Rude" not in feedback(out, "bob")
    for tab in (removed, changed):
        tab.send("done", action=tab.url.partition("done=")[2])
    assert points(out, "ann", "bob") == [2.5, 0]


def test_a_page_opened_before_a_change_gives_the_new_deduction(kim, zoe, out):
    thin = kim.save_comment("Thin.", "1")
    old = kim.tab("ann")
    zoe.revise(thin, text="Thin.", costs="2")
    old.send(points="2", applied=thin)
    assert mark(out, "ann") == (1, "", False)


def test_a_draft_follows_a_change_too(kim):
    thin = kim.save_comment("Thin.", "1")
    draft = {"points": "2", "start": "3", "applied": thin, "typed_at": 1}
    kim.client.post("/token/draft?student=ann&criterion=process-work", data=draft)
    kim.revise(thin, text="Thin.", costs="2")
    assert 'id="points" value="1"' in kim.tab("ann").text


def test_two_changes_unseen_flag_everyone_who_has_it(kim, zoe, out):
    thin = kim.save_comment("Thin.", "1")
    kim.give("ann", "2", applied=thin)
    kim.give("bob", "2")
    old = zoe.open("comments")
    kim.revise(thin, remove="yes")
    old.send(f"process-work/{thin}", text="Thin.", costs="2")
    assert (mark(out, "ann"), mark(out, "bob")) == ((3, "", True), (2, "", False))
    kim.revise(thin, text="Thin.", costs="1.5")
    assert mark(out, "ann") == (1.5, "", False)


def test_the_rubric_s_comments(kim, out):
    def rubric_lists(*comments):
        change_criterion(out, "process-work", comments=comments)
        return mark(out, "ann")

    rubric_lists(NO_PLAN)
    kim.give("ann", "2", applied="no-plan")
    assert rubric_lists(NO_PLAN.model_copy(update={"costs": 2})) == (1, "", False)
    assert rubric_lists() == (2, "", True)
    kim.hand_in(filled(todo(out), "ann", points="2"))
    assert mark(out, "ann") == (2, "", False)
    rubric_lists(NO_PLAN)
    kim.give("ann", "2", applied="no-plan")
    kim.revise("no-plan", text="No plan.", costs="0.5")
    assert mark(out, "ann") == (2.5, "", False)
    assert rubric_lists(NO_PLAN.model_copy(update={"costs": 3})) == (2.5, "", True)
    kim.revise("no-plan", remove="yes")
    assert mark(out, "ann") == (0, "", False)


def test_saved_comments_move_with_a_renamed_criterion(kim, out):
    thin = kim.save_comment("Thin.", "1")
    kim.give("ann", "2", applied=thin)
    change_criterion(out, "process-work", id="process")
    kim.tab("ann").send("stray", action="move", target="process", everyone="on")
    kim.revise(thin, "process", text="Thin.", costs="2")
    assert mark(out, "ann", "process") == (1, "", False)


def test_sheets_hold_the_points_after_deductions_and_lose_no_comment(kim, out):
    thin = kim.save_comment("Thin.", "1")
    for student in ("ann", "bob", "cy"):
        kim.give(student, "2", applied=thin)
    long, wide = todo(out), grades_sheet(out)
    kim.revise(thin, text="Thin.", costs="2")
    assert kim.hand_in(long) == kim.hand_in(wide) == []
    kim.hand_in(filled(filled(long, "ann", comment="See me."), "bob", points="3"))
    assert points(out, "ann", "bob", "cy") == [1, 3, 1]
    assert "Thin. (−2)\nSee me." in feedback(out, "ann")
    assert "Thin.</p>" in feedback(out, "bob")


@pytest.mark.parametrize(
    ("form", "typed", "cause"),
    [
        ("new-comment", {"new_text": "Kept?", "new_costs": "4"}, "from 0 to 3 points"),
        ("line-comment", {"text": "Kept?", "line": "5"}, "a line from 1 to 4"),
        ("line-comment", {"text": "Kept?", "line": "1", "costs": "x"}, "not a number"),
        ("line-comment", {"text": "Kept?", "line": "1", "digest": "old"}, "hand-in changed"),
    ],
)
def test_a_refused_comment_stays_on_the_page(kim, out, form, typed, cause):
    refused = kim.tab("ann").send(form, **typed)
    assert refused.status == 400 and cause in refused.text and ">Kept?</textarea>" in refused.text
    assert not ClassFolder(out).decisions().history.steps


def test_two_markers_can_comment_on_one_line_but_not_edit_one_comment_unseen(kim, zoe, out):
    first, second = kim.tab("ann"), zoe.tab("ann")
    for tab, text in ((first, "Why 2?"), (first, "Why 2?"), (second, "Name it.")):
        tab.send("line-comment", line=2, text=text)
    assert on_lines(out, "ann") == [(2, "Why 2?", False), (2, "Name it.", False)]
    name, old = standing(out, "ann").annotations[0].id, zoe.tab("ann")
    kim.annotate("ann", 2, "Why two?", id=name)
    disputed = old.send("line-comment", line=3, text="Why?", id=name)
    assert on_lines(out, "ann")[0] == (2, "Why two?", True) and "Why" not in feedback(out, "ann")
    steps = standing(out, "ann").annotations[0].decision.steps
    disputed.send(f"dispute{name}", keep=steps[1].id)
    assert on_lines(out, "ann")[0] == (3, "Why?", False)


def test_a_comment_on_a_line_follows_its_saved_comment(kim, out):
    kim.annotate("ann", 2, "Magic number.", costs="1")
    _, name = standing(out, "ann").annotations[0].comment.saved
    kim.annotate("bob", 1, "", saved=name)
    kim.revise(name, text="Name the number.", costs="1")
    assert on_lines(out, "bob") == [(1, "Name the number.", False)]
    kim.revise(name, remove="yes")
    assert on_lines(out, "ann") == on_lines(out, "bob") == []


def test_a_partner_who_joins_later_keeps_the_comments_when_they_part(kim, out):
    kim.annotate("ann", 2, "Why 2?")
    ann, eve = standing(out, "ann").student, Student(id="eve")
    change_entry(out, "ann", students=(ann, eve))
    change_entry(out, "ann", students=(eve,))
    assert on_lines(out, "eve") == [(2, "Why 2?", False)]
