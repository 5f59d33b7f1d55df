"""The folder that `grader batch` fills, and `review` and `export` work from."""

import contextlib
import os
import shutil
from collections.abc import Iterator
from pathlib import Path

from pydantic import Field

from grader.classroom.store.decisions import Decisions
from grader.classroom.store.outcomes import StoredResult, Summary, summarise
from grader.classroom.store.records import Entry, Roster
from grader.classroom.store.storage import DRAFT_PREFIX, Damaged, locked, read_record, write_whole
from grader.errors import GraderError
from grader.marking.result import Record


class _Summaries(Record):
    """Saves reading every result again. Each is kept with its file's identity."""

    students: dict[str, tuple[str, Summary]] = Field(default={})


class ClassFolder:
    def __init__(self, root: Path) -> None:
        self.root = root
        self.grades = root / "grades.csv"
        self.page = root / "index.html"
        self.results = root / "results"
        self.handins = root / "handins"
        self.feedback = root / "feedback"
        self.withdrawn = root / "withdrawn"
        self.internal = root / ".grader"  # locks and caches: nothing that cannot be made again
        self._roster = root / "class.json"
        self._decisions = root / "decisions.json"
        self._summaries: _Summaries | None = None

    def claim(self) -> None:
        """Make it a class folder, unless that would write over somebody's files."""
        if not (self.internal.is_dir() or self._roster.is_file()):
            for path in (self.grades, self.page, self.results, self.handins, self.feedback):
                if path.exists():
                    raise GraderError(
                        f"{path} was not written by the grader. Choose another --out."
                    )
        try:
            self.internal.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise GraderError(f"{self.root} cannot be written: {error.strerror}.") from error

    @contextlib.contextmanager
    def marking(self) -> Iterator[None]:
        """Only one process marks at a time. It clears up after any that was killed."""
        self.claim()
        with locked(self.internal / "marking.lock", f"Another grader is marking in {self.root}."):
            for draft in self.results.glob(f"{DRAFT_PREFIX}*"):
                draft.unlink()
            for draft in self.handins.glob(f"{DRAFT_PREFIX}*"):
                shutil.rmtree(draft, ignore_errors=True)
            yield

    def earlier_roster(self) -> Roster | None:
        try:
            return read_record(self._roster, Roster)
        except Damaged:
            return None

    def roster(self) -> Roster:
        if (roster := read_record(self._roster, Roster)) is None:
            raise GraderError(
                f"{self.root} holds no marked class. Give the --out of `grader batch`."
            )
        return roster

    def save_roster(self, roster: Roster) -> None:
        write_whole(self._roster, roster.model_dump_json(indent=1) + "\n")

    def handin(self, entry: Entry) -> Path:
        return self.handins / entry.id / entry.name

    def result_path(self, student: str) -> Path:
        return self.results / f"{student}.json"

    def result(self, student: str) -> StoredResult | None:
        try:
            return read_record(self.result_path(student), StoredResult)
        except Damaged:
            return None  # so it is marked again

    def save_result(self, result: StoredResult) -> None:
        path = self.result_path(result.student)
        write_whole(path, result.model_dump_json(indent=2) + "\n")
        self._known()[result.student] = (identity(path), summarise(result))

    def summaries(self, roster: Roster) -> dict[str, Summary]:
        """By student, for those who have a result."""
        known, found = self._known(), {}
        for student in (student.id for entry in roster.entries for student in entry.students):
            now = identity(self.result_path(student))
            if student in known and known[student][0] == now:
                found[student] = known[student][1]
            elif result := self.result(student):
                found[student] = summarise(result)
                known[student] = (now, found[student])
        return found

    def save_summaries(self) -> None:
        summaries = _Summaries(students=dict(self._known()))
        write_whole(self.internal / "summaries.json", summaries.model_dump_json())

    def _known(self) -> dict[str, tuple[str, Summary]]:
        if self._summaries is None:
            try:
                cached = (self.internal / "summaries.json").read_bytes()
                self._summaries = _Summaries.model_validate_json(cached)
            except (OSError, ValueError):
                self._summaries = _Summaries()
        return self._summaries.students

    def decisions(self) -> Decisions:
        return read_record(self._decisions, Decisions) or Decisions()

    @contextlib.contextmanager
    def deciding(self) -> Iterator[Decisions]:
        """Changes made in the block are saved together, or not at all."""
        self.claim()
        with locked(self.internal / "decisions.lock"):
            decisions = self.decisions()
            yield decisions
            write_whole(self._decisions, decisions.model_dump_json(indent=1) + "\n", durable=True)

    def views_basis(self, roster: Roster) -> str:
        """Changes whenever anything does that grades.csv or the class page is made from."""
        results = [self.result_path(s.id) for entry in roster.entries for s in entry.students]
        return " ".join(map(identity, (self._roster, self._decisions, *results)))


def identity(path: Path) -> str:
    """Changes when the file is written; empty if there is none."""
    try:
        stat = os.stat(path)
    except OSError:
        return ""
    return f"{stat.st_ino}:{stat.st_size}:{stat.st_mtime_ns}"
