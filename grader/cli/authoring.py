"""`grader verify`, `new`, `start`, `kit` and `schema`."""

import shlex
import sys
from collections.abc import Iterator
from pathlib import Path
from textwrap import indent
from typing import Annotated

import typer

from grader.checks.catalogue import load_assignment
from grader.cli import options
from grader.errors import GraderError, nearest_name
from grader.marking.marker import DEFAULT_SEED

commands = typer.Typer()


@commands.command()
def verify(
    assignment: Annotated[
        str | None, typer.Argument(metavar="[ASSIGNMENT]", help="By default, all of the course's.")
    ] = None,
    samples: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Also mark these labelled programs.")
    ] = None,
    mutants: Annotated[
        bool, typer.Option("--mutants", help="Also look for faults that lose no marks.")
    ] = False,
    language: Annotated[
        str | None, typer.Option(metavar="NAME", help="Mutate only this language's reference.")
    ] = None,
    most_mutants: Annotated[
        int | None, typer.Option(metavar="N", min=1, help="Try at most N of each reference.")
    ] = None,
    habits: Annotated[
        bool, typer.Option(help="Test that correct programs' habits cost nothing.")
    ] = True,
    seeds: Annotated[
        int, typer.Option(metavar="N", min=1, help="How many seeds each reference is marked on.")
    ] = 3,
    jobs: Annotated[
        int | None, typer.Option(metavar="N", min=1, help="By default, one for each core.")
    ] = None,
    seed: options.SeedOption = DEFAULT_SEED,
    course: options.CourseOption = None,
    sandbox: options.SandboxOption = None,
) -> None:
    """Test the rubrics themselves, and list every fault."""
    from grader.authoring import verify as steps
    from grader.authoring.fairness import verify_fairness
    from grader.authoring.samples import sample_folders
    from grader.authoring.trials import Bench

    found = options.course_for(course, assignment)
    if assignment:
        found.require(assignment)
    if not (names := [assignment] if assignment else found.names):
        raise GraderError(f"{found.root} has no assignments. Make one with: grader new NAME")
    if (language or most_mutants) and not mutants:
        raise GraderError("--language and --most-mutants go with --mutants.")
    languages = {each for name in names for each in found.references(name)}
    if language and language not in languages:
        raise GraderError(f"No reference is in '{language}'. {nearest_name(language, languages)}")
    folders = sample_folders(samples, names) if samples else {}
    bench = Bench(options.sandbox_or_warning(sandbox).name, jobs)

    def verdicts(name: str) -> Iterator[steps.Verdict]:
        try:
            loaded = load_assignment(found, name)
        except GraderError as error:
            yield steps.Verdict("the rubric is valid", tuple(str(error).splitlines()))
            return
        yield steps.Verdict("the rubric is valid")
        references = list(steps.verify_references(loaded, bench, range(seed, seed + seeds)))
        yield from references
        yield from steps.verify_starters(loaded, bench, seed)
        if habits and not any(verdict.faults for verdict in references):
            yield from verify_fairness(loaded, bench, seed)
        if name in folders:
            yield steps.verify_samples(loaded, bench, seed, folders[name])
        if mutants and any(verdict.faults for verdict in references):
            options.warn("mutants are tried only once the references earn their marks.")
        elif mutants:
            from grader.authoring.mutants import MutationRun

            run = MutationRun(loaded, bench, seed, most_mutants, _show_progress)
            yield from run.verdicts([n for n in found.references(name) if language in (None, n)])

    faults = 0
    for name in names:
        print(name, flush=True)
        for verdict in verdicts(name):
            _show_progress("")
            lines = (*verdict.faults, *verdict.remarks)
            details = "".join(f"\n{indent(line, ' ' * 9)}" for line in lines)
            label = "FAULT" if verdict.faults else "note" if lines else "ok"
            print(f"  {label:<7}{verdict.subject}{details}", flush=True)
            faults += len(verdict.faults)
    print(f"{steps.counted(faults, 'fault')}." if faults else "No faults.")
    sys.exit(1 if faults else 0)


def _show_progress(message: str) -> None:
    if sys.stderr.isatty():
        print(f"\r\x1b[K{message}", end="", file=sys.stderr, flush=True)


@commands.command()
def new(
    name: Annotated[str, typer.Argument(metavar="NAME", help="Such as: making_change")],
    language: Annotated[
        str | None, typer.Option(metavar="NAME", help="Of the solution: python, c, cpp or java.")
    ] = None,
    kind: Annotated[
        str,
        typer.Option(
            "--kind",
            metavar="KIND",
            help="dialogue, arguments, files, drawing, memory, functions, objects, pytest, junit.",
        ),
    ] = "dialogue",
    checks: Annotated[
        bool, typer.Option("--checks", help="Write checks in Python, for adaptive play.")
    ] = False,
    course: options.CourseOption = None,
) -> None:
    """Scaffold a working assignment in your course, by default the current folder."""
    from grader.authoring.new import new_assignment

    root = course or Path()
    for file in new_assignment(root, name, language and language.lower(), checks, kind.lower()):
        print(root / file)
    where = f" --course {shlex.quote(str(course))}" if course else ""
    print(f"Make these your own, and test them with: grader verify {name}{where}", file=sys.stderr)


@commands.command()
def start(
    assignment: options.AssignmentName,
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="Where your work will be.")],
    language: Annotated[
        str | None, typer.Option(metavar="NAME", help="By default, the handout's.")
    ] = None,
    course: options.CourseOption = None,
) -> None:
    """Copy an assignment's starter."""
    from grader.authoring.starters import copy_starter

    for path in copy_starter(options.open_assignment(course, assignment), language, folder):
        print(path)


@commands.command()
def kit(
    assignment: options.AssignmentName,
    out: Annotated[Path, typer.Option(metavar="DIR", help="Where to write it.")],
    gradescope: Annotated[
        bool, typer.Option("--gradescope", help="Write Gradescope's autograder zip instead.")
    ] = False,
    seed: options.SeedOption = DEFAULT_SEED,
    course: options.CourseOption = None,
    sandbox: options.SandboxOption = None,
) -> None:
    """Build what students need to check their own work, without solutions or hidden checks."""
    from grader.authoring.kits import build_autograder, build_kit

    loaded = options.open_assignment(course, assignment)
    confined = options.sandbox_or_warning(sandbox)
    if gradescope:
        print(build_autograder(loaded, out, confined, seed))
        print(
            "It holds your solution and hidden checks: give it only to Gradescope.", file=sys.stderr
        )
    else:
        build_kit(loaded, out, confined, seed)
        print(out)
        print("Hand this folder out. Its README.md tells students what to do.", file=sys.stderr)


@commands.command()
def schema() -> None:
    """Print the JSON Schema of rubric.yaml, for editors."""
    from grader.authoring.schema import schema_text

    print(schema_text(), end="")
