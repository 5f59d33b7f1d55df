"""Credits one hand-in to several students, as a partners file says."""

import re
from collections.abc import Callable, Sequence
from pathlib import Path

from grader.classroom.downloads import Attempt
from grader.classroom.downloads.latest import holds_program
from grader.classroom.people.directory import directory_of
from grader.classroom.people.groups import Groups
from grader.classroom.people.names import identifier, is_nothing, key_form, title_form
from grader.classroom.sheets.table import Row, heading, read_table
from grader.classroom.store.records import KeyKind, Student, Team
from grader.errors import GraderError

_OWN_MARK = "A partner also handed in a program. Each has their own mark."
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
        name = "" if is_nothing(row[group]) else row[group]
        key = title_form(name) or row.line
        team = teams.get(key) or Team(where=table.where(row), name=name)
        members = (*team.members, *members_in(row, titles, ids))
        teams[key] = team.model_copy(update={"members": members})
    if not any(
        _is_a_team(team) or key_form(team.members[0].id) in ids
        for team in teams.values()
        if team.members
    ):
        raise GraderError(
            f"{path} names no partners. Give each team a row, with commas between its members."
        )
    return [team for team in teams.values() if team.members]


def _is_a_team(team: Team) -> bool:
    return len(team.members) + bool(team.name) > 1


def _is_header(row: Row, student_ids: set[str]) -> bool:
    titles = [heading(cell) for cell in row.cells if cell]
    known = [title for title in titles if title in _GROUP or about_a_person(title)]
    # `student1,student2` may be two logins.
    return len(known) > 1 and student_ids.isdisjoint(map(key_form, row.cells))


def about_a_person(title: str) -> re.Match[str] | None:
    found = _PERSON.fullmatch(title)
    return found if found and (found["role"] or found["holds"]) else None


def members_in(row: Row, titles: Sequence[str], student_ids: set[str]) -> list[Student]:
    people: dict[object, dict[str, str]] = {}
    for column in range(len(row.raw)):
        if column >= len(titles):
            people[column] = {"": row[column]}
        elif found := about_a_person(titles[column]):
            who = (found["role"] or "student", found["before"] or found["after"])
            is_repeat = titles[column] in titles[:column]
            people.setdefault(column if is_repeat else who, {})[found["holds"] or ""] = row[column]
    filled = (
        {holds: c for holds, c in cells.items() if not is_nothing(c) or key_form(c) in student_ids}
        for cells in people.values()
    )
    return [_member(cells) for cells in filled if cells]


def _member(cells: dict[str, str]) -> Student:
    keys = {kind: cells[holds] for holds, kind in _KEYS.items() if holds in cells}
    name = cells.get("name") or cells.get("fullname", "")
    label = next(iter(keys.values()), "") or cells.get("") or cells.get("id") or name
    return Student(id=identifier(label), name=name, keys=keys or {"label": label})


def finder_of(students: Sequence[Student]) -> Callable[[Student], list[Student]]:
    """Gives all of these whom a team's member could be."""
    # Of two records of one student, that from an LMS says more than a file's name.
    known = {s.id: s for s in sorted(students, key=lambda s: "label" not in s.keys)}
    directory = directory_of(known.values())

    def find(member: Student) -> list[Student]:
        if known.get(member.id) == member:
            return [member]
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
        return [known[student_id] for student_id in found]

    return find


def _resolved(teams: Sequence[Team], attempts: Sequence[Attempt]) -> list[Team]:
    """Each member as the download has them, unless they handed in nothing."""
    find = finder_of([student for attempt in attempts for student in attempt.students])
    resolved = []
    for team in teams:
        members = {}
        for member in team.members:
            found = find(member) or [member]
            if len(found) > 1:
                choices = ", ".join(student.id for student in found)
                raise GraderError(
                    f"{team.where}: '{member.id}' could be any of {choices}. "
                    "Write one of these, and give the file with --partners."
                )
            members[key_form(found[0].id)] = found[0]
        resolved.append(team.model_copy(update={"members": tuple(members.values())}))
    return resolved


def updated(
    earlier: Sequence[Team], given: Sequence[Team], attempts: Sequence[Attempt]
) -> list[Team]:
    """Earlier teams stay, but for those of which `given` names a member, even alone."""
    find = finder_of([student for attempt in attempts for student in attempt.students])

    def marks_of(team: Team) -> set[str]:
        fitting = (student for member in team.members for student in (member, *find(member)))
        return {key_form(student.id) for student in fitting} | {f"/{title_form(team.name)}"} - {"/"}

    named = {mark for team in given for mark in marks_of(team)}
    staying = [team for team in earlier if named.isdisjoint(marks_of(team))]
    return _resolved([*staying, *filter(_is_a_team, given)], attempts)


def credit_partners(attempts: Sequence[Attempt], teams: Sequence[Team]) -> list[str]:
    """Add each team's members to its hand-in. Gives warnings.

    Nobody's own program is ever set aside for a partner's.
    """
    owners = {student.id: attempt for attempt in attempts for student in attempt.students}
    teams = _resolved(list(filter(_is_a_team, teams)), attempts)
    named_after = _named_after(teams, attempts)
    for attempt in attempts:
        attempt.notes = [note for note in attempt.notes if note != _OWN_MARK]
    listed: dict[str, Team] = {}
    warnings = []
    for team in teams:
        for member in team.members:
            first = listed.setdefault(key_form(member.id), team)
            if first is not team and not _same_people(first, team):
                raise GraderError(f"{team.where}: {member.label} is also listed at {first.where}.")
        if listed[key_form(team.members[0].id)] is not team:
            continue  # each partner has named the other
        as_team = named_after.get(team.name, [])
        own = [owners[i] for i in (*as_team, *(m.id for m in team.members)) if i in owners]
        if own:
            _share(list(dict.fromkeys(own)), team.members, as_team)
        else:
            names = ", ".join(member.label for member in team.members)
            warnings.append(f"{team.where}: nothing in the download is from any of: {names}.")
    return warnings


def teammates(teams: Sequence[Team], attempts: Sequence[Attempt]) -> dict[str, list[str]]:
    """The ids in each team, by those of its members and of the hand-ins that bear its name."""
    named_after = _named_after(teams, attempts) if teams else {}
    mates: dict[str, list[str]] = {}
    for team in teams:
        ids = [*(member.id for member in team.members), *named_after.get(team.name, ())]
        mates |= dict.fromkeys(ids, ids)
    return mates


def _same_people(one: Team, other: Team) -> bool:
    return {key_form(m.id) for m in one.members} == {key_form(m.id) for m in other.members}


def _named_after(teams: Sequence[Team], attempts: Sequence[Attempt]) -> dict[str, list[str]]:
    """By a team's name, the ids of the hand-ins that bear it."""
    groups = Groups((team.name for team in teams), typed=True)
    members = {team.name: {member.id for member in team.members} for team in teams}
    everyone = {member.id for team in teams for member in team.members}
    found: dict[str, list[str]] = {}
    for student in (student for attempt in attempts for student in attempt.students):
        names = groups.fitting(student)
        if student.id in everyone:  # Canvas puts a member's id beside the team's name
            names = [name for name in names if student.id in members[name]]
        if len(names) > 1:
            raise GraderError(
                f"{student.label} could be any of the teams {', '.join(names)}. "
                f"In the partners file, add {student.id} to the members of its team."
            )
        for name in names:
            found.setdefault(name, []).append(student.id)
    return found


def _share(own: Sequence[Attempt], members: Sequence[Student], as_team: Sequence[str]) -> None:
    if as_team and not own[0].stored:
        # Release 1 kept a team's hand-in under its members, with no word of the team.
        for attempt in [a for a in own if a.stored and not a.source.contents]:
            own[0].place, attempt.students = attempt.place, ()
        own = [attempt for attempt in own if attempt.students]
    with_program = list(filter(holds_program, own))
    shared = max(with_program or own, key=lambda attempt: attempt.moment)
    if len(with_program) > 1:
        for attempt in with_program:
            attempt.notes.append(_OWN_MARK)
    for attempt in own:
        if attempt is not shared and attempt not in with_program:
            # Only a note or a document: it goes with the team's program.
            shared.take(attempt.files, f"from {attempt.students[0].id}")
            shared.notes += attempt.notes
            attempt.students = ()
    credited = {student.id for attempt in own for student in attempt.students}
    # A team's name gives way to its members. Canvas puts it beside the id of one of them.
    replaced = set(as_team) - {member.id for member in members}
    kept = [student for student in shared.students if student.id not in replaced]
    joining = [member for member in members if member.id not in credited]
    shared.students = (*kept, *joining) or shared.students
