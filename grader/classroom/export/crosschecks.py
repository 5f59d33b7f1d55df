"""What a gradebook knows, and a download does not, that would make an upload wrong."""

from grader.classroom.export.gradebook import Gradebook
from grader.classroom.export.matching import Matching, match
from grader.classroom.late.lateness import Deadlines
from grader.classroom.store.standings import Class
from grader.errors import GraderError


def require_extensions_applied(book: Gradebook, matching: Matching, marked: Class) -> None:
    """A sheet may name a student by a login or address that only the gradebook has."""
    roster = marked.roster
    extensions = {e.student.id: e for e in roster.late_policy.extensions}
    if not extensions:
        return
    deadlines, missed = Deadlines(roster.due, roster.late_policy), []
    for person, named in match([e.student for e in extensions.values()], book).pairs.items():
        if student := matching.pairs.get(person):
            standing, extension = marked.standings[student.id], extensions[named.id]
            entry = standing.entry
            if entry.time and standing.penalty:
                counted = deadlines.overrun(entry.time, entry.extension)
                if deadlines.overrun(entry.time, extension) < counted:
                    where = f"{extension.file}:{extension.line}"
                    missed.append(f"\n  {where}: write {student.id} for {named.id}")
    if missed:
        raise GraderError(
            "Nothing was exported: these extensions were not applied, as the download has other "
            "names for their students. Correct them, and give the file to `grader batch` again."
            + "".join(missed)
        )


def numbered_as_others(book: Gradebook, matching: Matching, marked: Class) -> set[str]:
    """Students whose hand-in has a group's number that is also a participant's outside it.

    Some versions of Moodle would give their feedback file to that participant.
    """
    people = {person.keys.get("moodle"): person for person in book.people}
    found: set[str] = set()
    for entry in marked.roster.entries:
        number = entry.origin.senders[0].keys.get("moodle") if entry.origin else None
        ids = {student.id for student in entry.students}
        if number and (person := people.get(number)):
            student = matching.pairs.get(person)
            found |= set() if student and student.id in ids else ids
    return found
