"""What a student's row held when a sheet was written. Its `version` cell names this record,
so that what a person changed can be told from what has merely grown old."""

import contextlib
import re
from pathlib import Path

from grader.classroom.store.decisions import student_of
from grader.classroom.store.folder import ClassFolder
from grader.classroom.store.standings import Class, Line, Standing
from grader.classroom.store.storage import Damaged, digest_of, read_record, write_whole
from grader.marking.result import Points, Record

_VERSION = re.compile(r"v[0-9a-f]{8}-[0-9a-f]{12}")
_TO_BE_PLAYED = "No way into the game was found. Show one in `grader review`, or mark this by hand."


class Shown(Record):
    points: Points | None  # None if any are pending
    out_of: Points
    title: str
    comment: str
    question: str
    is_given: bool  # by a person
    is_doubted: bool

    @classmethod
    def of(cls, line: Line) -> "Shown":
        asked = (_TO_BE_PLAYED if wording.is_played else wording.key for wording in line.wordings)
        return cls(
            points=None if line.pending else line.points,
            out_of=line.criterion.points,
            title=line.criterion.title,
            comment=line.mark.comment if line.mark else "",
            question=line.question or " ".join(dict.fromkeys(asked)),
            is_given=line.mark is not None,
            is_doubted=bool(line.doubt),
        )

    @property
    def prefilled(self) -> Points | None:
        """A doubted mark is left blank, so that handing the sheet back does not confirm it."""
        return self.points if self.is_given and not self.is_doubted else None


class Version(Record):
    student: str
    digest: str
    seen: str  # the last step that concerned this student or a partner
    marks: dict[str, Shown]
    totals: dict[str, Points]
    remarks: dict[str, str]

    @property
    def name(self) -> str:
        return f"{handin_version(self.digest)}-{digest_of(self.model_dump_json())[:12]}"


def handin_version(digest: str) -> str:
    return f"v{digest[:8]}"  # the letter keeps a spreadsheet from reading it as a number


def remarks_on(standing: Standing) -> dict[str, str]:
    return {
        "partners": "; ".join(partner.id for partner in standing.partners),
        "late": {None: "", True: "yes", False: "no"}[standing.entry.late],
        "flags": " ".join(standing.flags),
        "notes": " ".join(standing.entry.notes),
    }


class Versions:
    def __init__(self, folder: ClassFolder) -> None:
        self._root = folder.internal / "rows"

    def _place(self, student: str) -> Path:
        return self._root / digest_of(student)[:16]

    def issue(self, marked: Class) -> dict[str, Version]:
        """Records each student's row as it stands."""
        history, total, versions = marked.decisions.history, marked.roster.scheme.total, {}
        last = {student_of(step): step for step in history.steps}
        for standing in marked:
            student, entry = standing.student.id, standing.entry
            totals = {"score": standing.score, "max_score": total, "pending": standing.pending}
            if marked.roster.late_policy.penalty:
                totals |= {"raw_score": standing.raw_score, "late_penalty": standing.penalty}
            versions[student] = version = Version(
                student=student,
                digest=entry.digest,
                seen=history.latest(last[s.id] for s in entry.students if s.id in last),
                marks={line.criterion.id: Shown.of(line) for line in standing.all_lines},
                totals=totals,
                remarks=remarks_on(standing),
            )
            if not (path := self._place(student) / version.name).exists():
                write_whole(path, version.model_dump_json())
        return versions

    def named(self, student: str, name: str) -> Version | None:
        with contextlib.suppress(Damaged):
            if _VERSION.fullmatch(name):
                return read_record(self._place(student) / name, Version)
        return None

    def every(self, student: str) -> list[Version]:
        names = (path.name for path in self._place(student).glob("v*"))
        return [version for name in names if (version := self.named(student, name))]
