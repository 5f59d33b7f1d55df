"""A copied pair, side by side."""

from playwright.sync_api import expect

from tests.classroom.support import batch, scores
from tests.support import write_files

REMARK = "# I recieve the numbr <img src=x onerror=alert(1)> and doubel it"
ORIGINAL = f"""{REMARK}
def twice(value):
    total = 0
    for step in range(abs(value)):
        total += 2 if value > 0 else -2
    return total

number = int(input("Number? "))
print(twice(number))
print("large" if number > 100 else "small")
"""


def test_what_only_two_share_is_shown_in_both_sources(page, address, handins, out):
    page.goto(address)
    page.get_by_role("link", name="Similar pairs").click()
    expect(page.get_by_text("4 hand-ins compared")).to_be_visible()
    copy = "\n" * 60 + ORIGINAL.replace("total", "acc").replace("twice", "dbl")
    batch(write_files(handins, {"ed.py": ORIGINAL, "flo.py": copy}), out, "--jobs", 1)
    before = scores(out)
    page.reload()
    page.get_by_role("link", name="ed and flo").click()
    shared = page.locator("#only-theirs")
    expect(shared).to_contain_text("The same code")
    expect(shared).to_contain_text("I recieve the numbr")
    expect(page.locator("#S0-1-5.theirs")).to_contain_text("total += 2")
    expect(page.locator("#S1-1-65.theirs")).to_contain_text("acc += 2")
    expect(page.locator("#S1-1-61")).not_to_be_in_viewport()
    shared.get_by_role("link", name="line 1 and line 61").click()
    expect(page.locator("#S1-1-61.words[aria-current]")).to_contain_text(REMARK)
    assert page.locator(".pane").last.evaluate("pane => pane.scrollTop") > 0
    assert scores(out) == before


def test_a_pair_that_is_not_listed(kim):
    assert kim.open("pair", a="ann", b="nobody").status == 404
