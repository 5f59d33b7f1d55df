import csv
import io
import zipfile

import pytest

from grader.classroom.export.filling import Pending
from grader.cli.classroom.export_steps import export_class
from tests.classroom.course_office import RIGHT, WRONG, Office
from tests.classroom.markers import Person
from tests.classroom.support import blackboard_attempt


@pytest.fixture
def office(tmp_path, marked_once):
    return Office.beside(tmp_path, marked_once)


def bundle(office, pending=Pending.refuse):
    export_class(office.folder, None, None, pending)
    with zipfile.ZipFile(office.folder.root / "feedback.zip") as archive:
        return {name: archive.read(name).decode() for name in archive.namelist()}


@pytest.mark.parametrize(
    "addresses",
    [
        {
            "doejo_LATE_4101_90001_7_main.py": "doejo_LATE_4101_90001_feedback.html",
            "team_1_4102_90002_main.py": "team_1_4102_90002_feedback.html",
        },
        {
            "anon_aB3x9_90001_a.py": "anon_aB3x9_90001_feedback.html",
            "LATE_anon_Zq7k2_90002_a.py": "LATE_anon_Zq7k2_90002_feedback.html",
        },
        {
            "Zoé_5_assignsubmission_file_a.py": "Zoé_5_assignsubmission_file/feedback.html",
            "Al_5502_assignsubmission_file_/a.py": "Al_5502_assignsubmission_file_/feedback.html",
        },
        {
            "1-3 - Jo - Sep 4, 2026 905 PM/a.py": "1-3 - Jo - Sep 4, 2026 905 PM/feedback.html",
            "2-3 - Al - Sep 5, 2026 800 AM - a.py": "2-3 - Al - Sep 5, 2026 800 AM/feedback.html",
        },
    ],
)
def test_each_page_has_its_own_student_s_address(office, addresses):
    office.batch(dict(zip(addresses, (RIGHT, WRONG), strict=True)))
    pages, (right, wrong) = bundle(office), addresses.values()
    assert pages.keys() == {right, wrong}
    assert "<strong>7</strong>" in pages[right] and "<strong>3</strong>" in pages[wrong]


def test_a_team_s_page_is_sent_only_while_it_is_everyone_s(office, capsys):
    files = {"red_4101_901_a.py": RIGHT, "poebo_4103_903_a.py": WRONG, "loecy_4104_text.html": "Hi"}
    office.batch(files, partners="4101,4102")
    assert "red, 4102" in bundle(office)["red_4101_901_feedback.html"]
    assert "loecy (4104): Canvas takes no file" in capsys.readouterr().out
    kim = Person(office.folder.root, "Kim")
    kim.give("4101", "1", "You did little of it.", alone="on")
    kim.close()
    assert bundle(office).keys() == {"poebo_4103_903_feedback.html"}
    assert "4102: partners' marks differ" in capsys.readouterr().out


def test_one_number_never_gets_two_pages(office):
    names = ("Jo Doe_7", "Red team_7", "Al Roe_8")
    office.batch({f"{name}_assignsubmission_file/a.py": RIGHT for name in names})
    assert bundle(office).keys() == {"Al Roe_8_assignsubmission_file/feedback.html"}


def test_an_old_zip_is_not_left_to_be_sent(office):
    office.batch({"doejo_4101_901_a.py": RIGHT, "roeal_4102_902_a.py": RIGHT})
    assert len(bundle(office)) == 2
    export_class(office.folder, None, None, Pending.skip)
    assert not (office.folder.root / "feedback.zip").exists()
    office.give("4101", 3)
    assert bundle(office, Pending.skip).keys() == {"doejo_4101_901_feedback.html"}


def test_blackboard_s_column_keeps_what_a_person_wrote(office):
    office.batch(blackboard_attempt("Jo Doe", "jo", "2026-09-14-21-05-33", {"a.py": WRONG}))
    kim = Person(office.folder.root, "Kim")
    kim.give("jo", "2", 'Say "why" <b>first</b>, Zoë')
    comments = "Grading Notes,Notes Format,Feedback to Learner,Feedback Format"
    book = (
        f"Username,Quiz [Total Pts: 5] |2,{comments},Prog 1 [Total Pts: 10] |3,{comments}\n"
        'jo,4,,,Of the quiz,HTML,5,Ask Kim,SMART_TEXT,"See me, ""soon""",SMART_TEXT\n'
    )
    upload = office.export(book)
    [row] = csv.DictReader(io.StringIO(upload))
    told = row.pop("Feedback to Learner")
    assert list(row.values()) == ["jo", "5", "Ask Kim", "SMART_TEXT", "HTML"]
    assert told.startswith("<p>See me, &quot;soon&quot;</p><p>Your marks for ")
    assert "2 of 3<br>Say &quot;why&quot; &lt;b&gt;first&lt;/b&gt;, Zo&#235;" in told
    assert ": 0 of 4<br>" in told and told.endswith("<p>Total: 5 out of 10</p>")
    assert office.export(upload).count("\n") == 1
    kim.give("jo", "3")
    kim.close()
    again = office.export(upload)
    assert again.count("Your marks") == again.count("See me") == again.count("6 out of 10") == 1
    assert not (office.folder.root / "feedback.zip").exists()


def test_a_moodle_group_s_page_never_bears_an_outsider_s_number(office, capsys):
    office.batch({f"{group}_assignsubmission_file/a.py": RIGHT for group in ("red_12", "blue_40")})
    office.export(
        "Identifier,Full name,Group,Grade,Last modified (grade)\n"
        "Participant 11,Jo Doe,red,,-\nParticipant 12,Al Roe,blue,,-\n"
    )
    with zipfile.ZipFile(office.folder.root / "feedback.zip") as archive:
        assert archive.namelist() == ["blue_40_assignsubmission_file/feedback.html"]
    assert "red (12): Moodle could give it to another" in capsys.readouterr().out


def test_without_the_worksheet_what_may_be_a_moodle_group_gets_no_page(office):
    office.batch(
        {f"{name}_assignsubmission_file/a.py": RIGHT for name in ("Team B_12", "Jo Doe_40")}
    )
    export_class(office.folder, None, None)
    with zipfile.ZipFile(office.folder.root / "feedback.zip") as archive:
        assert archive.namelist() == ["Jo Doe_40_assignsubmission_file/feedback.html"]
