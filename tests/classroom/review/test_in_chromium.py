"""The real command, worked from the keyboard alone."""

import pytest
from playwright.sync_api import expect

from tests.classroom.support import batch, grades, program, scores
from tests.support import write_files

MARKUP = "<img src=x onerror=alert(1)>"


@pytest.fixture
def address(handins, out, reviewing):
    batch(write_files(handins, {"ed.py": program(word=MARKUP)}), out)
    with reviewing() as address:
        yield address


def test_the_queue_is_settled_from_the_keyboard(page, address, out):
    def press(key, heading, typed=""):
        page.keyboard.type(typed)
        with page.expect_navigation():
            page.keyboard.press(key)
        expect(page.locator("h1")).to_have_text(heading)

    page.goto(address)
    page.keyboard.press("j")
    press("Enter", "What does this mean?")
    expect(page.locator(".wording")).to_have_text("grande")
    expect(page.get_by_text("2 students")).to_be_visible()
    expect(page.locator(".gr-transcript")).to_contain_text("1800")
    press("Enter", "What does this mean?", typed="1")
    expect(page.locator(".wording")).to_have_text(MARKUP)
    assert page.locator("img").count() == 0
    press("Enter", "ann", typed="2")
    press("q", "Queue")
    expect(page.get_by_text("being marked again")).to_have_count(0)
    page.wait_for_load_state()

    press("n", "ann")
    expect(page.locator(".gr-source")).to_contain_text("print(number * 2)")
    expect(page.get_by_role("link", name="plan.txt")).to_be_visible()
    press("Enter", "ann", typed="2 fine")
    expect(page.get_by_role("alert")).to_contain_text("'2 fine' is not a number")
    press("Control+Enter", "bob", typed="2,5cfine, quick plan")

    press("k", "bob")
    press("k", "bob")
    expect(page.locator(".reason").first).to_contain_text("Twice 21 is 42.")
    press("Control+Enter", "bob", typed="1cAlmost")
    assert grades(out)["bob"]["doubles"] == "1"
    press("Enter", "bob", typed="u")
    assert grades(out)["bob"]["doubles"] == "0"

    press("n", "bob")
    press("n", "cy")
    press("p", "bob")
    for following in ("cy", "di", "ed", "Queue"):
        press("Enter", following, typed="f")
    expect(page.get_by_role("status")).to_contain_text("Nothing awaits a person")
    assert scores(out) == {"ann": "9.5", "bob": "6", "cy": "10", "di": "10", "ed": "7"}
    assert "fine, quick plan" in (out / "decisions.json").read_text()

    press("s", "Doubler")
    expect(page.locator("#faults")).to_contain_text("A large number is called small.")
