"""Judges a student's tests by the faults that they catch.

They run beside the reference and could print it, or put it in a name or a message. So nothing that
a run says is passed on but the names of tests that stand in the student's own source.
"""

import shutil
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from fnmatch import fnmatchcase
from pathlib import Path, PurePosixPath
from typing import Any

from grader.checks.suite.listing import is_tests, tests_in
from grader.checks.suite.running import Job, Run, run_tests
from grader.errors import GraderError, HandInError, MachineFault, nearest_name
from grader.languages import LANGUAGES
from grader.languages.base import BuildFailure, SourceFile
from grader.languages.java.outline import outline
from grader.languages.python.finding import imports, module_name
from grader.marking.assignment import Assignment
from grader.marking.checks import Failed, Finding, Unsure
from grader.marking.naming import candidates
from grader.marking.work import Builds, Work, reference_folder
from grader.play.program import CannotPlay

_SUFFIXES = {"python": ".py", "java": ".java"}
_MOST_NAMED = 5


class StudentTests:
    def __init__(self, work: Work, assignment: Assignment) -> None:
        self._work, self._assignment = work, assignment
        self._language = work.project.language
        self._runs: dict[object, Run] = {}

    def run(
        self,
        file: str | None,
        faults: str | None,
        select: Sequence[str] | None,
        at_least: int | None,
    ) -> None:
        if self._language not in _SUFFIXES:
            title = LANGUAGES[self._language].title
            raise Unsure(f"The grader cannot run tests in {title}. Are the student's tests good?")
        tests = self._tests(file, self._reference() if faults else self._work)
        self._require_passing(tests, on_reference=bool(faults))
        folder = self._assignment.course.rubric_folder(self._assignment.name) / (faults or "")
        seeded = (
            [fault for fault in fault_folders(folder) if _is_meant(fault, select)] if faults else []
        )
        missed = [fault.name for fault in seeded if not self._run(tests, fault).failures]
        caught, needed = len(seeded) - len(missed), min(at_least or len(seeded), len(seeded))
        if caught < needed:
            raise Failed(
                f"Your tests catch {caught} of the {len(seeded)} faulty versions, and should catch "
                f"{needed}. They all pass on: {', '.join(missed)}.",
                fault=f"The tests miss the fault '{missed[0]}'.",
            )

    def _require_passing(self, tests: tuple[SourceFile, ...], on_reference: bool) -> None:
        code = "a correct solution" if on_reference else "your own code"
        try:
            run = self._run(tests, None if on_reference else self._work)
        except BuildFailure as failure:
            raise _uncompiled(failure, tests, code) from None
        own = {test.name for file in tests for test in tests_in(file)}
        failing = [name for each in run.failures if (name := each.test.rpartition(".")[2]) in own]
        if failing:
            named = ", ".join(f"`{name}`" for name in list(dict.fromkeys(failing))[:_MOST_NAMED])
            raise Failed(
                f"Your tests have to pass on {code}, and these do not: {named}. Check what they "
                "expect against the handout.",
                fault=f"The tests fail on {code}.",
            )
        if run.failures or not run.passed:
            raise Failed(
                f"Your tests could not be run on {code}. Run them yourself, and check that they "
                "import only what the handout names.",
                fault="The tests cannot be run.",
            )
        if run.tampered:
            raise Unsure("The student's tests change the test library. Are they fair tests?")

    def _tests(self, name: str | None, tested: Work) -> tuple[SourceFile, ...]:
        own = [file for file in self._work.code(_SUFFIXES[self._language]) if not file.supplied]
        files = [file for file in own if is_tests(file)]
        named = [f for f in files if name and PurePosixPath(f.name).name.lower() == name.lower()]
        subjects = set().union(
            *(_offered(source) for source in tested.project.own if not is_tests(source))
        )
        about_it = [file for file in files if subjects & _used(file)]
        files = named or about_it or ([] if name else files)
        if not files:
            how = "whose names begin with `test`" if self._language == "python" else "marked @Test"
            raise Failed(
                f"No tests were found. Hand in {name or 'a file'} with functions {how}.",
                fault="There are no tests.",
            )
        return tuple({PurePosixPath(file.name).name: file for file in reversed(files)}.values())

    def _run(self, tests: tuple[SourceFile, ...], on: Path | Work | None) -> Run:
        """On the reference under a fault's folder, on the reference alone, or on this work."""
        key = tests, on if isinstance(on, Path) else on is None
        if key in self._runs:
            return self._runs[key]
        tested = on if isinstance(on, Work) else self._reference(on)
        job = self._job(tests, tested, until_failure=isinstance(on, Path))
        try:
            self._runs[key] = run_tests(tested, job)
        except BuildFailure as failure:
            is_theirs = any(found.file.startswith("tests/") for found in failure.diagnostics[:1])
            if isinstance(on, Work) or (is_theirs and on is None):
                raise
            what = f"The fault '{on.name}'" if on else "The reference"
            raise GraderError(
                f"{what} cannot be built with these tests. Run `grader verify`."
            ) from None
        except MachineFault:
            raise MachineFault("it ran short while the student's tests ran") from None
        except (CannotPlay, GraderError):
            raise Unsure(
                "The student's tests could not be run to their end. Are they good?"
            ) from None
        finally:
            for program in () if isinstance(on, Work) else tested.submissions:
                program.close()
        return self._runs[key]

    def _job(self, tests: tuple[SourceFile, ...], tested: Work, until_failure: bool) -> Job:
        suffix = _SUFFIXES[self._language]
        taken = set().union(*(_offered(file) for file in tested.code(suffix) if not is_tests(file)))
        own = [file for file in self._work.code(suffix) if not file.supplied and file not in tests]
        helpers: list[SourceFile] = []
        for user in (files := list(tests)):
            used = [f for f in own if f not in files and _offered(f) & (_used(user) | {"conftest"})]
            used = [f for f in used if not _offered(f) & taken or module_name(f) == "conftest"]
            files += used
            helpers += used
        if self._language == "python":
            from grader.checks.suite import with_pytest

            return with_pytest.job(
                tested, tests, helpers, trusted=False, until_failure=until_failure
            )
        from grader.checks.suite import with_junit

        return with_junit.job(tested, tests, helpers, ())

    def _reference(self, fault: Path | None = None) -> Work:
        assignment, workshop = self._assignment, self._work.builds.workshop
        folder = reference_folder(assignment, self._language)
        if folder is None:
            raise GraderError(f"There is no reference/{assignment.name} to run the tests on.")
        if folder.name != self._language:
            title = LANGUAGES[self._language].title
            raise Unsure(f"There is no reference in {title} to run these tests on. Are they good?")
        copy = workshop.new_folder() / "reference"
        for layer in filter(None, (folder, fault)):
            shutil.copytree(layer, copy, copy_function=shutil.copyfile, dirs_exist_ok=True)
            for path in (copy, *copy.rglob("*/")):
                path.chmod(0o700)
        try:
            builds = Builds.of(workshop, copy, assignment)
            project = candidates(builds.handin, assignment, assignment.target.program, LANGUAGES)[0]
        except (HandInError, IndexError):
            raise GraderError("The reference cannot be built. Run `grader verify`.") from None
        return replace(self._work, builds=builds, project=project, submissions={})


def _offered(file: SourceFile) -> set[str]:
    return {module_name(file)} if file.language == "python" else set(outline(file).types)


def _used(file: SourceFile) -> set[str]:
    if file.language == "python":
        return {name.partition(".")[0] for name in imports(file)}
    return set(outline(file).names)


def _uncompiled(failure: BuildFailure, tests: Sequence[SourceFile], code: str) -> Exception:
    """The compiler's own words could quote the reference."""
    names = {f"tests/{file.name}": file.name for file in tests}
    findings = [
        Finding(names[found.file], found.line, "This line does not compile.")
        for found in failure.diagnostics[:3]
        if found.file in names
    ]
    if not findings and code == "your own code":
        return failure
    message = f"Your tests do not compile with {code}. They may use only what the handout names."
    return Failed(message, fault="The tests do not compile.", findings=findings)


def fault_folders(folder: Path) -> list[Path]:
    return sorted(path for path in folder.glob("*") if path.is_dir() and path.name[0] not in "._")


def _is_meant(fault: Path, select: Sequence[str] | None) -> bool:
    return not select or any(fnmatchcase(fault.name, pattern) for pattern in select)


def mistakes_in(options: Mapping[str, Any], folder: Path) -> Iterator[tuple[str, str]]:
    if not (name := options.get("faults")):
        for option in ("select", "at_least"):
            if options.get(option):
                yield option, f"`{option}` goes with `faults`."
        return
    folders = [path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_dir()]
    faults = fault_folders(folder / name)
    if name.rstrip("/") not in folders:
        yield (
            "faults",
            f"there is no folder '{name}' beside the rubric. {nearest_name(name, folders)}",
        )
    elif name.partition("/")[0] == "supplied":
        yield "faults", "keep faults out of supplied/, which every kit gets whole."
    elif not faults:
        yield "faults", f"'{name}' needs a folder for each fault, with the files that it changes."
    for pattern in options.get("select") or ():
        if faults and not any(_is_meant(fault, [pattern]) for fault in faults):
            advice = nearest_name(pattern, [fault.name for fault in faults])
            yield "select", f"no fault in {name} matches '{pattern}'. {advice}"
    references = folder.parent.parent / "reference" / folder.name
    for fault in faults if references.is_dir() else ():
        files = [path.relative_to(fault) for path in fault.rglob("*") if path.is_file()]
        if not any((own / file).is_file() for own in references.iterdir() for file in files):
            yield "faults", f"the fault '{fault.name}' replaces no file of the reference's."
