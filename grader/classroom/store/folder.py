"""The folder that `grader batch` fills, and `review` and `export` work from."""

import contextlib
import csv
import io
import shutil
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from pydantic import Field

from grader.classroom.store.decisions import Decisions
from grader.classroom.store.history_file import HistoryFile
from grader.classroom.store.outcomes import StoredResult, Summary, summarise
from grader.classroom.store.outputs import Outputs
from grader.classroom.store.records import Entry, Roster
from grader.classroom.store.storage import (
    DRAFT_PREFIX,
    Damaged,
    digest_of,
    identity,
    is_shared_like_parent,
    locked,
    make_folder,
    read_bytes,
    read_record,
    share_like_parent,
    write_whole,
)
from grader.errors import GraderError
from grader.marking.result import Record

_LOOSE_FILES = ("upload.*", "feedback.zip", "decisions.*.json", "*.edited-*")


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
        self.internal = root / ".grader"  # the grader's own notes, locks and caches
        self.views_stamp = self.internal / "views"
        self.outputs = Outputs(root, self.internal / "written")
        self.history = HistoryFile(root, self.internal, self._shows_lost_decisions)
        self._roster = root / "class.json"
        self._is_prepared = False
        self._warnings: list[str] = []
        self._summaries: _Summaries | None = None

    def claim(self) -> None:
        """Make it a class folder, unless it holds somebody's files or has lost its history."""
        if not (self.internal.is_dir() or self._roster.is_file()):
            for path in (self.grades, self.page, self.results, self.handins, self.feedback):
                if path.exists():
                    raise GraderError(
                        f"{path} was not written by the grader. Choose another --out."
                    )
        self.history.check()
        self._prepare()
        self.history.bring_up_to_date()

    def _prepare(self) -> None:
        try:
            make_folder(self.root, private=True)
            make_folder(self.internal)
            # Once only: on some file systems, permissions cannot be changed.
            if not (self._is_prepared or is_shared_like_parent(self.internal)):
                loose = (path for name in _LOOSE_FILES for path in self.root.glob(name))
                for path in (*self._own_files(), *loose, self.feedback, self.internal):
                    share_like_parent(path)
            self._is_prepared = True
        except OSError as error:
            raise GraderError(f"{self.root} cannot be written: {error.strerror}.") from error

    def _own_files(self) -> tuple[Path, ...]:
        records = (self.history.path, self._roster, self.results, self.handins, self.withdrawn)
        return (*records, self.root / "replaced", self.root / "set-aside", self.grades, self.page)

    def write_output(self, path: Path, content: str | bytes) -> list[str]:
        """Writes a file whose name a person may have chosen. Gives warnings."""
        self.require_free(path)
        # An upload from before notes were kept is set aside as an edited one is.
        is_usual = path.stem == "upload" and path.parent.resolve() == self.root.resolve()
        is_foreign = path.exists() and not (is_usual or self.outputs.is_known(path))
        if is_foreign or path.is_dir():
            raise GraderError(
                f"{path} exists, and the grader did not write it. Choose another name."
            )
        self.write(path, content)
        return self.take_warnings()

    def require_free(self, path: Path) -> None:
        for own in (*self._own_files(), self.internal):
            if Path(str(path.resolve()).casefold()).is_relative_to(str(own.resolve()).casefold()):
                raise GraderError(f"{own} is part of the marks folder. Choose another name.")

    def write(self, path: Path, content: str | bytes) -> None:
        """A file there that is not as the grader left it is set aside, with a warning."""
        self._warn_of(path, self.outputs.write(path, content))

    def remove(self, path: Path) -> None:
        self._warn_of(path, self.outputs.remove(path))

    def set_aside(self, path: Path) -> Path:
        return self.outputs.set_aside(path)

    def _warn_of(self, path: Path, copy: Path | None) -> None:
        if copy:
            how = "had been edited" if path == self.grades else "may have been edited"
            warning = f"{path} {how}, so it was moved to {copy}."
            if path == self.grades:
                warning += f" To use its marks: grader review {self.root} --from-csv {copy}"
            self._warnings.append(warning)

    def take_warnings(self) -> list[str]:
        warnings, self._warnings = self._warnings, []
        return warnings

    @contextlib.contextmanager
    def marking(self) -> Iterator[None]:
        """Only one process marks at a time. It clears up after any that was killed."""
        self.claim()
        with locked(self.internal / "marking.lock", f"Another grader is marking in {self.root}."):
            for draft in self.results.glob(f"{DRAFT_PREFIX}*"):
                draft.unlink()
            for draft in self.handins.glob(f"{DRAFT_PREFIX}*"):
                shutil.rmtree(draft, ignore_errors=True)
            self._keep_shared_marks()
            yield

    def _keep_shared_marks(self) -> None:
        """Partners may be about to part, and each must keep what they shared."""
        roster = self.earlier_roster()
        if teams := [e for e in (roster.entries if roster else ()) if len(e.students) > 1]:
            with self.deciding() as decisions:
                decisions.make_all_own(teams)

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
        if self.earlier_roster():
            self.outputs.adopt(self._roster)
        self.write(self._roster, roster.model_dump_json(indent=1) + "\n")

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
        if not self.outputs.is_known(path) and self.result(result.student):
            self.outputs.adopt(path)
        self.write(path, result.model_dump_json(indent=2) + "\n")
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
        return Decisions(self.history.read())

    @contextlib.contextmanager
    def deciding(self) -> Iterator[Decisions]:
        """What is decided in the block is saved together, or not at all."""
        self.claim()
        with self.history.adding() as history:
            yield Decisions(history)

    def carry_over(self, heirs: Mapping[str, Sequence[str]]) -> None:
        """Gives the decisions about each student to the ids that take their place."""
        with self.deciding() as decisions:
            decisions.carry_over(heirs)

    def recover(self) -> tuple[int, list[Path]]:
        """Restores what it can of the history. Gives its length, and the files that were kept."""
        self._prepare()
        kept = [self.set_aside(self.grades)] if self.grades.exists() else []
        length, replaced = self.history.recover()
        return length, [*kept, replaced] if replaced else kept

    def _shows_lost_decisions(self) -> bool:
        """Whether a result rests on an answer, or grades.csv has a mark that no result gives."""
        if (roster := self.earlier_roster()) is None:
            return False
        summaries, grades = self.summaries(roster), read_bytes(self.grades) or b""
        if any(summary.answers for summary in summaries.values()):
            return True
        stamp = read_bytes(self.views_stamp)
        is_as_written = not stamp or digest_of(grades).encode() in stamp
        if not (grades and (is_as_written or self.outputs.is_untouched(self.grades))):
            return False  # any marks in it are a person's edits
        written = self.grades.stat().st_mtime
        older = {
            s: v for s, v in summaries.items() if self.result_path(s).stat().st_mtime <= written
        }
        return _has_other_marks(grades, older)

    def views_basis(self, roster: Roster) -> str:
        """Changes whenever anything does that grades.csv or the class page is made from."""
        results = [self.result_path(s.id) for entry in roster.entries for s in entry.students]
        return " ".join(map(identity, (self._roster, self.history.path, *results)))


def _has_other_marks(grades: bytes, summaries: Mapping[str, Summary]) -> bool:
    with contextlib.suppress(csv.Error):
        for row in csv.DictReader(io.StringIO(grades.decode(errors="replace"))):
            summary = summaries.get(row.get("student", ""))
            for name, found in summary.criteria.items() if summary else ():
                cell = row.get(f"criterion:{name}") or row.get(name) or "pending"
                if cell != "pending" and (found.pending or cell != str(found.points)):
                    return True
    return False
