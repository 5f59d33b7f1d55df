"""Comments and shares, as a marker makes them."""

import shutil

from playwright.sync_api import expect

from tests.classroom.markers import feedback, mark, standing
from tests.classroom.review.browsing import click
from tests.classroom.support import COURSE, batch, program, scores
from tests.support import write_files

LISTED = "manual: true\n    comments: [{id: no-plan, text: There is no plan., costs: 1}]"
MARKUP = "Why <img src=x onerror=alert(1)>?"


def press(page, key):
    with page.expect_navigation():
        page.keyboard.press(key)


def test_a_comment_is_saved_applied_with_a_key_and_changed(page, address, handins, out, tmp_path):
    rubric = shutil.copytree(COURSE, tmp_path / "course") / "rubrics/doubler/rubric.yaml"
    rubric.write_text(rubric.read_text().replace("manual: true", LISTED))
    batch(handins, out, course=tmp_path / "course")
    points = page.get_by_label("Points, of")

    page.goto(f"{address}mark?student=ann&criterion=process-work")
    page.locator("#L1-2").click()
    page.keyboard.type("Name this number.")
    page.get_by_label("taking off").fill("0.5")
    click(page, "Put it on the line")
    expect(points).to_have_value("2.5")
    page.reload()  # the tick is a draft
    expect(page.get_by_role("checkbox", name="Name this number.")).to_be_checked()
    press(page, "Enter")

    expect(page.locator("h1")).to_have_text("bob")
    page.keyboard.type("bad")  # a stray word ticks nothing
    expect(points).to_have_value("")
    for key, left in (("b", "2.5"), ("a", "1.5")):
        page.keyboard.press("Escape")
        page.keyboard.press(key)
        expect(points).to_have_value(left)
    press(page, "Enter")
    assert (scores(out)["ann"], scores(out)["bob"]) == ("9.5", "4.5")

    page.get_by_text("Save a comment for other students too").click()
    page.get_by_label("Saved comment", exact=True).fill("Tidy.")
    press(page, "Control+Enter")
    expect(page.get_by_role("checkbox", name="Tidy.")).to_be_checked()

    page.get_by_role("link", name="Saved comments").click()
    card = page.locator(".saved", has_text="Name this number.")
    card.get_by_label("Takes off").fill("2")
    click(page, "Change it for 2 students")
    assert (mark(out, "ann"), mark(out, "bob")) == ((1, "", False), (0, "", False))
    click(page, "Undo")
    assert mark(out, "bob") == (1.5, "", False)


def test_a_comment_stays_with_its_line_when_the_hand_in_changes(page, address, handins, out):
    page.goto(f"{address}mark?student=bob&criterion=process-work")
    page.keyboard.press("l")
    expect(page.get_by_label("Line", exact=True)).to_be_focused()
    page.keyboard.type("2")
    page.keyboard.press("Tab")
    page.keyboard.type("Why?")
    press(page, "Control+Enter")
    page.get_by_role("button", name="Edit").click()
    page.get_by_label("Comment on this line").fill(MARKUP)
    press(page, "Control+Enter")
    expect(page.locator("#L1-2 + .gr-comment")).to_contain_text(MARKUP)

    batch(write_files(handins, {"bob.py": f"# Bob's\n\n{program(times=3)}"}), out)
    assert standing(out, "bob").doubts and "Why" not in feedback(out, "bob")
    page.goto(address)
    page.get_by_role("row", name="The hand-in has changed").get_by_role("link").click()
    page.get_by_role("button", name="Put it on the new source").click()
    expect(page.get_by_label("Line", exact=True)).to_have_value("4")
    press(page, "Control+Enter")
    assert not standing(out, "bob").doubts

    page.goto(write_files(out.parent, {"bob.html": feedback(out, "bob")}).as_uri() + "/bob.html")
    expect(page.locator("#L1-4 + .gr-comment")).to_have_text(f"The marker says: {MARKUP}")
    expect(page.get_by_role("link", name="bob.py, line 4")).to_be_visible()


def test_the_queue_is_split(page, address):
    page.goto(address)
    page.get_by_role("link", name="Split the queue").click()
    page.get_by_label("Markers, one to a line").fill("Kim\nZoë")
    page.get_by_label("By criterion").check()
    click(page, "Share out")
    page.get_by_label("Marker of Process work").select_option("Zoë")
    click(page, "Keep these choices")
    expect(page.locator("#loads").get_by_role("row", name="Zoë")).to_contain_text("4")
    page.goto(address)
    expect(page.locator("#share")).to_contain_text("Your share is 0 of 4 marks")
