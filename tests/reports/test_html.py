import base64
import io
import shutil

import pytest
from jinja2 import DictLoader, Environment
from PIL import Image
from playwright.sync_api import sync_playwright

from grader.marking.result import Evidence, SourceRecord, TurnRecord
from grader.reports import render
from grader.reports.html import add_macros, stylesheet


@pytest.fixture(scope="module")
def show(tmp_path_factory):
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page()
        requests = []
        page.on("request", lambda request: requests.append(request.url))

        def open_report(result):
            path = tmp_path_factory.mktemp("report") / "report.html"
            path.write_text(render(result, "html"), encoding="utf-8")
            requests.clear()
            page.goto(path.as_uri())
            assert requests == [path.as_uri()]
            return page

        yield open_report
        browser.close()


def game_with_pictures(turns):
    png = io.BytesIO()
    Image.new("RGB", (600, 200), "red").save(png, "PNG")
    picture = base64.b64encode(png.getvalue()).decode()
    typed = [None, *map(str, range(1, turns))]
    records = tuple(TurnRecord(typed=t, text="", screen=("Hi",), picture=picture) for t in typed)
    return Evidence(turns=records, replay="")


def test_the_page_has_marks_games_and_findings(show, wrong):
    page = show(wrong)
    assert "1 out of 10" in page.locator(".mark").inner_text()
    assert "3 pending" in page.get_by_role("row", name="Process work").inner_text()
    assert "Twice that is 9" in page.locator("#criterion-small .gr-wrong").inner_text()
    page.get_by_role("link", name="a.py, line 1").first.click()
    assert "# Doubler" in page.locator(":target").inner_text()
    assert page.locator(":target + .gr-finding").inner_text() == "Look at 3."


def test_the_middle_of_a_long_game_unfolds(show, wrong):
    section = show(wrong).locator("#criterion-large")
    middle = section.get_by_text("Twice that is 330")
    assert not middle.is_visible()
    section.get_by_text("26 more turns").click()
    assert middle.is_visible()


def test_a_strip_of_frames_fits_a_phone(show, wrong):
    page = show(wrong.model_copy(update={"showcase": (game_with_pictures(20),)}))
    page.set_viewport_size({"width": 360, "height": 700})
    frames = page.get_by_role("img")
    assert frames.evaluate_all("all => all.map(image => image.naturalWidth)") == [600] * 8
    assert frames.last.get_attribute("alt") == "The window after typing 19. Hi"
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_source_is_shown_as_written(show, wrong):
    lines = ['print("</code><img src=x>é")  # <b>&amp;', '"""a', '\tb"""']
    source = SourceRecord(name="<i>.py", text="\r\n".join(lines))
    page = show(wrong.model_copy(update={"sources": (source,)}))
    assert page.locator(".gr-line code").all_text_contents() == lines
    assert page.locator(".gr-is-comment").inner_text() == "# <b>&amp;"
    assert page.locator("img, b, i").count() == 0


def test_a_huge_source_is_cut_short(wrong):
    source = SourceRecord(name="a.py", text="a = 1\n" * 50_000)
    page = render(wrong.model_copy(update={"sources": (source,)}), "html")
    assert "48000 more lines are not shown" in page


def test_another_page_can_use_the_macros(wrong):
    page = "{% import 'reports/macros.html' as r %}{{ r.game(game) }}{{ r.sources(result) }}"
    environment = Environment(autoescape=True, loader=DictLoader({"page": page}))
    add_macros(environment)
    text = environment.get_template("page").render(game=game_with_pictures(2), result=wrong)
    assert text.count("<img") == 2 and "Look at 3." in text
    assert ".gr-frames" in stylesheet()
