"""Pairs the class's students with a gradebook's rows. Where there is doubt, it does not."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from grader.classroom.export.gradebook import Gradebook, Person
from grader.classroom.people.directory import Directory, directory_of
from grader.classroom.people.names import key_form, same_name, squeezed, words_of
from grader.classroom.sheets.table import as_written, heading, read_table
from grader.classroom.store.records import Student
from grader.errors import GraderError


@dataclass
class Matching:
    pairs: dict[Person, Student] = field(default_factory=dict)
    without_row: list[tuple[Student, str]] = field(default_factory=list)  # each with the reason
    without_mark: list[Person] = field(default_factory=list)


def match(students: Sequence[Student], book: Gradebook, by_hand: Path | None = None) -> Matching:
    rows: Directory[Person] = Directory()
    groups: dict[str, list[Person]] = {}
    for person in book.people:
        rows.add(person, person.keys, person.name)
        if person.group:
            groups.setdefault(squeezed(person.group), []).append(person)
    chosen = _read_matches(by_hand, students, rows) if by_hand else {}
    taken = {person for people in chosen.values() for person in people}
    claims: dict[Person, list[Student]] = {}
    reasons: dict[str, str] = {}
    for student in students:
        found = chosen.get(student.id) or groups.get(squeezed(student.name))
        if not found:
            found = _candidates(student, rows)
            if len(found) > 1:
                reasons[student.id] = f"could be any of: {'; '.join(p.label for p in found)}"
                continue
        for person in found:
            if student.id in chosen or person not in taken:
                claims.setdefault(person, []).append(student)
    matching = Matching()
    for person, claimants in claims.items():
        if len(claimants) == 1:
            matching.pairs[person] = claimants[0]
        else:
            rivals = ", ".join(student.id for student in claimants)
            reasons |= {s.id: f"{rivals} all fit the row of {person.label}" for s in claimants}
    matched = {student.id for student in matching.pairs.values()}
    matching.without_row = [
        (student, reasons.get(student.id, "no row fits"))
        for student in students
        if student.id not in matched
    ]
    matching.without_mark = [person for person in book.people if person not in matching.pairs]
    return matching


def _candidates(student: Student, rows: Directory[Person]) -> list[Person]:
    if "label" in student.keys:
        return rows.called(student.keys["label"])
    for kind, key in student.keys.items():
        found = rows.with_key(key, kind)
        if kind == "moodle":
            # Groups and other assignments use the same numbers for other people.
            found = [p for p in found if _is_within(p.name, student.name)]
        if found:
            return found
    email, login = student.keys.get("email", ""), student.keys.get("login", "")
    found = (
        rows.with_key(email, "login")
        or rows.with_key(login, "email")
        or rows.with_key(email.partition("@")[0], "login")
        or rows.with_key(login, "mailbox")
    )
    found = [
        p for p in found if not (p.name and student.name) or _share_a_word(p.name, student.name)
    ]
    found = found or rows.named(student.name)
    if len(found) == 1 and _is_somebody_else(found[0], student):
        return []
    return found


def _is_within(name: str, longer: str) -> bool:
    """Moodle may put a group or a username before the name in a download."""
    return squeezed(name) in squeezed(longer) or same_name(name, longer)


def _share_a_word(one: str, other: str) -> bool:
    return same_name(one, other) or not set(words_of(one)).isdisjoint(words_of(other))


def _is_somebody_else(person: Person, student: Student) -> bool:
    """A namesake, whom the gradebook knows by another login or number."""
    both = (person.keys.keys() & student.keys.keys()) - {"email"}
    return any(key_form(person.keys[kind]) != key_form(student.keys[kind]) for kind in both)


def _read_matches(
    path: Path, students: Sequence[Student], rows: Directory[Person]
) -> dict[str, list[Person]]:
    """Two columns: `student`, as grades.csv has them, and `gradebook`, as that has them."""
    table, directory = read_table(path), directory_of(students)
    header, columns = None, []
    for row in table.rows:
        titles = [heading(cell) for cell in row.cells]
        if "student" in titles and header is None:
            header = row
            if "gradebook" in titles:
                columns = [titles.index("student"), titles.index("gradebook")]
    chosen: dict[str, list[Person]] = {}
    for row in table.rows:
        cells = [as_written(row[i]) for i in columns or range(len(row.raw)) if row[i]]
        if header and (row.line <= header.line or row.cells == header.cells):
            continue
        if len(cells) != 2:
            raise GraderError(
                f"{table.where(row)}: give two cells: the student as in grades.csv, and then "
                "their username, email or id in the gradebook."
            )
        own, theirs = directory.called(cells[0]), rows.called(cells[1])
        for text, found, place in ((cells[0], own, "class"), (cells[1], theirs, "gradebook")):
            if len(found) != 1:
                many = "several people" if found else "nobody"
                raise GraderError(f"{table.where(row)}: '{text}' fits {many} in the {place}.")
        if theirs[0] not in chosen.setdefault(own[0], []):
            chosen[own[0]].append(theirs[0])
    return chosen
