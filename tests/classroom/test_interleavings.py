"""Batches, resubmissions, rubric edits, two markers, old sheets, exports and kills, in any order.

The model is a notebook of what people decided, and of what each had seen at the time.
"""

import contextlib
import json
import os
import shutil
import signal
import tempfile
from collections import defaultdict
from dataclasses import dataclass
from itertools import count
from pathlib import Path

import pytest
from hypothesis import HealthCheck, Phase, seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)
from typer.testing import CliRunner

from grader.classroom.store.folder import ClassFolder
from grader.classroom.store.standings import load_class
from grader.classroom.workers.process import Reply
from grader.cli import app
from grader.cli.classroom import batch_steps
from grader.errors import GraderError
from tests import support
from tests.classroom.markers import Person, filled, grades_sheet, rows_of, to_text, todo
from tests.classroom.support import COURSE, batch_arguments, grades, program

PROGRAMS = [program(), program(times=3)]
EDITS = {
    "as written": [],
    "renamed": [("id: doubles", "id: doubling")],
    "reweighted": [("total: 10", "total: 9"), ("points: 3\n    manual", "points: 2\n    manual")],
    "removed": [
        ("total: 10", "total: 7"),
        ("  - id: process-work\n    title: Process work\n    points: 3\n    manual: true\n", ""),
    ],
}
STUDENTS = ["ann", "bob"]
students, people = st.sampled_from(STUDENTS), st.integers(0, 1)
points, any_of = st.integers(0, 2), st.integers(0, 5)
# How many files are put in place before the process is killed, if it is.
kills = st.none() | st.none() | st.integers(0, 9)


@dataclass(frozen=True)
class Given:
    points: int
    comment: str
    digest: str
    out_of: int


class Killed(BaseException):
    pass


@contextlib.contextmanager
def killed_after(writes):
    """From the fatal moment nothing more is moved or deleted, so no handler can tidy up."""
    left = [writes]

    def mortal(real, cost):
        def call(*arguments, **options):
            left[0] -= cost
            if left[0] < 0:
                raise Killed
            return real(*arguments, **options)

        return call

    with pytest.MonkeyPatch.context() as patch, contextlib.suppress(Killed):
        for name, cost in {"replace": 1, "rename": 1, "unlink": 0, "rmdir": 0}.items():
            if writes is not None:
                patch.setattr(os, name, mortal(getattr(os, name), cost))
        yield


class Term(RuleBasedStateMachine):
    courses: dict[str, Path]

    def __init__(self):
        super().__init__()
        self.root = Path(tempfile.mkdtemp())
        self.out, self.edition = self.root / "out", "as written"
        self.standing = defaultdict(lambda: [None])  # more than one is a dispute
        self.tabs, self.sheets, self.by_hand, self.steps = [], [], [], []
        self.serial = count()
        self.people = []

    def teardown(self):
        for person in self.people:
            person.close()
        shutil.rmtree(self.root)

    def command(self, *words):
        done = CliRunner().invoke(app, list(map(str, words)), catch_exceptions=False)
        assert done.exit_code == 0, done.output

    def marked(self):
        return load_class(ClassFolder(self.out))

    def sight(self):
        """What a page or a sheet shows, if it is made now."""
        return {
            (s.student.id, line.criterion.id): (
                s.entry.digest,
                line.criterion.points,
                list(self.standing[s.student.id, line.criterion.id]),
            )
            for s in self.marked()
            for line in s.lines
        }

    def note(self, key, seen, given):
        rest = [other for other in self.standing[key] if other not in seen]
        self.standing[key] = list(dict.fromkeys([*rest, given]))

    def is_stored(self, comment):
        path = self.out / "decisions.json"
        return path.exists() and comment in path.read_text(encoding="utf-8")

    @initialize()
    def first_batch(self):
        support.write_files(self.root / "in", {"ann.py": PROGRAMS[0], "bob.py": PROGRAMS[1]})
        self.batch(None)
        self.people = [Person(self.out, "Kim"), Person(self.out, "Zoë")]
        for person in (0, 1):
            self.open_tabs(person, "bob")
        self.write_sheet(todo)
        self.write_sheet(grades_sheet)

    def batch(self, kill):
        with killed_after(kill):
            course = self.courses[self.edition]
            self.command(*batch_arguments(self.root / "in", self.out, course=course))

    @rule(student=students, text=st.sampled_from(PROGRAMS), kill=kills)
    def resubmit(self, student, text, kill):
        support.write_files(self.root / "in", {f"{student}.py": text})
        self.batch(kill)

    @rule(edition=st.sampled_from(list(EDITS)), kill=kills)
    def edit_rubric(self, edition, kill):
        self.edition = edition
        self.batch(kill)

    @rule(person=people, student=students)
    def open_tabs(self, person, student):
        for key, sight in self.sight().items():
            if key[0] == student and key[1] != "verdict":
                self.tabs.insert(0, (self.people[person].tab(*key), key, sight))

    @rule(which=any_of, points=st.none() | points, kill=kills)
    def save_in_a_tab(self, which, points, kill):
        tab, key, (digest, out_of, seen) = self.tabs[which % len(self.tabs)]
        comment = f"<{next(self.serial)}>"
        is_still_shown = self.sight().get(key, ())[:2] == (digest, out_of)
        if points is None:
            is_saved, given = tab.send(action="withdraw").status == 200, None
        else:
            with killed_after(kill):
                tab.send(points=str(points), comment=comment)
            is_saved, given = self.is_stored(comment), Given(points, comment, digest, out_of)
        assert is_saved == is_still_shown or (kill is not None and not is_saved)
        if is_saved:
            self.note(key, seen, given)

    @rule(sheet_of=st.sampled_from([todo, grades_sheet]))
    def write_sheet(self, sheet_of):
        self.sheets.insert(0, (sheet_of(self.out), self.sight()))

    @rule(person=people, which=any_of, cell=any_of, points=points, kill=kills)
    def return_sheet(self, person, which, cell, points, kill):
        rows, sight = self.sheets[which % len(self.sheets)]
        if not rows:
            return
        keys = [key for key in sight if key[1] != "verdict"]
        key, comment = keys[cell % len(keys)], f"<{next(self.serial)}>"
        if "criterion" in rows[0]:
            own = [row for row in rows if row["student"] == key[0]]
            if not any(row["criterion"] == key[1] for row in own):
                if not own:
                    return
                rows = [*rows, own[0] | {"criterion": key[1]}]
        elif any(row["student"] == key[0] and row[key[1]] == str(points) for row in rows):
            return
        rows = filled(rows, *key, points=str(points), comment=comment)
        refusal = ""
        with killed_after(kill):
            try:
                self.people[person].hand_in(rows, f"{comment[1:-1]}.csv")
            except GraderError as error:
                refusal = str(error)
        digest, out_of, seen = sight[key]
        if self.is_stored(comment):
            self.note(key, seen, Given(points, comment, digest, out_of))
        elif kill is None:
            gone = {criterion for _, criterion in sight.keys() - self.sight().keys()}
            assert any(criterion in refusal for criterion in gone), refusal

    @rule(person=people, which=any_of)
    def return_sheet_untouched(self, person, which):
        rows, _ = self.sheets[which % len(self.sheets)]
        with contextlib.suppress(GraderError):  # it may have a column that is no criterion now
            assert not rows or self.people[person].hand_in(to_text(rows)) == []

    @precondition(lambda self: (self.out / "grades.csv").exists())
    @rule(name=st.sampled_from(["grades.csv", "upload.csv", "feedback/ann.html"]))
    def edit_by_hand(self, name):
        if (path := self.out / name).exists():
            self.by_hand.append(f"by hand {next(self.serial)}.".encode())
            path.write_bytes(path.read_bytes() + self.by_hand[-1])

    @rule(kill=kills)
    def export(self, kill):
        book = support.write_files(self.root, {"book.csv": "Username,Grade\nann,\nbob,\n"})
        words = ("--gradebook", book / "book.csv", "--pending", "skip", "--no-scale")
        with killed_after(kill):
            self.command("export", self.out, *words)
            path, marked = self.out / "upload.csv", self.marked()
            rows = rows_of(path.read_text(encoding="utf-8")) if path.exists() else []
            uploaded = {row["Username"]: float(row["Grade"]) for row in rows if row["Grade"]}
            assert uploaded == {s.student.id: s.score for s in marked if s.is_settled}
            for standing in marked:
                row = grades(self.out)[standing.student.id]
                assert (float(row["score"]), row["flags"]) == (
                    standing.score,
                    " ".join(standing.flags),
                )

    @invariant()
    def every_decision_stands_or_is_flagged(self):
        for standing in self.marked():
            student = standing.student.id
            criteria = {line.criterion.id for line in standing.all_lines}
            for criterion in criteria | {c for s, c in list(self.standing) if s == student}:
                decided, line = self.standing[student, criterion], standing.line(criterion)
                if decided == [None]:
                    assert line is None or not (line.mark or line.doubt)
                elif len(decided) > 1:
                    assert not standing.is_settled
                    assert all(given.comment in line.doubt for given in decided if given)
                else:
                    [given], mark = decided, line.mark
                    assert (mark.points, mark.comment) == (given.points, given.comment)
                    now = (standing.entry.digest, line.criterion.points)
                    holds = now == (given.digest, given.out_of) and not line.is_stray
                    assert bool(line.doubt) != holds and (holds or not standing.is_settled)
                    assert not holds or line.points == given.points

    @invariant()
    def nothing_that_a_person_wrote_is_gone(self):
        path = self.out / "decisions.json"
        steps = json.loads(path.read_bytes())["steps"] if path.exists() else []
        assert steps[: len(self.steps)] == self.steps
        self.steps = steps
        if self.by_hand:
            files = (*self.out.glob("*.csv"), *self.out.glob("[a-z]*/*.html"))
            everything = b"".join(path.read_bytes() for path in files)
            assert all(words in everything for words in self.by_hand)


@pytest.fixture
def term(tmp_path, monkeypatch):
    """Each program is really marked, once for each rubric, and that result is then reused."""
    Term.courses, played = {}, {}
    for edition, edits in EDITS.items():
        course = Term.courses[edition] = shutil.copytree(COURSE, tmp_path / edition)
        rubric = course / "rubrics" / "doubler" / "rubric.yaml"
        for old, new in edits:
            rubric.write_text(rubric.read_text().replace(old, new))

    def crew(setup, handins, jobs=None):
        for key, path in handins.items():
            basis = (setup.course, path.read_bytes())
            if basis not in played:
                with pytest.MonkeyPatch.context() as patch:
                    for name, real in immortal.items():
                        patch.setattr(os, name, real)
                    played[basis] = support.mark("doubler", path, course=Path(setup.course))
            yield key, Reply(result=played[basis].model_dump_json())

    immortal = {name: getattr(os, name) for name in ("replace", "rename", "unlink", "rmdir")}
    monkeypatch.setattr(batch_steps, "mark_locally", crew)
    monkeypatch.setattr(signal, "signal", lambda *_: None)
    return Term


@pytest.mark.slow
def test_no_decision_is_lost_or_changed_unflagged(term):
    how = settings(
        max_examples=int(os.environ.get("GRADER_TERMS", "12")),
        stateful_step_count=30,
        deadline=None,
        database=None,
        suppress_health_check=list(HealthCheck),
        phases=[Phase.generate],
    )
    run_state_machine_as_test(seed(12)(term), settings=how)
