"""What the class commands print. Students' text is never allowed to command the terminal."""

import signal
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from grader.classroom.people.names import counted, printable
from grader.classroom.store.folder import ClassFolder
from grader.classroom.store.questions import mark_questions, wording_questions
from grader.classroom.store.standings import Class, Standing
from grader.classroom.views import refresh_views
from grader.errors import GraderError

_LINES_IN_A_LOG = 10


def say(line: str) -> None:
    print(printable(line), flush=True)


def warn(line: str) -> None:
    print(f"grader: {printable(line)}", file=sys.stderr)


def warn_of_moved_files(folder: ClassFolder) -> None:
    for warning in folder.take_warnings():
        warn(warning)


def list_under(title: str, lines: Sequence[str]) -> None:
    if lines:
        say(f"{title} ({len(lines):,}):")
        for line in lines:
            say(f"  {line}")


@contextmanager
def as_a_command() -> Iterator[None]:
    """Errors are made printable, and being told to end is as tidy as Ctrl-C."""
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        yield
    except GraderError as error:
        raise GraderError("\n".join(map(printable, str(error).split("\n")))) from error
    except OSError as error:
        raise GraderError(printable(f"{error.filename or 'A file'}: {error.strerror}.")) from error


@contextmanager
def progress(total: int) -> Iterator[Callable[[], object]]:
    """A bar on a terminal; in a log, a line now and then."""
    if total and sys.stderr.isatty():
        from rich.console import Console
        from rich.progress import MofNCompleteColumn, Progress

        columns = (*Progress.get_default_columns(), MofNCompleteColumn())
        with Progress(*columns, console=Console(stderr=True), refresh_per_second=2) as bar:
            task = bar.add_task("Marking", total=total)
            yield lambda: bar.advance(task)
        return
    done = 0

    def advance() -> None:
        nonlocal done
        done += 1
        if done * _LINES_IN_A_LOG // total > (done - 1) * _LINES_IN_A_LOG // total:
            print(f"Marked {done:,} of {total:,}", file=sys.stderr, flush=True)

    yield advance


def summarise_class(marked: Class, folder: ClassFolder, marked_now: int) -> None:
    entries = marked.roster.entries
    say(
        f"{marked.roster.scheme.title}: {counted(len(entries), 'hand-in')} for "
        f"{counted(len(marked), 'student')}; {marked_now:,} marked, "
        f"{len(entries) - marked_now:,} unchanged."
    )
    say(marked.averages)
    _tell_of_lateness(marked)
    list_under("Not placed", [f"{u.path}: {u.reason}" for u in marked.roster.unplaced])
    failures = [
        f"{s.student.label}: {_cause(s)}" for s in marked if s.summary and s.summary.has_error
    ]
    list_under("The grader failed, and will try again on the next run", failures)
    list_doubts(marked)
    say(f"Grades: {folder.grades}")
    say(f"Class page: {folder.page}")
    say_next_step(marked, folder)


def _tell_of_lateness(marked: Class) -> None:
    if rate := marked.roster.late_policy.penalty:
        lines = [
            f"{s.student.label}: {s.lateness}, "
            + ("waived" if s.is_waived else f"{counted(s.penalty, 'point')} off")
            for s in marked
            if s.late_cost
        ]
        list_under(f"Late, at {rate.percent:g}% for each started {rate.per}", lines)
    elif late := sum(bool(entry.late) for entry in marked.roster.entries):
        say(f"Late: {counted(late, 'hand-in')}. No points are taken off for it.")


def list_doubts(marked: Class) -> None:
    doubts = [f"{s.student.label}, {d}" for s in marked for d in s.doubts if d != s.late_doubt]
    list_under("People's marks to look at again", doubts)
    late = [f"{s.student.label}: {s.late_doubt}" for s in marked if s.late_doubt]
    list_under("Late work to rule on", late)


def _cause(standing: Standing) -> str:
    automatic = [line.automatic for line in standing.lines if line.automatic]
    return next(criterion.question for criterion in automatic if criterion.status == "error")


def say_next_step(marked: Class, folder: ClassFolder) -> None:
    played = [q.wording.is_played for q in wording_questions(marked) if q.is_open]
    waiting = [counted(sum(played), "program") + " to play"] if any(played) else []
    if wordings := played.count(False):
        waiting.append(counted(wordings, "question") + " about wording")
    if marks := len(mark_questions(marked)):
        waiting.append(counted(marks, "mark"))
    if late := len({standing.entry.id for standing in marked if standing.late_doubt}):
        waiting.append(counted(late, "late hand-in"))
    if waiting:
        say(f"For a person: {' and '.join(waiting)}. Next: grader review {folder.root}")
    else:
        say(f"Nothing awaits a person. Next: grader export {folder.root} --gradebook FILE")


def refreshed(folder: ClassFolder) -> Class:
    marked, warnings = refresh_views(folder)
    for warning in warnings:
        warn(warning)
    return marked
