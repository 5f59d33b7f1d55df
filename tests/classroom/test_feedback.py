import html
import re
import shlex

import pytest

from grader.classroom.export.feedback import feedback_page
from grader.classroom.store.folder import ClassFolder
from tests.classroom.markers import change_criterion, standing
from tests.classroom.support import COURSE, program, succeed
from tests.support import write_files


def feedback(out, student):
    return feedback_page(standing(out, student), ClassFolder(out).result(student))


@pytest.mark.parametrize("points", ["4", "2", "0"])
def test_an_override_keeps_the_reason_and_the_game_beside_the_comment(out, kim, points):
    kim.give("bob", points, "A <slip>.\nWell argued.", "doubles")
    card = feedback(out, "bob").partition('id="criterion-doubles"')[2].partition("</section>")[0]
    assert f"{points}/4" in card and "A &lt;slip&gt;.\nWell argued." in card
    assert "Twice 21 is 42." in card and "<kbd>21</kbd>" in card and "7351" not in card


def test_a_flagged_mark_is_shown_as_not_final(out, kim, zoe):
    stale = zoe.tab("ann")
    kim.give("ann", "2")
    assert "not final" not in feedback(out, "ann").casefold()
    stale.send(points="1")
    page = feedback(out, "ann")
    assert "<span>Not final</span>" in page and 'badge review">Not final' in page


def test_a_mark_whose_criterion_has_gone_makes_the_total_not_final(out, kim):
    kim.give("ann", "2")
    change_criterion(out, "process-work", id="plan")
    kim.give("ann", "2", criterion="plan")
    result = ClassFolder(out).result("ann")
    result = result.model_copy(update={"criteria": result.criteria[:2]})
    assert "<span>Not final</span>" in feedback_page(standing(out, "ann"), result)


@pytest.mark.slow
def test_its_command_works_in_a_students_folder(out, tmp_path):
    page = feedback(out, "bob")
    [command] = re.findall('class="command">(.*?)<', page)
    launcher, *words = shlex.split(html.unescape(command))
    home = write_files(tmp_path / "kit", {"work/mine.py": program(times=3)})
    assert launcher == "./grader" and "63" in succeed(*words, "--course", COURSE, cwd=home).stdout
    assert str(out.parent) not in page and str(COURSE) not in page
