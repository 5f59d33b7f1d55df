"""Credits one hand-in to several students, as a partners file says."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from grader.classroom.directory import Directory, directory_of
from grader.classroom.downloads import Attempt
from grader.classroom.downloads.plain import may_hold_program
from grader.classroom.names import identifier, key_form, same_name
from grader.classroom.records import KeyKind, Student
from grader.classroom.table import Row, heading, read_table
from grader.errors import GraderError

_GROUP = ("groupname", "group", "teamname", "team", "pair")
_KEYS: dict[str, KeyKind] = {
    "canvasuserid": "canvas",
    "loginid": "login",
    "userid": "number",
    "email": "email",
    "emailaddress": "email",
}
_PERSON = re.compile(
    r"(?:first|second|third|other)?(?:student|partner|member|submitter|name|fullname|user|username"
    r"|login|id)s?(?:name|id|login|email)?(?:[0-9]|[a-d]|one|two|three)?"
)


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
        team.members += _members(row, titles, group)
    found = [team for team in teams.values() if len(team.members) + bool(team.name) > 1]
    if not found:
        raise GraderError(
            f"{path} names no partners. Give each team a row, with commas between its members."
        )
    return found


def _is_header(row: Row, student_ids: set[str]) -> bool:
    titles = [heading(cell) for cell in row.cells if cell]
    known = [t for t in titles if t in _GROUP or t in _KEYS or _PERSON.fullmatch(t)]
    # `student1,student2` may be two logins.
    return len(known) > 1 and student_ids.isdisjoint(map(key_form, row.cells))


def _members(row: Row, titles: Sequence[str], group: int | None) -> list[Student]:
    keys = {_KEYS[title]: row[i] for i, title in enumerate(titles) if title in _KEYS and row[i]}
    people = [
        i for i, title in enumerate(titles) if _PERSON.fullmatch(title) and title not in _KEYS
    ]
    if group is not None and keys and len(people) <= 1:  # an LMS's own list of group members
        own_id = keys.get("canvas") or next(iter(keys.values()))
        return [Student(id=identifier(own_id), name=row[people[0]] if people else "", keys=keys)]
    beyond = range(len(titles), len(row.raw))
    cells = [row[i] for i in (*people, *beyond) if row[i]]
    return [Student(id=identifier(cell), keys={"label": cell}) for cell in cells]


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
        members = [known.get(_find(m, directory, team) or "", m) for m in team.members]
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


def _find(member: Student, directory: Directory[str], team: Team) -> str | None:
    ways = [directory.with_key(key, kind, "label") for kind, key in member.keys.items()]
    if "label" in member.keys:
        ways = [directory.called(member.keys["label"])]
    found = next(filter(None, ways), [])
    if not found and member.name:
        # A namesake whom Canvas knows by another number is somebody else.
        found = [i for i in directory.named(member.name) if not directory.with_key(i, "canvas")]
    if len(found) > 1:
        raise GraderError(
            f"{team.where}: '{member.id}' could be any of {', '.join(found)}. Write one of these."
        )
    return found[0] if found else None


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
