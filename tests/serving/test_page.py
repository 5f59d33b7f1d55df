"""The page in Chromium, as a beginner uses it."""

from playwright.sync_api import expect

RIGHT = "print(2 * int(input()))"


def enter(page, served, code="open-sesame"):
    page.goto(served.address)
    page.get_by_label("Class code").fill(code)
    page.keyboard.press("Enter")


def choose(page, name, text):
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Choose files").press("Enter")
    chooser.value.set_files({"name": name, "mimeType": "text/plain", "buffer": text.encode()})
    return page.get_by_role("region", name="Your report")


def test_a_beginner_mends_a_program(page, served, tmp_path):
    elsewhere = []
    page.on("request", lambda r: r.url.startswith((served.address, "blob:")) or elsewhere.append(r))
    page.set_viewport_size({"width": 390, "height": 800})
    enter(page, served, "sesamé")
    expect(page.get_by_role("alert")).to_have_text("That is not the class code.")
    enter(page, served)
    with page.expect_download() as download:
        page.get_by_role("button", name="Download the starter").click()
    assert download.value.suggested_filename == "task.zip"

    expect(choose(page, "essay.txt", "Dear sir")).to_contain_text("No program was found")
    expect(choose(page, "a.py", "print(2 *")).to_contain_text("Fix the error at a.py, line 1")
    expect(choose(page, "a.py", "while True: pass")).to_contain_text("a loop that never ends")
    hostile = "input()\nprint('<script>alert(1)</script>', 5)"
    report = choose(page, "<img src=x onerror=alert(1)>.py", hostile)
    expect(report).to_contain_text("<script>alert(1)</script> 5")
    expect(report).not_to_contain_text("grader replay")
    assert page.evaluate("document.documentElement.scrollWidth") <= 390
    page.screenshot(path=tmp_path / "page.png", full_page=True)

    report = choose(page, "a.py", RIGHT)
    expect(report).to_contain_text("Doubles: was failed, 0/1; now passed, 1/1.")
    expect(report).to_be_focused()
    expect(page.get_by_role("status")).to_have_text("Checked: 1 out of 2, with 1 pending.")
    assert elsewhere == []


def test_the_code_is_entered_once_and_work_can_be_pasted_or_dropped(page, served):
    enter(page, served)
    expect(page.get_by_label("Assignment")).to_be_visible()
    page.reload()
    page.get_by_text("From a terminal").click()
    expect(page.locator("#curl")).to_contain_text(f"{served.address}api/check/task")
    page.get_by_text("Or paste your code").click()
    page.get_by_label("Your code").fill(RIGHT)
    page.get_by_role("button", name="Check this code").click()
    expect(page.get_by_role("status")).to_contain_text("Checked: 1 out of 2")
    dropped = page.evaluate_handle(
        """() => {
            const data = new DataTransfer();
            data.items.add(new File(["print(int(input()) + 1)"], "a.py"));
            return data;
        }"""
    )
    page.dispatch_event("#drop", "drop", {"dataTransfer": dropped})
    expect(page.get_by_role("status")).to_contain_text("Checked: 0 out of 2")
