"""Tells the assignment from the other programs in a hand-in, and asks if that is unclear.

Marks can show that a program is an attempt at the assignment. They never choose between attempts.
"""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace

from grader.cache import text_digest
from grader.intake import decode_text
from grader.languages.base import Project
from grader.marking.assignment import Assignment
from grader.marking.result import CheckResult, CriterionResult, Wording
from grader.marking.rubric import Criterion
from grader.marking.scoring import unplayed
from grader.marking.sitting import Sitting
from grader.marking.submission import Source

_MOST_PROGRAMS_TRIED = 6
_NONE = "none of these"
_READS = re.compile(r"input|scanf|cin\b|get_?(?:s|c|line|int)|System\.in|stdin|arg[sv]\[", re.I)
# Their first four letters. Any program and any rubric may have these.
_EVERYDAY = "ente inpu prin numb plea your prog with each that this valu show from main stri name"


@dataclass(frozen=True)
class Choice:
    """The programs that a criterion may mean. With none, it is missing."""

    sittings: Sequence[Sitting]
    name: str = ""
    question: Wording | None = None  # what a person is asked, if that could change a mark
    answer_used: str = ""
    others: Sequence[str] = ()  # the files that were passed over

    def score(self, criterion: Criterion) -> CriterionResult:
        results = [sitting.score(criterion) for sitting in self.sittings]
        if len({(result.status, result.points, result.pending) for result in results}) == 1:
            return results[0]
        if broken := next((result for result in results if result.status == "error"), None):
            return broken
        if self.question is None:
            return unplayed(criterion, "failed", f"The hand-in has no program named {self.name}.")
        files = " or ".join(choice for choice in self.question.choices if choice != _NONE)
        message = (
            f"The hand-in holds several programs, whose marks differ. Is {files} the one to mark?"
            if results
            else f"The hand-in has no program named {self.name}. Is {files} meant as that one?"
        )
        check = CheckResult(
            name="program",
            description="It is clear which program to mark.",
            status="review",
            message=message,
            wording=self.question,
        )
        return unplayed(criterion, "review", message).model_copy(update={"checks": (check,)})

    @property
    def note(self) -> str:
        names = [sitting.project.main.name for sitting in self.sittings]
        if len(names) > 1:
            return f"The hand-in holds several attempts: {', '.join(names)}. Hand in only one."
        if not (names and self.others):
            return ""
        others = ", ".join(self.others[:5])
        return f"The hand-in holds several programs. {names[0]} was marked, not {others}."


def choose(
    projects: Sequence[Project],
    assignment: Assignment,
    name: str,
    sit: Callable[[Project], Sitting],
    answers: Mapping[str, str],
) -> Choice:
    sittings = _attempts(_distinct(projects, assignment), assignment, sit)
    question, key = None, ""
    if len(sittings) > 1:
        question = _question(name, [sitting.project for sitting in sittings])
        answer = answers.get(question.key)
        if named := [sitting for sitting in sittings if sitting.project.main.name == answer]:
            sittings, key = named, question.key
    others = [p.main.name for p in projects if p not in [s.project for s in sittings]]
    return Choice(sittings, name, question, key, others)


def choose_for_missing(
    spare: Sequence[Project],
    name: str,
    sit: Callable[[Project], Sitting],
    answers: Mapping[str, str],
) -> Choice:
    """No file has the name, but one of the `spare` programs may be meant."""
    if not spare:
        return Choice((), name)
    spare = spare[:_MOST_PROGRAMS_TRIED]
    question = _question(name, spare, _NONE)
    if (answer := answers.get(question.key)) in question.choices:
        return Choice([sit(p) for p in spare if p.main.name == answer], name, None, question.key)
    if len(fitting := [s for s in map(sit, spare) if s.share_earned() >= 0.5]) == 1:
        return Choice(fitting, name)
    return Choice((), name, question)


def _question(name: str, projects: Sequence[Project], *more: str) -> Wording:
    """An answer serves all who have the same text, so this one's holds a digest of the files."""
    files = [project.main.name for project in projects]
    digest = text_digest(*(source.text for project in projects for source in project.own))
    text = f"{', '.join(files)} ({digest[:8]})"
    return Wording(
        topic=f"program to mark as {name}".removesuffix(" as "), text=text, choices=(*files, *more)
    )


def _distinct(projects: Sequence[Project], assignment: Assignment) -> list[Project]:
    """Without exact copies, or a starter that was never touched."""
    if len(projects) == 1:
        return list(projects)
    by_text: dict[str, Project] = {}
    for project in projects:
        by_text.setdefault(" ".join(_text(project).split()), project)
    starters = {
        " ".join(decode_text(path.read_bytes()).split())
        for folder in assignment.course.starters(assignment.name).values()
        for path in folder.rglob("*")
        if path.is_file()
    }
    return [project for text, project in by_text.items() if text not in starters] or [projects[0]]


def _attempts(
    projects: Sequence[Project], assignment: Assignment, sit: Callable[[Project], Sitting]
) -> list[Sitting]:
    rubric = assignment.rubric
    titles = [
        assignment.name,
        rubric.title,
        rubric.description,
        *(c.title for c in rubric.criteria),
    ]
    topic = _stems(" ".join(titles))

    def on_topic(project: Project) -> int:
        return len(topic & _stems(f"{project.main.name} {_text(project)}"))

    def is_leftover(project: Project) -> bool:  # temp.py may be a thermometer
        return any(word[:4] not in topic for word in project.leftover_words)

    ranked = sorted(projects, key=lambda project: (is_leftover(project), -on_topic(project)))
    sittings = [sit(project) for project in ranked[:_MOST_PROGRAMS_TRIED]]
    proper = [sitting for sitting in sittings if not is_leftover(sitting.project)]
    if len(sittings) == 1 or (len(proper) == 1 and proper[0].share_earned() >= 0.5):
        return proper or sittings
    working = [sitting for sitting in sittings if sitting.share_earned() >= 0.5]
    anchor = max(working or sittings, key=lambda sitting: on_topic(sitting.project))

    def is_related(whole: Project) -> bool:
        # What a trial of one class shares with the assignment says nothing about the trial.
        apart = [source for source in whole.sources[1:] if source not in anchor.project.sources]
        project = replace(whole, sources=(whole.main, *apart))
        if _READS.search(_text(anchor.project)) and not _READS.search(_text(project)):
            return _overlap(_lines(project), _lines(anchor.project)) >= 0.5
        return (
            2 * on_topic(project) >= on_topic(anchor.project)
            or _overlap(_spoken(project), _spoken(anchor.project)) >= 0.4
            or _overlap(_lines(project), _lines(anchor.project)) >= 0.4
        )

    if working or on_topic(anchor.project) > 1:
        sittings = [s for s in sittings if s in (anchor, *working) or is_related(s.project)]
    return [sitting for sitting in sittings if sitting in proper] or sittings


def _text(project: Project) -> str:
    return "\n".join(source.text for source in project.own)


def _stems(text: str) -> set[str]:
    return {word[:4] for word in re.findall(r"[^\W\d_]{4,}", text.lower())} - set(_EVERYDAY.split())


def _spoken(project: Project) -> set[str]:
    return _stems(" ".join(Source("", project.language, project.own, ()).literals))


def _lines(project: Project) -> set[str]:
    lines = ("".join(line.split()) for line in _text(project).split("\n"))
    usual = re.compile(r"#|import|using|return0|.*main")
    return {line for line in lines if len(line) > 8 and not usual.match(line)}


def _overlap(one: set[str], other: set[str]) -> float:
    return len(one & other) / max(1, min(len(one), len(other)))
