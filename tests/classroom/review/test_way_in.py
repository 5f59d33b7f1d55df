"""A person plays a program that the grader could not get into."""

import shutil

import pytest
from playwright.sync_api import expect

from grader.classroom.export.feedback import write_feedback
from grader.classroom.store.folder import ClassFolder
from grader.classroom.store.standings import load_class
from tests.classroom.markers import standing, todo
from tests.classroom.review.browsing import click
from tests.classroom.support import scores, succeed, wait_until
from tests.support import write_files

pytestmark = pytest.mark.slow

RUBRIC = """
title: Till
total: 2
actions: {add: [], show: [], quit: []}
criteria:
  - {id: adds, title: Adds, points: 2, checks: [adds]}
"""
CHECKS = '''
from grader import Dialogue, Failed, check

@check
def adds(dialogue: Dialogue) -> None:
    """Shows what was added."""
    reply = dialogue.play("add", 7, "show")
    if 7 not in reply.numbers:
        raise Failed("7 was added.", reply.game)
'''
TILL = """
total = 0
while input("<b>Taikasana?</b> ") != {word!r}[::-1]:
    pass
while (choice := input("x lisää, y näytä, z lopeta: ")) != "z":
    if choice == "x":
        total += int(input("Amount: ")) * {times}
    elif choice == "y":
        print("Total", total)
"""
HANDINS = {
    "ann.py": TILL.format(word="seesam", times=1),
    "bob.py": TILL.format(word="seesam", times=2),
    "cy.py": TILL.format(word="avaudu", times=1),
}


@pytest.fixture(scope="module")
def tills(tmp_path_factory):
    root = tmp_path_factory.mktemp("tills")
    write_files(root / "course/rubrics/till", {"rubric.yaml": RUBRIC, "checks.py": CHECKS})
    options = ("--out", root / "out", "--course", root / "course", "--jobs", 1)
    done = succeed("batch", "till", write_files(root / "in", HANDINS), *options)
    assert "For a person: 1 program to play." in done.stdout
    return root


@pytest.fixture
def out(tills, tmp_path):
    return shutil.copytree(tills / "out", tmp_path / "out")


def marked_again(out):
    wait_until(lambda: all(s.summary for s in load_class(ClassFolder(out))))
    return {s.student.id: (s.score, s.pending) for s in load_class(ClassFolder(out))}


def enter(page, label, text):
    page.get_by_label(label).fill(text)
    with page.expect_navigation():
        page.keyboard.press("Enter")


def test_one_game_serves_every_program_with_those_prompts(page, address, out):
    page.goto(f"{address}next")
    transcript = page.locator(".gr-transcript").first
    expect(transcript).to_contain_text("<b>Taikasana?</b>")
    enter(page, "Type a line", "wrong")
    expect(transcript).to_contain_text("wrong")
    click(page, "Step back")
    expect(transcript).not_to_contain_text("wrong")
    enter(page, "Type a line", "masees")
    enter(page, "Type a line", "z")
    expect(page.get_by_role("status")).to_have_text("The program has ended.")
    click(page, "Step back")
    click(page, "Play starts here")
    for action, key in {"add": "x", "show": "x", "quit": "z"}.items():
        enter(page, f"Key for {action}", key)
    expect(page.locator("[data-try=add]")).to_contain_text("Amount:")
    click(page, "Save")
    expect(page.get_by_role("alert")).to_contain_text("both add and show")
    enter(page, "Key for show", "y")
    expect(page.locator("[data-try=quit]")).to_contain_text("The program ends.")
    expect(page.locator("[data-try=show]")).to_contain_text("Total 0")
    click(page, "Save")
    expect(page.locator("#done")).to_contain_text("play starts after “masees”; add is “x”")
    assert marked_again(out) == {"ann": (2, 0), "bob": (0, 0), "cy": (0, 2)}

    page.get_by_role("link", name="Start with the first").click()  # cy's wants another word
    expect(page.get_by_role("heading", name="The source of cy")).to_be_visible()
    click(page, "There is no way in")
    marked_again(out)
    page.get_by_role("link", name="Start with the first").click()
    expect(page.locator("#mark")).to_contain_text("It is marked by hand.")
    enter(page, "Points, of", "1")
    assert scores(out) == {"ann": "2", "bob": "0", "cy": "1"}

    page.get_by_role("row", name="masees").get_by_role("link").click()
    expect(page.get_by_label("Key for show")).to_have_value("y")
    click(page, "Undo")
    assert marked_again(out) == {"ann": (0, 2), "bob": (0, 2), "cy": (1, 0)}


def test_the_actions_are_never_offered_as_answers(kim, out):
    tab = kim.open("next")
    assert 'name="choice"' not in tab.text
    assert (
        kim.client.post(tab.url.replace("play", "wording"), data={"choice": 0}).status_code == 400
    )
    assert tab.send("play", step="save").status == 400  # no key is given
    assert standing(out, "ann").awaits_a_way_in
    assert "Programs to play" in kim.open().text
    assert "Show the way into this program" in kim.tab("ann", "adds").text
    assert "show the way into this program" in (out / "index.html").read_text()
    assert all(row["question"].startswith("No way into the game") for row in todo(out))
    write_feedback(folder := ClassFolder(out), load_class(folder))
    assert "A person needs to play it" in (out / "feedback/ann.html").read_text()


def test_two_who_answer_unseen_are_in_dispute(kim, zoe):
    first, second = kim.open("next"), zoe.open("next")
    first.send("play", step="save", typed="masees", **{"key:add": "x"})
    page = second.send("otherwise", step="none").text
    assert "play starts after “masees”; add is “x” by Kim; there is no way in by Zoë" in page
