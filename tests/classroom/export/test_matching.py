import pytest

from grader.classroom.export.layouts import read_gradebook
from grader.classroom.export.matching import match
from grader.classroom.store.records import Student
from grader.errors import GraderError
from tests.support import write_files

BRIGHTSPACE = (
    "Username,Last Name,First Name,A Points Grade\n#jd1,Doe,Jo,\n#jd2,Doe,Jo,\n#ar,Roe,Al,\n"
)
MOODLE = (
    "Identifier,Full name,Group,Grade,Maximum Grade\n"
    "Participant 7,Jo Doe,Red,,10\nParticipant 8,Al Roe,Red,,10\nParticipant 9,Bo Poe,Blue,,10\n"
)


@pytest.fixture
def book(tmp_path):
    return lambda text: read_gradebook(write_files(tmp_path, {"book.csv": text}) / "book.csv")


def student(name, own_id="x", **keys):
    return Student(id=own_id, name=name, keys=keys)


def rows(matching):
    return {person.row.line: student.id for person, student in matching.pairs.items()}


def test_an_ambiguous_name_is_never_matched(book):
    matching = match(
        [student("Jo Doe"), student("Al Roe", "1"), student("Al Roe", "2")], book(BRIGHTSPACE)
    )
    assert rows(matching) == {} and len(matching.without_mark) == 3
    assert [reason for _, reason in matching.without_row] == [
        "could be any of: Jo Doe (jd1); Jo Doe (jd2)",
        *["1, 2 all fit the row of Al Roe (ar)"] * 2,
    ]


def test_the_instructor_can_settle_it(book, tmp_path):
    write_files(
        tmp_path, {"by hand.csv": "Gradebook;Why;Student\r\nJD2;Lab B;x\r\n", "bad.csv": "x,Jo Doe"}
    )
    assert rows(match([student("Jo Doe")], book(BRIGHTSPACE), tmp_path / "by hand.csv")) == {3: "x"}
    with pytest.raises(GraderError, match=r"bad\.csv:1: 'Jo Doe' fits several people"):
        match([student("Jo Doe")], book(BRIGHTSPACE), tmp_path / "bad.csv")


def test_a_namesake_with_another_login_is_somebody_else(book):
    assert rows(match([student("Al Roe", login="aroe9")], book(BRIGHTSPACE))) == {}


@pytest.mark.parametrize("label", ["AR", "roe_al", "Al-Roé", "AlRoe"])
def test_a_folders_name_may_be_a_login_or_a_name(book, label):
    assert rows(match([student("", label=label)], book(BRIGHTSPACE))) == {4: "x"}


def test_a_moodle_group_is_not_the_participant_with_its_number(book):
    assert rows(match([student("Red", moodle="9")], book(MOODLE))) == {2: "x", 3: "x"}


@pytest.mark.parametrize("name", ["Green", "Bo Loe"])
def test_moodles_number_needs_the_name_to_agree(book, name):
    assert rows(match([student(name, moodle="9")], book(MOODLE))) == {}


@pytest.mark.parametrize("saved_as", ["0042", "42", "42.0", "#42", '="0042"'])
def test_a_number_that_has_been_through_a_spreadsheet(book, saved_as):
    gradebook = book(f"Student ID,Grade\n{saved_as},\n420,\n")
    assert rows(match([student("", number="0042")], gradebook)) == {2: "x"}


@pytest.mark.parametrize(
    ("who", "row"),
    [
        (student("Ann Alee"), "Anna Lee,al,"),
        (student("", label="team_1.1"), "Team 11,t,"),
        (student("Jo Doe", email="jdoe@example.org"), "Jane Doe,jdoe,"),
        (student("Jo Doe", email="jo1@example.edu"), "Jo Doe,,jo2@example.edu"),
        (student("al Roe"), "Alan Roe,al,"),
    ],
)
def test_somebody_who_is_only_alike(book, who, row):
    assert rows(match([who], book(f"Name,Username,Email,Grade\n{row},\n"))) == {}


@pytest.mark.parametrize("name", ["Pat ONeil-Ray", "O'Neil Ray, Pat", "oneilraypat"])
def test_a_name_that_has_lost_punctuation(book, name):
    assert rows(match([student(name)], book("Name,Grade\nPat O’Neil-Ray,\n"))) == {2: "x"}


def test_keys_that_lead_to_two_rows_lead_to_neither(book):
    canvas = book("Student,ID,SIS User ID,Email,Section,A (1)\nJo,41,7,a@x,A,\nAl,7,8,b@x,A,\n")
    for who in (student("", label="7"), student("", email="a@x", number="8")):
        [(_, reason)] = match([who], canvas).without_row
        assert reason.startswith("could be any of")


def test_a_group_is_not_a_participant_whose_name_is_hidden_or_within_its_own(book):
    for names in ("Identifier,Group,Grade\nParticipant 9,Red,\n", MOODLE.replace("Bo Poe", "Al")):
        assert rows(match([student("Alpha", moodle="9")], book(names))) == {}


def test_a_student_is_not_the_group_that_has_their_name(book):
    table = book("Username,Name,Group,Grade\nrl,Red Lee,Blue,\nal,Al Roe,Red Lee,\n")
    assert rows(match([student("Red Lee", login="rl")], table)) == {2: "x"}


def test_moodle_with_names_hidden(book):
    blind = book("Identifier,Status,Grade,Maximum Grade\nParticipant 7,,,10\nParticipant 8,,,10\n")
    assert rows(match([student("Participant", moodle="8")], blind)) == {3: "x"}


def test_translated_gradebooks(book):
    german = book(
        "ID;Vollständiger Name;E-Mail-Adresse;Status;Bewertung;Bestwertung;Änderbar;Geändert;Text\n"
        "Teilnehmer/in7;Jo Doe;jo@example.edu;;;55,00;Ja;-;\n"
        "Teilnehmer/in8;Al Roe;al@example.edu;;3,00;55,00;Nein;-;\n"
    )
    column = german.column(None, ())
    assert (column.title, column.maximum, german.decimal_sign) == ("Bewertung", 55, ",")
    assert [(p.keys["moodle"], p.is_locked) for p in german.people] == [("7", False), ("8", True)]
    dutch = book("Achternaam,Voornaam,Gebruikersnaam,A [Totaal: 55 Score] |1\nDoe,Jo,jdoe2,\n")
    assert [person.label for person in dutch.people] == ["Jo Doe (jdoe2)"]


def test_a_column_is_never_guessed(book):
    canvas = book("Student,ID,Section,Prog 1 (1),Prog 10 (2),Quiz (3)\nJo,1,A,,,\n")
    assert canvas.column("prog 1", ()).index == 3
    assert canvas.column(None, ("Prog 10",)).index == 4
    for asked in (None, "prog", "exam"):
        with pytest.raises(GraderError, match=r"--column.*\n  Prog 1 \(1\)\n  Prog 10 \(2\)"):
            canvas.column(asked, ("Doubler",))


@pytest.mark.parametrize(
    ("text", "cause"),
    [("a,b\n1,2\n", "not look like a gradebook"), ("Name,Grade\nDoe, Jo,5\n", "more cells")],
)
def test_what_is_not_a_gradebook(book, text, cause):
    with pytest.raises(GraderError, match=cause):
        book(text)
