"""Finds gaps in a rubric: faults in the reference that lose no marks."""

import json
import random
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from pydantic import Field

from grader.authoring.mutation import Mutant, mutants_in
from grader.authoring.trials import Bench, Trial, behaviour_criteria
from grader.authoring.verify import Verdict, counted
from grader.errors import GraderError
from grader.marking.assignment import Assignment
from grader.marking.result import Result
from grader.marking.rubric import Section
from grader.marking.validation import validated
from grader.marking.yaml_file import read_yaml

LEDGER = "mutants.yaml"
_OUTCOMES = ("caught", "sent to review", "did not build", "harmless", "survived", "broke a check")


class Harmless(Section):
    """An entry of mutants.yaml. A key that is left out matches any mutant."""

    file: str
    function: str | None = None
    was: str | None = None
    becomes: str | None = None
    reason: str = Field(min_length=1)

    def covers(self, language: str, mutant: Mutant) -> bool:
        def matches(given: str | None, actual: str) -> bool:
            return given is None or "".join(given.split()) == "".join(actual.split())

        return (
            self.file == f"{language}/{mutant.file}"
            and matches(self.function, mutant.function)
            and matches(self.was, mutant.was)
            and matches(self.becomes, mutant.becomes)
        )


@dataclass(frozen=True)
class MutationRun:
    assignment: Assignment
    bench: Bench
    seed: int
    most: int | None  # try only this many mutants of each reference
    progress: Callable[[str], None]

    def verdicts(self, languages: Sequence[str]) -> Iterator[Verdict]:
        path = self.assignment.course.rubric_folder(self.assignment.name) / LEDGER
        try:
            ledger = _read_ledger(path)
        except GraderError as error:
            yield Verdict(f"{LEDGER} is valid", tuple(str(error).splitlines()))
            return
        references = self.assignment.course.references(self.assignment.name)
        if lost := [
            f"{place}: there is no reference file {entry.file}. Remove or correct this entry."
            for place, entry in ledger
            if entry.file.partition("/")[0] not in references
        ]:
            yield Verdict(f"{LEDGER} names the reference's files", tuple(lost))
        for language in languages:
            own = [(at, entry) for at, entry in ledger if entry.file.startswith(f"{language}/")]
            yield self._try(language, references[language], own)

    def _try(self, language: str, folder: Path, ledger: list[tuple[str, Harmless]]) -> Verdict:
        every = mutants_in(folder)
        chosen = set(
            random.Random(self.seed).sample(every, min(self.most or len(every), len(every)))
        )
        mutants = [mutant for mutant in every if mutant in chosen]
        course, name = self.assignment.course, self.assignment.name
        trials = [Trial(course, name, folder, self.seed, True, (m.file, m.text)) for m in mutants]
        behaviour = behaviour_criteria(self.assignment)
        tally: Counter[str] = Counter()
        faults: list[str] = []
        uncaught = [mutant for mutant in every if mutant not in chosen]
        for mutant, result in zip(mutants, self.bench.run(trials), strict=True):
            outcome = _outcome(result, behaviour)
            place = f"reference/{name}/{language}/{mutant.file}:{mutant.line}"
            if outcome in ("survived", "sent to review"):
                uncaught.append(mutant)
            if outcome == "survived" and any(e.covers(language, mutant) for _, e in ledger):
                outcome = "harmless"
            if outcome == "survived":
                faults.append(f"{place}: this fault loses no marks.\n{_entry(language, mutant)}")
            elif outcome == "broke a check":
                message = next(c.message for c in result.criteria if c.status == "error")
                faults.append(f"{place}: with `{mutant.becomes}`, marking fails: {message}")
            tally[outcome] += 1
            self.progress(f"{name}/{language}: mutant {tally.total()} of {len(mutants)}")
        faults += [
            f"{place}: this entry is stale: no surviving mutant matches it. Remove or correct it."
            for place, entry in ledger
            if not any(entry.covers(language, mutant) for mutant in uncaught)
        ]
        counts = ", ".join(f"{tally[outcome]} {outcome}" for outcome in _OUTCOMES if tally[outcome])
        subject = f"{counted(len(mutants), 'mutant')} of reference/{name}/{language}: {counts}"
        return Verdict(subject.removesuffix(": "), tuple(faults))


def _read_ledger(path: Path) -> list[tuple[str, Harmless]]:
    """The entries, each with its file and line."""
    if not path.is_file():
        return []
    file = read_yaml(path)
    entries = validated(list[Harmless], file.data or [], file)
    return [(f"{path}:{file.lines[(index,)]}", entry) for index, entry in enumerate(entries)]


def _outcome(result: Result, behaviour: set[str]) -> str:
    """Marks for style are left aside: to lose one by accident is not to be caught."""
    statuses = {criterion.status for criterion in result.criteria if criterion.id in behaviour}
    if any(criterion.status == "error" for criterion in result.criteria):
        return "broke a check"
    if result.problem:
        return "did not build"
    if "failed" in statuses:
        return "caught"
    return "sent to review" if "review" in statuses else "survived"


def _entry(language: str, mutant: Mutant) -> str:
    """What to paste into mutants.yaml. It is not valid until it has a reason."""

    def quoted(code: str) -> str:
        return json.dumps(code, ensure_ascii=False) if "'" in code else f"'{code}'"

    return "\n".join(
        [
            f"- file: {language}/{mutant.file}",
            *([f"  function: {mutant.function}"] if mutant.function else []),
            f"  was: {quoted(mutant.was)}",
            f"  becomes: {quoted(mutant.becomes)}",
            "  reason:",
        ]
    )
