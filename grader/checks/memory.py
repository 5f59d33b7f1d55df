"""The built-in `memory.` check, for C and C++."""

import re
from collections.abc import Collection, Iterator
from dataclasses import replace

from grader.checks.compare.comparison import Comparison
from grader.checks.compare.plan import Count, Inputs, Outcomes, PartEntry, Plan
from grader.errors import GraderError
from grader.languages import LANGUAGES
from grader.languages.base import BuildFailure, Watcher
from grader.languages.c import watching
from grader.languages.c.watching import Frame, Kind, Report
from grader.marking.checks import Failed, Finding, Unsure, check
from grader.marking.submission import Submission
from grader.marking.work import Work
from grader.play.game import Game
from grader.play.program import CannotPlay

_MOST_FINDINGS = 5
_WATCHERS: tuple[Watcher, ...] = ("sanitizer", "valgrind")
_ALLOCATOR = re.compile(r"(malloc|calloc|realloc|operator new|strn?dup|_*fopen|_IO_new_fopen)")
_LEAKS = "It leaks memory."
_BAD_ACCESS = "It uses memory that is not its own."
_BAD_FREE = "It frees memory wrongly."
# What the line does, what the memory's other line does, and the fault.
_TOLD: dict[Kind, tuple[str, str, str]] = {
    "bounds": ("{uses} outside {array}", "The memory was set aside here", _BAD_ACCESS),
    "freed": ("{uses} memory that has been freed", "It was freed here", _BAD_ACCESS),
    "returned": ("{uses} a local variable that no longer exists", "", _BAD_ACCESS),
    "wild": ("{uses} through a pointer that is null or points at nothing", "", _BAD_ACCESS),
    "overlap": ("copies memory onto part of itself", "", _BAD_ACCESS),
    "recursion": ("runs out of stack, by endless recursion or a huge local array", "", _BAD_ACCESS),
    "twice": ("frees the same memory a second time", "It was first freed here", _BAD_FREE),
    "not heap": ("frees a pointer that it did not get from malloc or new", "", _BAD_FREE),
    "mismatch": (
        "frees memory in the wrong way. Pair malloc with free, new with delete, and new[] with "
        "delete[]",
        "The memory was set aside here",
        _BAD_FREE,
    ),
    "unset": (
        "uses a value that was never set",
        "The value is in the function or the memory that begins here",
        "It uses a value that it never set.",
    ),
    "lost": ("sets aside memory that is never freed ({size} bytes)", "", _LEAKS),
    "kept": ("sets aside memory that is never freed ({size} bytes)", "", _LEAKS),
}


@check
def clean(
    comparison: Comparison,
    work: Work,
    *,
    inputs: list[Inputs] | None = None,
    generate: list[PartEntry] | None = None,
    games: Count = 20,
    outcomes: Outcomes | None = None,
    allow_reachable: bool = False,
) -> None:
    """Uses only its own memory, and frees all of it."""
    plan = Plan.of(locals())
    if (language := work.project.language) not in ("c", "cpp"):
        raise Unsure(
            f"Memory is checked only in C and C++, and this is {LANGUAGES[language].title}."
        )
    for tool in watching.TOOLS:
        tool.require()
    try:
        attempts = comparison.followed(plan)
    except CannotPlay:  # damaged memory can leave a program waiting for ever
        for case in comparison.recording(plan).cases:
            sanitized = _built(work, "sanitizer")
            game = sanitized.play(case.inputs, draws=case.tape, seed=case.seed, setup=case.setup)
            _judge(work, game, game, "sanitizer", allow_reachable)
        raise
    if all(attempt.case.replies[-1].waiting for attempt in attempts):
        raise GraderError(
            "A leak shows only at the end, and the reference ends in none of its games."
        )
    doubts: list[Unsure] = []
    for watcher in _WATCHERS:
        submission = _built(work, watcher)
        for attempt in attempts:
            if not attempt.game.hung:
                game = submission.again(attempt.game)
                doubts += _judge(work, attempt.game, game, watcher, allow_reachable)
    for attempt in attempts:
        if attempt.game.accident and not attempt.overread:
            raise Failed(attempt.game.accident, attempt.game, fault="It crashes or never ends.")
    if doubts:
        raise doubts[0]
    if all(attempt.game.running for attempt in attempts):
        raise Unsure("The program ended in no game, so a leak could not show.", attempts[0].game)


def _built(work: Work, watcher: Watcher) -> Submission:
    try:
        return work.build(replace(work.played, watcher=watcher), watcher)
    except BuildFailure as failure:  # the ordinary build has succeeded
        raise GraderError(
            f"The program could not be built for the {watcher}. {failure}"
        ) from failure


def _judge(
    work: Work, shown: Game, game: Game, watcher: Watcher, allow_reachable: bool
) -> list[Unsure]:
    """Raises Failed for a fault in the student's lines. `shown` is the game as evidence."""
    written = game.last.files.items()
    log = "".join(
        (f.data or b"").decode(errors="replace") for n, f in written if n.startswith(watching.LOG)
    )
    reports = list(watching.reports_in(log, [source.name for source in work.played.files]))
    own = [source.name for source in work.played.own]
    counted = [report for report in reports if _counts(report, game, own, allow_reachable)]
    if told := [(report, found) for report in counted if (found := list(_findings(report, own)))]:
        report, (first, *_) = told[0]
        findings = list(dict.fromkeys(finding for _, found in told for finding in found))
        message = f"{first.file}, line {first.line}: {first.message}"
        raise Failed(
            message, shown, fault=_TOLD[report.kind][2], findings=findings[:_MOST_FINDINGS]
        )
    if faults := [report for report in counted if report.kind not in ("lost", "kept")]:
        question = f"The course's code {_deed(faults[0])}. Has the student's code caused that?"
        return [Unsure(question, shown)]
    is_unseen = watcher == "valgrind" and not game.running and not watching.is_whole(log)
    if is_unseen or (game.accident and not shown.accident) or game.running != shown.running:
        question = f"This game went another way under the {watcher}. Is its memory used rightly?"
        return [Unsure(question, shown)]
    return []


def _counts(report: Report, game: Game, own: Collection[str], allow_reachable: bool) -> bool:
    if report.kind not in ("lost", "kept"):
        return True
    if game.ending is None or game.accident or not report.stacks:
        return False
    if report.kind == "lost":
        return True
    # What a library keeps for itself is no leak, nor is what a program holds as it gives up.
    caller = next(
        (frame for frame in report.stacks[0] if not _ALLOCATOR.match(frame.function)), None
    )
    return not (allow_reachable or game.ending.status) and bool(caller and caller.file in own)


def _findings(report: Report, own: Collection[str]) -> Iterator[Finding]:
    def innermost(stack: tuple[Frame, ...]) -> Frame | None:
        return next((frame for frame in stack if frame.file in own and frame.line), None)

    here, origin, *_ = (*map(innermost, report.stacks), None, None)
    about_origin = _TOLD[report.kind][1]
    if here:
        yield Finding(here.file, here.line, f"This line {_deed(report)}.")
    if origin and about_origin and not report.variable:
        lead = "" if here else f"The course's code {_deed(report)}. "
        yield Finding(origin.file, origin.line, f"{lead}{about_origin}.")


def _deed(report: Report) -> str:
    opener = report.stacks[0][:4] if report.kind in ("lost", "kept") else ()
    if any("fopen" in frame.function for frame in opener):
        return "opens a file that is never closed"
    return _TOLD[report.kind][0].format(
        uses="writes" if report.writes else "reads",
        array=f"'{report.variable}'" if report.variable else "an array or a block of memory",
        size=report.size,
    )
