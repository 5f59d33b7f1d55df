"""The two sheets that the grader writes: grades.csv, and the marks to give."""

from grader.classroom.sheets.columns import AFTER, BEFORE, PENDING, WITH_A_PENALTY, column_for
from grader.classroom.sheets.table import to_csv
from grader.classroom.sheets.versions import Versions
from grader.classroom.store.folder import ClassFolder
from grader.classroom.store.shares import is_for, split_of
from grader.classroom.store.standings import Class


def grades_csv(folder: ClassFolder, marked: Class) -> str:
    versions = Versions(folder).issue(marked)
    after = [c for c in AFTER if marked.roster.late_policy.penalty or c not in WITH_A_PENALTY]
    rows: list[list[object]] = [[*BEFORE, *map(column_for, marked.roster.scheme.criteria), *after]]
    for standing in marked:
        student, time = standing.student, standing.entry.time
        version = versions[student.id]
        cells: dict[str, object] = {
            "student": student.id,
            "name": student.name,
            "handed_in": time.isoformat(" ") if time else "",
            "version": version.name,
            **version.totals,
            **version.remarks,
        }
        marks = (PENDING if line.pending else line.points for line in standing.lines)
        rows.append([*(cells[c] for c in BEFORE), *marks, *(cells[c] for c in after)])
    return to_csv(rows)


def marks_sheet(folder: ClassFolder, marked: Class, marker: str = "") -> str:
    """A row for each mark that awaits a person, or that a person has given, in `marker`'s share."""
    versions, split = Versions(folder).issue(marked), split_of(marked).value
    rows: list[list[object]] = [
        ["student", "name", "criterion", "points", "max_points", "comment", "question", "version"]
    ]
    written = set()
    for standing in marked:
        student, version = standing.student, versions[standing.student.id]
        for line in standing.all_lines:
            shared_by = (standing.entry.id, line.shared_as)
            is_wanted = (line.mark or line.pending or line.doubt) and shared_by not in written
            if is_wanted and is_for(split, marker, standing, line):
                written.add(shared_by)
                shown = version.marks[line.criterion.id]
                points = "" if shown.prefilled is None else shown.prefilled
                rows.append(
                    [
                        *(student.id, student.name, line.criterion.id, points, shown.out_of),
                        *(shown.comment, shown.question, version.name),
                    ]
                )
    return "\ufeff" + to_csv(rows)  # without the mark, Excel garbles accents
