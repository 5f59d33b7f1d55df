"""Runs JUnit 4 or 5 on a Java program, with the course's jars or else the machine's."""

import re
import zipfile
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from grader.checks.suite.running import Job
from grader.errors import GraderError, HandInError
from grader.languages.base import SourceFile
from grader.languages.java.outline import outline
from grader.marking.work import Work

PACKAGES = {4: "junit4", 5: "junit5"}  # Debian's
_SHARED = Path("/usr/share/java")
_JARS = {
    4: "junit4 hamcrest",
    5: "junit-jupiter-api junit-jupiter-engine junit-jupiter-params junit-platform-commons "
    "junit-platform-engine junit-platform-launcher opentest4j apiguardian-api univocity-parsers",
}
_NEEDED_CLASS = {
    4: "org/junit/runner/JUnitCore.class",
    5: "org/junit/platform/launcher/core/LauncherFactory.class",
}
_HARNESS = Path(__file__).with_name("junit")
_LIBRARY_PACKAGES = re.compile(r"(org\.(junit|opentest4j|hamcrest)|junit|gradertests)\b")
_LIBRARY_CLASSES = {"Test", "Assert", "Assertions", "Assume", "Assumptions", "TestCase", "Before"}
_TIMEOUT = re.compile(r"(@Test\s*\([^)]*\btimeout\s*=[ \t]*)[^,)\n]+")


def version_of(tests: Iterable[SourceFile]) -> int:
    return 5 if any("org.junit.jupiter" in file.text for file in tests) else 4


def jars_for(version: int, supplied: Iterable[Path]) -> list[Path]:
    """Those that have to be added to the supplied ones. Raises GraderError if there are none."""
    for path in supplied:
        if path.suffix.lower() == ".jar" and zipfile.is_zipfile(path):
            with zipfile.ZipFile(path) as jar:
                if _NEEDED_CLASS[version] in jar.namelist():
                    return []
    jars = [_SHARED / f"{name}.jar" for name in _JARS[version].split()]
    if not jars[0].exists():
        raise GraderError(
            f"JUnit {version} is not installed. Put its jars in the assignment's supplied/ folder, "
            f"or install it with: sudo apt-get install {PACKAGES[version]}"
        )
    return [jar.resolve() for jar in jars if jar.exists()]


def job(
    work: Work,
    tests: Sequence[SourceFile],
    helpers: Sequence[SourceFile],
    left_out: Collection[str],
) -> Job:
    version = version_of(tests)
    # Each is moved into the package that an IDE gave the code under test.
    driven = [work.driven_by(_in_place(file, work)) for file in (*tests, *helpers)]
    ours = [replace(project.driver, supplied=True) for project in driven if project.driver]
    taken = {name for file in ours for name in outline(file).types}
    used = dict.fromkeys(source for project in driven for source in project.sources)
    sources = [source for source in used if not _is_impostor(source, taken)]
    if not sources:
        raise HandInError(
            "Only tests were handed in, with no code for them to test.", needs_person=False
        )
    runner = SourceFile(
        "GraderRunner.java", (_HARNESS / f"Runner{version}.java").read_text(), "java", True
    )
    entry = SourceFile("GraderTests.java", (_HARNESS / "GraderTests.java").read_text(), "java")
    libraries = (*work.project.libraries, *jars_for(version, work.handin.supplied.values()))
    project = replace(
        work.project, sources=(*sources, *ours, runner), driver=entry, libraries=libraries
    )
    lists = (
        [
            file.qualified(name)
            for file in map(outline, ours[: len(tests)])
            for name in file.types[:1]
        ],
        [file.qualified(name) for file in map(outline, sources) for name in file.types],
        left_out,
    )
    return Job(project, " ".join(",".join(names) for names in lists))


def _in_place(file: SourceFile, work: Work) -> SourceFile:
    """In the program's package, and with no limit by the clock, which a busy machine meets."""
    text = _TIMEOUT.sub(r"\g<1>0", file.text)
    own = outline(file).package
    if own and all(outline(source).package != own for source in work.code(".java")):
        text = re.sub(rf"\bpackage\s+{re.escape(own)}\s*;", "", text, count=1)
    return replace(file, name=f"tests/{file.name}", text=text)


def _is_impostor(source: SourceFile, taken: set[str]) -> bool:
    file = outline(source)
    is_in_library = _LIBRARY_PACKAGES.match(file.package) is not None
    return is_in_library or any(name in taken | _LIBRARY_CLASSES for name in file.types[:1])
