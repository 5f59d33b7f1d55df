"""Which of a hand-in's programs a criterion could mean."""

import re
from collections.abc import Collection
from pathlib import PurePosixPath

from grader.intake import HandIn
from grader.intake.kinds import is_program
from grader.languages import language_named, language_of
from grader.languages.base import Project
from grader.marking.assignment import Assignment
from grader.marking.workshop import accepted_projects


def candidates(
    handin: HandIn, assignment: Assignment, name: str, accepts: Collection[str]
) -> list[Project]:
    """Those called `name` or, for no name, those that no criterion names. The likeliest is first.

    Raises HandInError if the hand-in has no program at all.
    """
    projects = accepted_projects(handin, list(accepts))
    if not name:
        return unclaimed(projects, assignment) or projects
    if any(_plain(file) == _plain(name) for file in handin.supplied if is_program(file)):
        return unclaimed(projects, assignment)  # the course's main, which runs the student's code
    starts = {project.main.name for project in projects}
    for file in handin.files:
        language = language_of(file)
        if language in accepts and file not in starts and _closeness(file, name):
            projects += language_named(language).starting_at(handin, file)
    rivals = [other for other in assignment.program_names if other != name]
    scores = {project: _closeness(project.main.name, name) for project in projects}
    for project, score in scores.items():
        if any(_closeness(project.main.name, rival) > score for rival in rivals):
            scores[project] = 0
    best = max(scores.values())
    found = [project for project in projects if best and scores[project] == best]
    return sorted(found, key=lambda project: project.likelihood, reverse=True)


def unclaimed(projects: list[Project], assignment: Assignment) -> list[Project]:
    names = assignment.program_names
    return [p for p in projects if not any(_closeness(p.main.name, name) for name in names)]


def _plain(file: str) -> str:
    path = PurePosixPath(file)
    return re.sub(r"[\W_]", "", path.stem if is_program(file) else path.name).lower()


def _closeness(file: str, name: str) -> int:
    """3 for the name, however spelt; 2 for its folder's; 1 with more words, as an LMS adds."""
    path, wanted = PurePosixPath(file), _plain(name)
    if _plain(file) == wanted:
        return 3
    if wanted in map(_plain, path.parts[:-1]):
        return 2
    words = [word.lower() for word in re.findall(r"[A-Z]?[^\W\dA-Z_]+|[A-Z]+|\d+", path.stem)]
    runs = {"".join(words[a:b]) for a in range(len(words)) for b in range(a + 1, len(words) + 1)}
    is_its_tests = not {"test", "tests", "tester"}.isdisjoint(words) and "test" not in wanted
    return int(wanted in runs and not is_its_tests)
