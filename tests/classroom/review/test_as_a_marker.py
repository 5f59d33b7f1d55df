"""The pages in a real browser, as a marker uses them."""

import os
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from grader.classroom.export.feedback import write_feedback
from grader.classroom.store.folder import ClassFolder
from grader.classroom.store.standings import load_class
from tests.classroom.markers import change_criterion, change_entry, mark
from tests.classroom.review.browsing import click
from tests.classroom.support import batch, batch_arguments, grades, program, scores, wait_until
from tests.support import write_files

ANN = "mark?student=ann&criterion=process-work"


def save(page, points, comment=""):
    page.get_by_label("Points, of").fill(points)
    page.get_by_label("Comment for the student").fill(comment)
    click(page, "Save")


def test_an_answer_during_a_batch_reaches_everyone_and_keeps_its_evidence(
    page, address, handins, out, tmp_path
):
    orders = write_files(tmp_path / "orders", {"ed.wait": ""})
    write_files(handins, {"ed.py": program(word="grande", tag="ed")})
    command = [sys.executable, "-m", "grader", *map(str, batch_arguments(handins, out))]
    with subprocess.Popen(command, env=os.environ | {"DOUBLER_ORDERS": str(orders)}) as running:
        try:
            wait_until((orders / "waiting").exists)
            page.goto(f"{address}next")
            click(page, "large")
            page.goto(address)
            expect(page.get_by_role("status")).to_contain_text("your answers", ignore_case=True)
        finally:
            (orders / "ed.wait").unlink()
    assert running.returncode == 0
    expect(page.locator("[data-reload-when-idle]")).to_have_count(0)
    expect(page.get_by_role("alert")).to_have_count(0)
    assert [scores(out)[student] for student in ("cy", "di", "ed")] == ["7", "7", "7"]
    page.get_by_role("link", name="grande").click()
    expect(page.locator(".gr-transcript")).to_contain_text("1800")
    expect(page.get_by_text("3 students")).to_be_visible()
    expect(page.locator("#history")).to_contain_text("Kim answered “large”")


def test_two_tabs_are_shown_both_marks_and_asked(page, address, out):
    other = page.context.new_page()
    for tab in (page, other):
        tab.goto(address + ANN)
    save(page, "2", "Tidy")
    other.get_by_label("Marking as").fill("Zoë")
    with other.expect_request("**/marker"), other.expect_navigation():
        other.keyboard.press("Enter")
    page.goto(address + ANN)
    save(other, "1", "Thin")
    save(page, "3", "Fine")
    expect(page.locator("#dispute li")).to_contain_text(["Zoë gave 1 of 3 (“Thin”)", "gave 3 of 3"])
    click(page, "Keep this")
    assert mark(out, "ann") == (1, "Thin", False)


def test_the_feedback_keeps_the_game_and_shows_a_flagged_mark_as_not_final(page, address, out):
    other = page.context.new_page()
    for tab in (page, other):
        tab.goto(f"{address}mark?student=bob&criterion=doubles")
    save(page, "4", "A slip.\nWell argued.")
    save(other, "2")
    write_feedback(ClassFolder(out), load_class(ClassFolder(out)))
    page.goto((out / "feedback" / "bob.html").as_uri())
    card = page.locator("#criterion-doubles")
    assert "A slip.\nWell argued." in card.inner_text() and "Twice 21 is 42." in card.inner_text()
    expect(card.locator(".gr-transcript")).to_be_visible()
    expect(page.locator("header")).to_contain_text("Not final")


def test_the_page_says_where_an_edited_grades_csv_went(page, address, out):
    page.goto(address + ANN)
    (out / "grades.csv").write_bytes((out / "grades.csv").read_bytes() + b"mine")
    save(page, "2")
    expect(page.get_by_role("alert")).to_contain_text(str(out / "grades.edited-1.csv"))
    click(page, "Dismiss")
    expect(page.get_by_role("alert")).to_have_count(0)


@pytest.mark.parametrize("is_blurred", [True, False])
def test_a_stray_word_changes_nothing(page, address, out, kim, is_blurred):
    kim.give("ann", "1")
    for path, words in (
        (ANN, "fun, useful 3"),
        (ANN, "nice stuff"),
        (ANN, "of"),
        ("next", "1st 2"),
    ):
        page.goto(address + path)
        url = page.url
        if is_blurred:
            page.locator("h1").click()
        page.keyboard.type(f"{words}\n")
        page.wait_for_timeout(400)  # a shortcut that leaves the page would have done so by now
        assert page.url == url
    assert len(ClassFolder(out).decisions().history.steps) == 1


def test_a_shortcut_shows_what_it_did_and_can_be_undone(page, address, out):
    page.goto(address + ANN)
    with page.expect_navigation():
        page.keyboard.type("f\n")
    expect(page.locator("#done")).to_contain_text("ann, process-work: Kim gave 3 of 3")
    with page.expect_navigation():
        page.keyboard.type("z\n")
    expect(page.locator("#history li")).to_contain_text(["Kim undid", "Kim gave 3 of 3"])
    assert grades(out)["ann"]["process-work"] == "pending"


def test_a_draft_outlives_next_and_a_restart(page, reviewing, out):
    with reviewing() as address:
        page.goto(address + ANN)
        page.keyboard.type("2cOne.\nTwo.")
        page.get_by_role("link", name="Next").click()
        expect(page.locator("h1")).to_have_text("bob")
        page.wait_for_load_state("networkidle")
    with reviewing() as address:
        page.goto(address)
        page.locator("#drafts a").click()
        expect(page.get_by_label("Points, of")).to_have_value("2")
        expect(page.get_by_label("Comment for the student")).to_have_value("One.\nTwo.")
        assert mark(out, "ann") is None
        click(page, "Save")
        page.goto(address)
        expect(page.locator("#drafts")).to_have_count(0)
    assert mark(out, "ann") == (2, "One.\nTwo.", False)


def test_a_common_fault_leads_to_its_students_at_that_criterion(page, address, out):
    page.goto(f"{address}class")
    page.locator("#faults").get_by_role("link", name="bob").click()
    expect(page.locator("#mark h2")).to_contain_text("Doubles the number")
    page.goto((out / "index.html").as_uri())
    page.locator("#faults").get_by_role("link", name="bob").click()
    expect(page.locator(":target")).to_be_in_viewport()
    expect(page.locator(":target")).to_contain_text("Doubles the number, 0/4: The number is not")


def test_an_empty_hand_in_takes_one_step(page, address, handins, out):
    batch(write_files(handins, {"ed.zip": "not an archive"}), out)
    page.goto(address)
    page.locator("#marks").get_by_role("link", name="ed").click()
    click(page, "0 for all 3 open marks")
    assert (grades(out)["ed"]["score"], grades(out)["ed"]["pending"]) == ("0", "0")
    click(page, "Undo")
    assert grades(out)["ed"]["pending"] == "10"


def test_every_page_fits_a_phone(page, address, out, kim):
    kim.give("ann", "2", "Unbroken" * 20)
    change_criterion(out, "process-work", id="plan", title="A plan that is set out before coding")
    change_entry(out, "ann", time=ClassFolder(out).decisions().history.steps[0].time, late=True)
    kim.give("bob", "2", criterion="plan")
    page.set_viewport_size({"width": 390, "height": 800})
    pages = [address + path for path in ("class", "", "next", ANN, "mark?student=bob")]
    for url in (*pages, (out / "index.html").as_uri()):
        page.goto(url)
        assert page.evaluate("document.documentElement.scrollWidth") <= 390, url
