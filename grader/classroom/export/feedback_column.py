"""Blackboard takes no feedback files in bulk, so each student's goes in its gradebook, as text."""

import re
from collections.abc import Iterator, Mapping
from html import escape
from textwrap import shorten

from grader.classroom.export.gradebook import Column, Gradebook, Person
from grader.classroom.people.names import printable
from grader.classroom.store.folder import ClassFolder
from grader.classroom.store.standings import Standing
from grader.marking.result import Result
from grader.reports import for_student

_COLUMNS = re.compile(r"(?:grading|marking)notes|notesformat|feedbackto\w+|feedbackformat")
_OURS = re.compile(r"(?:<p>)?Your marks for .*Total: [0-9.]+ out of [0-9.]+(?:</p>)?", re.DOTALL)
_FAULTS_TOLD = 3
_LONGEST_FAULT = 400


def fill_feedback(
    book: Gradebook, column: Column, folder: ClassFolder, graded: Mapping[Person, Standing]
) -> list[Person] | None:
    """Gives those whose feedback is new, or None if there is no column for it.

    What a person has written there stays.
    """
    own = []
    for index in range(column.index + 1, len(book.headings)):
        if not _COLUMNS.fullmatch(book.headings[index]):
            break
        own.append(index)
    text_at = next((i for i in own if book.headings[i].startswith("feedbackto")), None)
    format_at = next((i for i in own if book.headings[i] == "feedbackformat"), None)
    if text_at is None or format_at is None:
        return None
    book.needed += own
    changed = []
    for person, standing in graded.items():
        if standing.summary and (result := folder.result(standing.student.id)):
            old = person.row[text_at]
            new = _as_html(_OURS.sub("", old).strip(), person.row[format_at])
            new += "".join(map(_paragraph, _paragraphs(standing, for_student(result))))
            if new != old:
                book.table.put(person.row, text_at, new)
                book.table.put(person.row, format_at, "HTML")
                changed.append(person)
    return changed


def _as_html(text: str, form: str) -> str:
    if not text or form.upper() == "HTML":
        return text
    has_tags = form.upper() != "PLAIN_TEXT" and re.search(r"</\w+>|<br", text)
    return "<p>" + (text if has_tags else escape(text)).replace("\n", "<br>") + "</p>"


def _paragraph(lines: list[str]) -> str:
    """In ASCII, which every gradebook's encoding can hold."""
    parts = (escape(printable(part)) for line in lines for part in line.splitlines())
    return f"<p>{'<br>'.join(parts)}</p>".encode("ascii", "xmlcharrefreplace").decode()


def _paragraphs(standing: Standing, result: Result) -> Iterator[list[str]]:
    yield [f"Your marks for {result.title}" + ("" if standing.is_settled else " (not final)")]
    problem = result.problem.message if result.problem else ""
    if problem:
        yield [shorten(problem, _LONGEST_FAULT)]
    criteria = {criterion.id: criterion for criterion in result.criteria}
    for line in standing.lines:
        pending = f", {line.pending} pending" if line.pending else ""
        told = [f"{line.criterion.title}: {line.points} of {line.criterion.points}{pending}"]
        if line.status != "passed":
            failed = (c for c in criteria[line.criterion.id].checks if c.status == "failed")
            faults = dict.fromkeys(check.message or check.description for check in failed)
            told += [shorten(f, _LONGEST_FAULT) for f in faults if f != problem][:_FAULTS_TOLD]
        yield [*told, line.mark.feedback if line.mark else ""]
    comments = [annotation.comment for annotation in standing.annotations if not annotation.doubt]
    if comments:
        yield [f"{comment.file}, line {comment.line}: {comment.text}" for comment in comments]
    if standing.late_note:
        yield [standing.late_note]
    yield [f"Total: {standing.score} out of {result.max_score}"]
