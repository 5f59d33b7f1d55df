"""Credits one hand-in to several students, as a partners file says."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from grader.classroom.downloads import Attempt
from grader.classroom.downloads.plain import may_hold_program
from grader.classroom.people.directory import Directory, directory_of
from grader.classroom.people.names import identifier, key_form, same_name
from grader.classroom.sheets.table import Row, heading, read_table
from grader.classroom.store.records import KeyKind, Student
from grader.errors import GraderError

_GROUP = ("groupname", "group", "teamname", "team", "pair")
# A column says which member it is about, and what of theirs it holds: `Partner 2 username`.
_PERSON = re.compile(
    r"(?P<role>(?:first|second|third|other)?(?:student|partner|member|submitter))?s?"
    r"(?P<before>[0-9a-d]|one|two|three)?s?"
    r"(?P<holds>canvasuserid|username|loginid|login|emailaddress|email|userid|id|fullname|name)?"
    r"(?P<after>[0-9]?)"
)
_KEYS: dict[str, KeyKind] = {  # the best to go by comes first
    "canvasuserid": "canvas",
    "username": "login",
    "loginid": "login",
    "login": "login",
    "emailaddress": "email",
    "email": "email",
    "userid": "number",
}


@dataclass
class Team:
    where: str
    name: str = ""
    members: list[Student] = field(default_factory=list)


def read_partners(path: Path, attempts: Sequence[Attempt]) -> list[Team]:
    """A row for each team; or, under a `group` heading, any number of rows for each."""
    table = read_table(path)
    rows = [row for row in table.rows if not row[0].startswith("# ")]
    ids = {key_form(student.id) for attempt in attempts for student in attempt.students}
    header = next((row for row in rows[:10] if _is_header(row, ids)), None)
    titles = [heading(cell) for cell in header.cells] if header else []
    body = [r for r in rows if not header or (r.line > header.line and r.cells != header.cells)]
    group = next((titles.index(title) for title in _GROUP if title in titles), None)
    teams: dict[object, Team] = {}
    for row in body:
        team = teams.setdefault(heading(row[group]) or row.line, Team(table.where(row), row[group]))
        team.members += _members(row, titles)
    found = [team for team in teams.values() if len(team.members) + bool(team.name) > 1]
    if not found:
        raise GraderError(
            f"{path} names no partners. Give each team a row, with commas between its members."
        )
    return found


def _is_header(row: Row, student_ids: set[str]) -> bool:
    titles = [heading(cell) for cell in row.cells if cell]
    known = [title for title in titles if title in _GROUP or _about_a_person(title)]
    # `student1,student2` may be two logins.
    return len(known) > 1 and student_ids.isdisjoint(map(key_form, row.cells))


def _about_a_person(title: str) -> re.Match[str] | None:
    found = _PERSON.fullmatch(title)
    return found if found and (found["role"] or found["holds"]) else None


def _members(row: Row, titles: Sequence[str]) -> list[Student]:
    people: dict[object, dict[str, str]] = {}
    for column in range(len(row.raw)):
        if column >= len(titles):
            people[column] = {"": row[column]}
        elif found := _about_a_person(titles[column]):
            who = (found["role"] or "student", found["before"] or found["after"])
            is_repeat = titles[column] in titles[:column]
            people.setdefault(column if is_repeat else who, {})[found["holds"] or ""] = row[column]
    filled = ({holds: cell for holds, cell in cells.items() if cell} for cells in people.values())
    return [_member(cells) for cells in filled if cells]


def _member(cells: dict[str, str]) -> Student:
    keys = {kind: cells[holds] for holds, kind in _KEYS.items() if holds in cells}
    name = cells.get("name") or cells.get("fullname", "")
    label = next(iter(keys.values()), "") or cells.get("") or cells.get("id") or name
    return Student(id=identifier(label), name=name, keys=keys or {"label": label})


def credit_partners(attempts: Sequence[Attempt], teams: Sequence[Team]) -> list[str]:
    """Add each team's members to its hand-in. Gives warnings.

    Nobody's own program is ever set aside for a partner's.
    """
    directory = directory_of(student for attempt in attempts for student in attempt.students)
    owners = {student.id: attempt for attempt in attempts for student in attempt.students}
    known = {student.id: student for attempt in attempts for student in attempt.students}
    listed: dict[str, Team] = {}
    warnings = []
    for team in teams:
        members = [_find(member, known, directory, team) for member in team.members]
        members = list({key_form(member.id): member for member in members}.values())
        for member in members:
            first = listed.setdefault(key_form(member.id), team)
            if first is not team and not _same_people(first, team):
                raise GraderError(f"{team.where}: {member.label} is also listed at {first.where}.")
        if members and listed[key_form(members[0].id)] is not team:
            continue  # each partner has named the other
        as_team = [i for i in directory.called(team.name) if _is_team(known[i], team)]
        own = [owners[i] for i in (*as_team, *(m.id for m in members)) if i in owners]
        if own:
            _share(list({id(attempt): attempt for attempt in own}.values()), members, as_team)
        else:
            names = ", ".join(member.label for member in members)
            warnings.append(f"{team.where}: nothing in the download is from any of: {names}.")
    return warnings


def _same_people(one: Team, other: Team) -> bool:
    return {key_form(m.id) for m in one.members} == {key_form(m.id) for m in other.members}


def _is_team(student: Student, team: Team) -> bool:
    """A team called `12` is not the student whose id is 12."""
    labels = (student.name, student.keys.get("label", ""), student.keys.get("login", ""))
    return any(same_name(team.name, label) for label in labels)


def _find(
    member: Student, known: dict[str, Student], directory: Directory[str], team: Team
) -> Student:
    """The student in the download whom `member` means; else `member`, who handed in nothing."""
    ways = (
        directory.called(key)
        if kind == "label"
        else directory.with_key(key, kind, "label", "mailbox")
        for kind, key in member.keys.items()
    )
    found = next(filter(None, ways), [])
    if not found and member.name:
        # A namesake with another login or number is somebody else.
        kinds = member.keys.keys() - {"label"}
        found = [i for i in directory.named(member.name) if kinds.isdisjoint(known[i].keys)]
    if len(found) > 1:
        raise GraderError(
            f"{team.where}: '{member.id}' could be any of {', '.join(found)}. Write one of these."
        )
    return known[found[0]] if found else member


def _share(own: Sequence[Attempt], members: Sequence[Student], as_team: Sequence[str]) -> None:
    with_program = [a for a in own if a.obstacle or any(may_hold_program(f.path) for f in a.files)]
    shared = max(with_program or own, key=lambda a: a.time.timestamp() if a.time else 0)
    if len(with_program) > 1:
        for attempt in with_program:
            attempt.notes.append("A partner also handed in a program. Each has their own mark.")
    for attempt in own:
        if attempt is not shared and not any(attempt is other for other in with_program):
            # Only a note or a document: it goes with the team's program.
            folder = f"from {attempt.students[0].id}"
            shared.items += [item.named(folder, *item.parts) for item in attempt.files]
            shared.notes += attempt.notes
            attempt.students = ()
    credited = {student.id for attempt in own for student in attempt.students}
    # A team's name gives way to its members. Canvas puts it beside the id of one of them.
    replaced = set(as_team) - {member.id for member in members}
    kept = [student for student in shared.students if student.id not in replaced]
    joining = [member for member in members if member.id not in credited]
    shared.students = (*kept, *joining) or shared.students
