"""Batches, resubmissions, rubric edits, two markers, comments, old sheets, exports and kills.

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
from grader.classroom.store.questions import mark_questions
from grader.classroom.store.shares import share_of, split_of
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
    start: int | None = None  # the points before the saved comment's deduction, if it has that


@dataclass(frozen=True)
class Written:
    text: str
    digest: str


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
        self.saved = [(1, "Thin.")]  # what stands for the one saved comment.
        self.on_lines = {}  # likewise, by student and id
        self.comment_tabs, self.line_tabs = [], []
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

    @property
    def costs(self):
        return self.saved[0][0]

    def start_for(self, key, points, seen, rows):
        """A sheet keeps the saved comment, and points that nobody changed go on following it."""
        if "criterion" in rows[0] and seen[0]:
            row = next(r for r in rows if (r["student"], r["criterion"]) == key)
            if row["points"] == str(points) and seen[0].start is not None:
                return seen[0].start
        now = self.standing[key][0]
        if now is None or now.start is None:
            return None
        return now.start if max(now.start - self.costs, 0) == points == 0 else points + self.costs

    def is_stored(self, comment):
        path = self.out / "decisions.json"
        return path.exists() and comment in path.read_text(encoding="utf-8")

    @initialize()
    def first_batch(self):
        support.write_files(self.root / "in", {"ann.py": PROGRAMS[0], "bob.py": PROGRAMS[1]})
        self.batch(None)
        self.people = [Person(self.out, "Kim"), Person(self.out, "Zoë")]
        self.thin = self.people[0].save_comment("Thin.", "1")
        for person in (0, 1):
            self.open_saved_comments(person)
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
        seen = {key[1]: list(values) for key, values in self.on_lines.items() if key[0] == student}
        self.line_tabs.insert(0, (self.people[person].tab(student, "verdict"), student, seen))

    @rule(person=people)
    def open_saved_comments(self, person):
        tab = self.people[person].open("comments")
        if f"process-work/{self.thin}" in tab.forms:
            self.comment_tabs.insert(0, (tab, list(self.saved)))

    @rule(which=any_of, costs=points, kill=kills)
    def change_the_saved_comment(self, which, costs, kill):
        tab, seen = self.comment_tabs[which % len(self.comment_tabs)]
        text = f"<{next(self.serial)}>"
        with killed_after(kill):
            tab.send(f"process-work/{self.thin}", text=text, costs=costs)
        if self.is_stored(text):
            self.saved = [*(other for other in self.saved if other not in seen), (costs, text)]
        else:
            assert kill is not None or ("ann", "process-work") not in self.sight()

    @rule(which=any_of, old=st.none() | any_of, kill=kills)
    def comment_on_a_line(self, which, old, kill):
        tab, student, seen = self.line_tabs[which % len(self.line_tabs)]
        if "line-comment" not in tab.forms:  # a batch was killed before it had marked this
            return
        [digest], text = tab.forms["line-comment"]["fields"]["digest"], f"<{next(self.serial)}>"
        name = list(seen)[old % len(seen)] if seen and old is not None else ""
        with killed_after(kill):
            tab.send("line-comment", line=2, text=text, id=name)
        standing = self.marked().standings[student]
        if self.is_stored(text):
            new = (a.id for a in standing.annotations if a.comment.text == text)
            key = (student, name or next(new))
            rest = [
                other for other in self.on_lines.get(key, ()) if other not in seen.get(name, ())
            ]
            self.on_lines[key] = [*rest, Written(text, digest)]
        else:
            assert kill is not None or digest != standing.entry.digest or not standing.summary

    @rule(by=st.sampled_from(["student", "criterion"]), person=people)
    def split_the_queue(self, by, person):
        self.people[person].open("split").send("split", action="deal", markers="Kim\nZoë", by=by)

    @rule(which=any_of, points=st.none() | points, ticks=st.booleans(), kill=kills)
    def save_in_a_tab(self, which, points, ticks, kill):
        tab, key, (digest, out_of, seen) = self.tabs[which % len(self.tabs)]
        comment = f"<{next(self.serial)}>"
        is_still_shown = self.sight().get(key, ())[:2] == (digest, out_of)
        if points is None:
            is_saved, given = tab.send(action="withdraw").status == 200, None
        else:
            shown = tab.forms["mark"]["fields"].get(f"costs:{self.thin}") if ticks else None
            start = points + int(shown[0]) if shown else None
            with killed_after(kill):
                applied = [self.thin] if shown else []
                tab.send(points=str(points), comment=comment, applied=applied, start="")
            is_saved, given = self.is_stored(comment), Given(points, comment, digest, out_of, start)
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
        start = self.start_for(key, points, sight[key][2], rows)
        rows = filled(rows, *key, points=str(points), comment=comment)
        refusal = ""
        with killed_after(kill):
            try:
                self.people[person].hand_in(rows, f"{comment[1:-1]}.csv")
            except GraderError as error:
                refusal = str(error)
        digest, out_of, seen = sight[key]
        if self.is_stored(comment):
            self.note(key, seen, Given(points, comment, digest, out_of, start))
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
                    due, is_ticked = given.points, given.start is not None
                    if is_ticked:
                        due = min(max(given.start - self.costs, 0), given.out_of)
                    assert mark.comment == given.comment and (line.is_stray or mark.points == due)
                    now = (standing.entry.digest, line.criterion.points)
                    holds = now == (given.digest, given.out_of) and not line.is_stray
                    holds = holds and not (is_ticked and len(self.saved) > 1)
                    assert bool(line.doubt) != holds and (holds or not standing.is_settled)
                    assert not holds or line.points == due

    @invariant()
    def every_comment_on_a_line_stands_or_is_flagged(self):
        marked = self.marked()
        found = {(s.student.id, a.id): (s, a) for s in marked for a in s.annotations}
        assert found.keys() == self.on_lines.keys()
        for key, (standing, annotation) in found.items():
            written = self.on_lines[key]
            assert annotation.comment.text == written[0].text
            if len(written) > 1 or written[0].digest != standing.entry.digest:
                assert all(each.text in annotation.doubt for each in written)
                assert not standing.is_settled
            else:
                assert not annotation.doubt

    @invariant()
    def a_split_gives_each_mark_to_one_marker(self):
        if split_of(marked := self.marked()).value:
            kim, zoe = share_of(marked, "Kim"), share_of(marked, "Zoë")
            assert all((q in kim) != (q in zoe) for q in mark_questions(marked))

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
        stateful_step_count=40,
        deadline=None,
        database=None,
        suppress_health_check=list(HealthCheck),
        phases=[Phase.generate],
    )
    run_state_machine_as_test(seed(12)(term), settings=how)
