import pytest

from grader.classroom.downloads import open_download
from grader.classroom.people.partners import credit_partners, read_partners
from grader.errors import GraderError
from tests.classroom.support import batch, grades, results, scores, succeed
from tests.support import write_files


@pytest.fixture
def credit(tmp_path):
    def run(files, partners):
        write_files(tmp_path, {"partners.csv": partners})
        with open_download(write_files(tmp_path / "in", dict.fromkeys(files, ""))) as download:
            attempts = download.attempts
            warnings = credit_partners(attempts, read_partners(tmp_path / "partners.csv", attempts))
        return sorted(" ".join(s.id for s in a.students) for a in attempts if a.students), warnings

    return run


@pytest.mark.parametrize(
    "partners",
    [
        "ann,zoe\n",
        "zoe, ANN",
        "ann,zoe\nzoe,ann\n",
        "Student;Partner\r\n\r\nann;zoe;\r\nbob;;\r\n",
        "Partners, week 4\n\nPartner 1,Partner 2,Section\nann,zoe,Lab A\n",
        "Name,Username,Partner's name,Partner's username\nAnn Roe,ann,Zoe Poe,zoe\n",
        "Group,Username,Student ID,First Name,Last Name\nx,ann,1,Ann,Roe\nx,zoe,2,Zoe,Poe\n",
        "ann\tzoe\n".encode("utf-16"),
        "\ufeffgroup,student\nred,ann\nRed,zoe\nblue,bob\n",
    ],
)
def test_however_it_is_saved(credit, partners):
    assert credit(["ann.py", "bob.py"], partners) == (["ann zoe", "bob"], [])


def test_logins_that_look_like_headings(credit):
    assert credit(["student1.py"], "student1,student2")[0] == ["student1 student2"]


def test_a_hand_in_named_after_its_team(credit):
    assert credit(["Team Red/a.py"], "team,member,member\nteam red,ann,zoe")[0] == ["ann zoe"]


@pytest.mark.parametrize("nothing", ["-", "?", "N/A", "none"])
def test_a_dash_is_neither_a_partner_nor_a_group(credit, nothing):
    for partners in (
        f"ann,zoe\nbob,{nothing}\ncy,{nothing}",
        f"group,student\nred,ann\nred,zoe\n{nothing},bob\n{nothing},cy",
    ):
        assert credit(["ann.py", "bob.py"], partners) == (["ann zoe", "bob"], [])


@pytest.mark.parametrize(("one", "other"), [("Team 1.1", "Team 11"), ("1.2", "2.1"), ("A+", "A")])
def test_groups_that_are_only_alike(credit, one, other):
    partners = f"group,student\n{one},ann\n{one},zoe\n{other},bob\n{other},cy"
    assert credit([f"{one}/a.py"], partners)[0] == ["ann zoe"]


def test_a_hand_in_that_fits_two_teams_is_refused(credit):
    with pytest.raises(GraderError, match=r"any of the teams Team 1\.1, Team 11"):
        credit(["team11_4101_9001_a.py"], "group,student\nTeam 1.1,ann\nTeam 11,bob")


def test_partners_by_the_number_before_a_brightspace_name(credit):
    handin = "51-7 - 26100301 Velma - Mar 5, 2026 612 PM/a.py"
    assert credit([handin], "26100301,26100302")[0] == ["51-7 26100302"]


def test_canvas_s_own_list_of_groups(credit):
    groups = (
        "name,canvas_user_id,user_id,login_id,sections,group_name,canvas_group_id\n"
        '"Doe, Jo",4101,,jdoe2,Lab A,Red,7\n"Roe, Al",4102,,aroe7,Lab A,Red,7\n'
        '"Poe, Bo",4103,,bpoe,Lab A,,\n'
    )
    assert credit(["red_4102_9_a.py", "poebo_4103_8_a.py"], groups)[0] == ["4102 4101", "4103"]


def test_each_keeps_a_program_of_their_own_but_a_note_joins_the_team(credit):
    files = ["ann.py", "bob.py", "cy.py", "di/with cy.txt"]
    assert credit(files, "ann,bob\ncy,di")[0] == ["ann", "bob", "cy di"]


def test_a_team_with_no_hand_in_is_told_of(credit):
    [warning] = credit(["ann.py"], "yan,zoe")[1]
    assert warning.endswith("partners.csv:1: nothing in the download is from any of: yan, zoe.")


@pytest.mark.parametrize(
    ("partners", "cause"),
    [
        ("Jo Doe,zoe", "could be any of 1, 2"),
        ("1,zoe\n2,zoe", "csv:2: zoe is also listed at .*csv:1"),
        ("1 zoe", "names no partners"),
    ],
)
def test_doubt_is_refused(credit, partners, cause):
    with pytest.raises(GraderError, match=cause):
        credit([f"Jo Doe_{n}_assignsubmission_file/a.py" for n in (1, 2)], partners)


def test_partners_share_a_result_and_a_persons_mark(handins, out, tmp_path):
    write_files(tmp_path, {"p.csv": "ann,zoe", "m.csv": "student,process-work\nann,2"})
    batch(handins, out, "--partners", tmp_path / "p.csv")
    assert results(out)["zoe"] == results(out)["ann"] | {"student": "zoe"}
    succeed("review", out, "--from-csv", tmp_path / "m.csv")
    assert (scores(out)["ann"], scores(out)["zoe"], grades(out)["zoe"]["partners"]) == (
        "9",
        "9",
        "ann",
    )
