"""Pairs the class's students with a gradebook's rows. Where there is doubt, it does not."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from grader.classroom.downloads.moodle import is_blind
from grader.classroom.export.gradebook import GROUP, Gradebook, Person
from grader.classroom.export.worksheet import word_for_participant
from grader.classroom.people.directory import Directory, directory_of
from grader.classroom.people.groups import Groups
from grader.classroom.people.names import (
    is_short_for,
    key_form,
    may_be_one_person,
    run_together,
    same_name,
    squeezed,
    words_of,
)
from grader.classroom.sheets.table import as_written, heading, read_table
from grader.classroom.store.records import Student
from grader.errors import GraderError


@dataclass
class Matching:
    pairs: dict[Person, Student] = field(default_factory=dict)
    without_row: list[tuple[Student, str]] = field(default_factory=list)  # each with the reason
    without_mark: list[Person] = field(default_factory=list)


def match(students: Sequence[Student], book: Gradebook, by_hand: Path | None = None) -> Matching:
    finder = _Finder(book)
    chosen = _read_matches(by_hand, students, finder.rows) if by_hand else {}
    taken = {person for people in chosen.values() for person in people}
    claims: dict[Person, list[Student]] = {}
    reasons: dict[str, str] = {}
    for student in students:
        options = {"": chosen[student.id]} if student.id in chosen else finder.options(student)
        if len(options) > 1:
            reasons[student.id] = f"could be any of: {'; '.join(options)}"
            continue
        for person in next(iter(options.values()), []):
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


class _Finder:
    def __init__(self, book: Gradebook) -> None:
        self.rows: Directory[Person] = Directory()
        self._members: dict[str, list[Person]] = {}
        for person in book.people:
            self.rows.add(person, person.keys, person.name)
            for group in {person.group, *person.unknown_cells}:
                self._members.setdefault(group, []).append(person)
        self._groups = Groups(self._members)
        self._has_groups = book.find(*GROUP) is not None
        self._is_of_teams = self._has_groups and book.lms == "moodle"

    def options(self, student: Student) -> dict[str, list[Person]]:
        """Each person or group that the student could be, by its label."""
        people = self._people(student)
        groups = {name: self._members[name] for name in self._groups.fitting(student)}
        if groups and self._is_of_teams:
            return groups
        # Canvas puts a group's name beside the id of one of its members.
        members = {person for group in groups.values() for person in group}
        if groups and all(p in members and not same_name(p.name, student.name) for p in people):
            return groups
        if groups and "moodle" in student.keys and not any(person.name for person in people):
            return groups
        labels = [person.label for person in people]
        return {
            label if labels.count(label) == 1 else f"{label}, line {person.row.line}": [person]
            for label, person in zip(labels, people, strict=True)
        }

    def _people(self, student: Student) -> list[Person]:
        if student.is_anonymous:
            return []
        if "label" in student.keys:
            return self.rows.called(student.keys["label"])
        if found := self._by_key(student):
            return found
        found = (
            self._by_mailbox(student)
            or self.rows.named(student.name)
            or self._by_key_in_name(student)
        )
        return [] if len(found) == 1 and _is_somebody_else(found[0], student) else found

    def _by_key(self, student: Student) -> list[Person]:
        """Keys that lead to different rows give them all, unless only one row has every key."""
        fits = [self.rows.with_key(key, kind) for kind, key in student.keys.items()]
        fits = [fit for fit in fits if fit]
        found = list(dict.fromkeys(person for fit in fits for person in fit))
        found = [person for person in found if all(person in fit for fit in fits)] or found
        if "moodle" in student.keys:
            return [person for person in found if self._is_participant(person, student)]
        return found

    def _is_participant(self, person: Person, student: Student) -> bool:
        """Groups use the same numbers as participants, so the name must agree if there is one."""
        hidden = squeezed(word_for_participant(person.row))
        if is_blind(student.name) or squeezed(student.name) == hidden:
            return True
        name = person.name
        if squeezed(name).startswith(hidden + person.keys["moodle"]):
            name = name.partition("(")[2].removesuffix(")")
        if not name:
            return not self._has_groups
        words = words_of(student.name)  # which may have a group or a username before the name
        endings = (run_together(words[start:]) for start in range(len(words)))
        return squeezed(name) in endings or is_short_for(name, student.name)

    def _by_mailbox(self, student: Student) -> list[Person]:
        email, login = student.keys.get("email", ""), student.keys.get("login", "")
        if whole := self.rows.with_key(email, "login") or self.rows.with_key(login, "email"):
            return whole
        found = self.rows.with_key(email.partition("@")[0], "login")
        found = found or self.rows.with_key(login, "mailbox")
        return [person for person in found if may_be_one_person(person.name, student.name)]

    def _by_key_in_name(self, student: Student) -> list[Person]:
        """Some Brightspace sites put a username or a student number before the name."""
        key, _, name = student.name.partition(" ")
        found = self.rows.with_key(key, "login", "number") if name and not student.keys else []
        agrees = may_be_one_person if any(map(str.isdigit, key)) else same_name
        return [person for person in found if agrees(person.name, name)]


def _is_somebody_else(person: Person, student: Student) -> bool:
    """A namesake, whom the gradebook knows by another login, number or address at one place."""
    pairs = [
        (kind, key_form(person.keys[kind]), key_form(student.keys[kind]))
        for kind in person.keys.keys() & student.keys.keys()
    ]
    return any(
        one != other and (kind != "email" or one.partition("@")[2] == other.partition("@")[2])
        for kind, one, other in pairs
    )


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
