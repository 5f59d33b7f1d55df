"""Tests a rubric against programs whose marks are known."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from grader.authoring.samples import read_samples
from grader.authoring.trials import Bench, Trial, behaviour_criteria
from grader.marking.assignment import Assignment
from grader.marking.result import Result


@dataclass(frozen=True)
class Verdict:
    """One thing that was tried, and all that was wrong with it."""

    subject: str
    faults: tuple[str, ...] = ()
    remarks: tuple[str, ...] = ()  # worth knowing, but no fault


def verify_references(
    assignment: Assignment, bench: Bench, seeds: Sequence[int]
) -> Iterator[Verdict]:
    course, name = assignment.course, assignment.name
    references = course.references(name)
    if not references:
        advice = f"Put a solution in {course.root / 'reference' / name}/<language>/."
        yield Verdict("there is a reference solution", (advice,))
    trials = [
        Trial(course, name, path, seed, any_language=True)
        for path in references.values()
        for seed in seeds
    ]
    results = iter(list(bench.run(trials)))
    for language in references:
        seeds_by_fault: dict[str, list[str]] = {}
        for seed in seeds:
            for fault in _marks_missed(next(results)):
                seeds_by_fault.setdefault(fault, []).append(str(seed))
        yield Verdict(
            f"reference/{name}/{language} earns every automatic mark on "
            + counted(len(seeds), "seed"),
            tuple(f"{fault} (seed {', '.join(on)})" for fault, on in seeds_by_fault.items()),
        )


def verify_starters(assignment: Assignment, bench: Bench, seed: int) -> Iterator[Verdict]:
    course, name = assignment.course, assignment.name
    starters = course.starters(name)
    results = bench.run([Trial(course, name, path, seed) for path in starters.values()])
    for language, result in zip(starters, results, strict=True):
        yield Verdict(
            f"student_template/{name}/{language} builds and earns no behaviour marks",
            tuple(_marks_unearned(result, behaviour_criteria(assignment))),
        )


def verify_samples(assignment: Assignment, bench: Bench, seed: int, folder: Path) -> Verdict:
    samples, faults = read_samples(folder, assignment.rubric)
    trials = [Trial(assignment.course, assignment.name, sample.path, seed) for sample in samples]
    for sample, result in zip(samples, bench.run(trials), strict=True):
        faults += sample.disagreements(result)
    return Verdict(f"the labels hold for {counted(len(samples), 'sample')}", tuple(faults))


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def _problem(result: Result) -> Iterator[str]:
    if result.problem:
        places = (f" {f.file}:{f.line}: {f.message}" for f in result.problem.findings[:3])
        yield result.problem.message + "".join(places)


def _marks_missed(result: Result) -> Iterator[str]:
    if result.problem:
        yield from _problem(result)
        return
    for criterion in result.criteria:
        if criterion.status not in ("passed", "manual"):
            yield f"'{criterion.id}' has the status {criterion.status}: {criterion.message}"
    yield from (note for note in result.notes if note.startswith("The check itself failed"))


def _marks_unearned(result: Result, behaviour: set[str]) -> Iterator[str]:
    if result.problem:
        yield from _problem(result)
        return
    for criterion in result.criteria:
        if criterion.status == "error":
            yield f"'{criterion.id}' has the status error: {criterion.message}"
        elif criterion.id in behaviour and criterion.points:
            yield f"It earns {criterion.points} of {criterion.max_points} for '{criterion.id}'."
