"""What each LMS is sent, and what is refused because it would not take it."""

import pytest

from grader.errors import GraderError
from tests.classroom.course_office import RIGHT, WRONG, Office
from tests.classroom.support import blackboard_attempt, grades

CANVAS = (
    "Student,ID,SIS User ID,SIS Login ID,Section,Notes,Quiz 1 (70),Doubler (71),Final Score\n"
    "    Points Possible,,,,,,5.00,{out_of},(read only)\n"
    '"Velma, Ino",4101,s1,iv1,A,x,,{ino},0\n'
    '"Tarn, Oke",4102,s2,ot2,A,y,2.00,{oke},40\n'
)
TO_CANVAS = "Student,ID,SIS User ID,SIS Login ID,Section,Doubler (71)\n"
INO, OKE = '"Velma, Ino",4101,s1,iv1,A,', '"Tarn, Oke",4102,s2,ot2,A,'
TO_MOODLE = "Identifier,Grade,Last modified (grade)\n"
MOODLE = {
    "Ino Velma_811_assignsubmission_file/main.py": RIGHT,
    "Oke Tarn_812_assignsubmission_file/main.py": WRONG,
}
BOTH = f"{TO_MOODLE}Participant 811,7,-\nParticipant 812,3,-\n"
BLACKBOARD = blackboard_attempt("Ino Velma", "iv1", "2026-09-14-21-05-00", {"a.py": RIGHT}, "Lab 1")


def canvas(ino="", oke="", out_of="10.00"):
    return CANVAS.format(ino=ino, oke=oke, out_of=out_of)


def worksheet(names=("Ino Velma", "Oke Tarn"), status=("", ""), groups=None, limit="10.00"):
    return (
        f"Identifier,Full name,Email address,Status,{'Group,' * bool(groups)}Grade,"
        f"{'Maximum grade' if limit[0].isdigit() else 'Scale'},Grade can be changed,"
        "Last modified (submission),Last modified (grade),Feedback comments\n"
    ) + "".join(
        f"Participant {811 + i},{name},u{i}@example.edu,{status[i]},"
        f'{groups[i] + "," if groups else ""},"{limit}",Yes,"Monday, 14 May 2026, 9:05 PM",-,Old\n'
        for i, name in enumerate(names)
    )


def grade_center(*columns):
    headings = ",".join(f'"{column}"' for column in columns)
    return f"Last Name,First Name,Username,Student ID,{headings}\nVelma,Ino,iv1,5,Needs Grading\n"


@pytest.fixture
def office(tmp_path, marked_once):
    return Office.beside(tmp_path, marked_once)


@pytest.mark.parametrize("oke", ["", "6.00"])
def test_canvas_gets_one_column_and_only_new_marks(office, oke):
    office.batch({"velmaino_4101_9001_main.py": RIGHT})
    assert office.export(canvas(oke=oke)) == f"{TO_CANVAS}{INO}7\n"


def test_a_grade_that_the_lms_has_is_sent_only_to_undo_an_earlier_upload(office):
    office.batch({"velmaino_4101_9001_main.py": RIGHT})
    assert office.export(canvas("7.00")) == TO_CANVAS
    office.give("4101", 2)
    assert office.export(canvas("7.00")) == f"{TO_CANVAS}{INO}9\n"
    office.give("4101", 0)
    assert office.export(canvas("7.00")) == f"{TO_CANVAS}{INO}7.00\n"


def test_a_canvas_group_whose_name_ends_in_a_number(office):
    files = {"team_1_4101_9001_main.py": RIGHT, "team_1_4101_9002_helper.py": ""}
    office.batch(files | {"team_2_4102_9003_main.py": WRONG})
    assert set(office.files("4101")) == {"main.py", "helper.py"}
    assert office.export(canvas()) == f"{TO_CANVAS}{INO}7\n{OKE}3\n"


@pytest.mark.parametrize("cell", ["N/A", ""])
def test_an_anonymous_assignment_is_named_as_such(office, cell):
    office.batch({"anon_aB3xZ_9001_main.py": RIGHT, "LATE_anon_4102_9002_main.py": RIGHT})
    with pytest.raises(GraderError, match=r"anonymous.*no CSV grades.*until they are posted"):
        office.export(canvas(cell, cell))


def test_a_student_to_whom_it_is_not_assigned_is_listed(office, capsys):
    office.batch({"velmaino_4101_9001_main.py": RIGHT, "tarnoke_4102_9002_main.py": RIGHT})
    assert office.export(canvas(oke="N/A")) == f"{TO_CANVAS}{INO}7\n"
    assert "Tarn, Oke (ot2): N/A" in capsys.readouterr().out


def test_canvas_s_maximum_in_thousands(office):
    office.batch({"velmaino_4101_9001_main.py": RIGHT})
    assert office.export(canvas(out_of='"1,000.00"'), scale=True).endswith(",700\n")


def test_moodle_gets_no_old_feedback_and_a_word_on_uploading_again(office, capsys):
    office.batch(MOODLE)
    assert office.export(worksheet()) == BOTH
    assert "download a new worksheet, or let the upload overwrite" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("folder", "groups"),
    [
        ("Team 1.1", ("Team 1.1", "Team 11")),
        ("Team 1.1", ("Team 1.1", "Team 1 1")),
        ("A B", ("A_B", "AB")),
        ("Inos Ramp;D", ("Ino's R&D", "Inos")),
        ("red", ("red", "Red")),
    ],
)
def test_a_moodle_group_is_matched_as_moodle_spells_it(office, folder, groups):
    office.batch({f"{folder}_812_assignsubmission_file/main.py": RIGHT})
    assert office.export(worksheet(groups=groups)) == f"{TO_MOODLE}Participant 811,7,-\n"


def test_two_groups_that_moodle_spells_alike_get_nothing(office, capsys):
    office.batch({"Team 11_31_assignsubmission_file/main.py": RIGHT})
    with pytest.raises(GraderError, match="--matches"):
        office.export(worksheet(groups=("Team 1/1", "Team 11")))
    assert "could be any of: Team 1/1; Team 11" in capsys.readouterr().out


SWEDISH = (
    "Identifierare,Fullständigt namn,E-postadress,Status,{group},Betyg,Maxbetyg,Betyg kan ändras,"
    "Senast ändrad (inlämning),{changed}Kommentarer\n"
    'Deltagare 811,Ino Velma,a@example.edu,x,Team 1.1,,"10,00",Ja,-,{time}\n'
    'Deltagare 31,Oke Tarn,b@example.edu,x,Team 11,,"10,00",Ja,-,{time}\n'
)


@pytest.mark.parametrize("group", ["Grupp", "Hópur"])
def test_a_translated_worksheet(office, group):
    office.batch({"Team 1.1_31_assignsubmission_file/main.py": RIGHT})
    book = SWEDISH.format(group=group, changed="Senast ändrad (betyg),", time="-,")
    assert office.export(book) == "Identifierare,Betyg,Senast ändrad (betyg)\nDeltagare 811,7,-\n"


@pytest.mark.parametrize(
    "names",
    [("Ino Velma", "Oke Tarn"), ("Participant 811 (Ino Velma)", "Participant 812 (Oke Tarn)")],
)
@pytest.mark.parametrize("word", ["Participant", "Deltagare"])
def test_blind_marking_goes_by_number(office, names, word):
    files = {811: RIGHT, 812: WRONG}
    office.batch({f"{word}_{n}_assignsubmission_file/a.py": text for n, text in files.items()})
    assert office.export(worksheet(names)) == BOTH


@pytest.mark.parametrize("title", ["", "Lab 1" + "," * 9 + "\n"])
def test_drafts_wait_for_the_instructor_and_lateness_is_told(office, capsys, title):
    office.batch(MOODLE)
    book = title + worksheet(
        status=("Draft (not submitted)", "Submitted for grading - 2 days late")
    )
    assert office.export(book) == f"{TO_MOODLE}Participant 812,3,-\n"
    said = capsys.readouterr().out
    assert "add --drafts (1):\n  Ino Velma" in said and "no points taken off (1):\n  Oke" in said
    assert [row["late"] for row in grades(office.folder.root).values()] == ["", "yes"]
    assert office.export(book, drafts=True) == BOTH
    office.batch(MOODLE)
    assert office.standings["812"].entry.late


@pytest.mark.parametrize(
    ("book", "options", "cause"),
    [
        (worksheet(limit="Fail\nPass\nMerit"), {}, r"scale \(Fail, Pass, Merit\)"),
        (worksheet(limit="5.00"), {"scale": False}, r"over the maximum of 5, such as Ino.*: 7"),
        (
            worksheet().replace("Last modified (grade),", "").replace(",-,", ","),
            {},
            r"no column 'Last modified \(grade\)'",
        ),
        (SWEDISH.format(group="Grupp", changed="", time=""), {}, r"Last modified \(grade\)"),
        (worksheet(), {"column": "Maximum grade"}, "no column of grades"),
        (canvas().replace("Student", "Who"), {}, "no column 'Student'"),
        (canvas().replace("Section", "Room"), {}, "no column 'Section'"),
        (grade_center("A [Total Pts: 10] |1").replace("Username", "U"), {}, "no column 'Username'"),
    ],
    ids=range(8),
)
def test_what_the_lms_would_skip_or_reject_is_refused(office, book, options, cause):
    office.batch(MOODLE)
    with pytest.raises(GraderError, match=cause):
        office.export(book, **options)
    assert not list(office.folder.root.glob("upload*"))


@pytest.mark.parametrize(
    ("total", "grade"),
    [("1,000", "700"), ("1 000", "700"), ("1,000.5", "700.35"), ("12.5", "8.75"), ("2,5", "1.75")],
)
def test_blackboard_s_maximum(office, total, grade):
    office.batch(BLACKBOARD)
    column = f"Lab 1 [Total Pts: {total} Score] |123"
    upload = office.export(grade_center(column), scale=True)
    assert upload == f'Last Name,First Name,Username,"{column}"\nVelma,Ino,iv1,{grade}\n'


def test_a_thousand_is_a_thousand_when_saved_with_semicolons(office):
    office.batch(BLACKBOARD)
    book = "Username;Lab 1 [Total Pts: 1,000 Score] |123\niv1;\n"
    assert office.export(book, scale=True).endswith("iv1;700\n")


@pytest.mark.parametrize("total", ["1.000", "1,000"])
def test_a_maximum_that_could_be_either_of_two(office, total):
    office.batch(BLACKBOARD)
    book = grade_center(f"Lab 1 [Totaal: {total} Score] |123")
    with pytest.raises(GraderError, match=r"1.000, which could be either.*--out-of"):
        office.export(book, scale=True)
    assert office.export(book, out_of=1000).endswith(",700\n")


def test_a_column_of_percentages_gets_points_and_a_warning(office, capsys):
    office.batch(BLACKBOARD)
    assert office.export(grade_center("Lab 1 [Total Pts: 10 Percentage] |123")).endswith(",7\n")
    assert "shown as Percentage" in capsys.readouterr().err


@pytest.mark.parametrize("asked", [None, "Lab 1", "Lab", "Lab 1.0", "Username", "Total Pts"])
@pytest.mark.parametrize("others", [(), ("Lab 2 [Total Pts: 10 Score] |13",)])
def test_lab_1_is_not_lab_10(office, asked, others):
    office.batch(BLACKBOARD)
    book = grade_center("Lab 10 [Total Pts: 10 Score] |12", *others)
    with pytest.raises(GraderError, match=r"--column.*\n  Lab 10"):
        office.export(book, column=asked)


def test_brightspace_with_a_number_before_the_name(office):
    office.batch(
        {
            "5101-7001 - 26100301 Velma - 05 March 2026 612 PM/main.py": RIGHT,
            "5102-7001 - ot Oke Tarn - 05 March 2026 613 PM/main.py": WRONG,
            "5103-7001 - 26100303 Other - 05 March 2026 613 PM/main.py": WRONG,
        }
    )
    lab = "Lab 1 Points Grade <Numeric MaxPoints:10 Weight:5>"
    upload = office.export(
        f"OrgDefinedId,Username,Last Name,First Name,{lab},Quiz Points Grade\n"
        "#26100301,#iv,Velma,Ino,,1\n#26100302,#ot,Tarn,Oke,,2\n#26100303,#bp,Poe,Bo,,3\n",
        column="lab 1",
    )
    assert upload == (
        f"OrgDefinedId,Username,{lab},End-of-Line Indicator\n#26100301,#iv,7,#\n#26100302,#ot,3,#\n"
    )


@pytest.mark.parametrize("nothing", ["-", "?", "—", "n/a"])
def test_a_dash_is_no_group(office, nothing):
    office.batch({"ann.py": RIGHT})
    book = f"Username,Name,Group,Grade\nann,Ann,Lab 1,\nbob,Bob,{nothing},\ncy,Cy,{nothing},\n"
    assert office.export(book) == "Username,Name,Grade\nann,Ann,7\nbob,Bob,\ncy,Cy,\n"


def test_any_other_table_carries_no_old_grade_unless_it_is_wanted_whole(office):
    office.batch({"ann.py": RIGHT})
    book = "Marks, week 1\nID,Username,Quiz,Grade\n1,ann,4,{}\n2,bob,5,6\n3,cy,1,\n"
    assert office.export(book.format("")) == "ID,Username,Grade\n1,ann,7\n3,cy,\n"
    assert office.export(book.format(""), whole=True) == book.format("7")


def test_of_two_columns_that_could_take_grades_neither_is_chosen(office):
    office.batch({"ann.py": RIGHT})
    with pytest.raises(GraderError, match=r"--column.*\n  Score\n  Grade"):
        office.export("Username,Score,Grade\nann,,\n")


@pytest.mark.parametrize("name", ["given.csv", "marks/decisions.json", "marks/class.json"])
def test_no_other_file_is_written_over(office, name):
    office.batch({"ann.py": RIGHT})
    office.give("ann", 2)
    path = office.root / name
    before = path.exists() and path.read_bytes()
    with pytest.raises(GraderError, match="Choose another name"):
        office.export("Username,Grade\nann,\n", out=path)
    assert (path.exists() and path.read_bytes()) == before


def test_a_zero_typed_into_the_upload_is_kept(office, capsys):
    office.batch({"ann.py": RIGHT})
    book = "Username,Grade\nann,\nbob,\n"
    edited = office.export(book).replace("bob,", "bob,0")
    (office.folder.root / "upload.csv").write_text(edited)
    office.export(book)
    [copy] = office.folder.root.glob("upload.edited*")
    assert copy.read_text() == edited and copy.name in capsys.readouterr().err
