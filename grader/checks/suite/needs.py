"""What an assignment's tests need of the machine."""

from grader.checks.suite.files import read_tests
from grader.checks.suite.with_junit import PACKAGES, jars_for, version_of
from grader.intake.supplied import supplied_files
from grader.marking.assignment import Assignment


def _versions(assignment: Assignment) -> set[int]:
    folder, versions = assignment.course.rubric_folder(assignment.name), set()
    for bound in assignment.every_check:
        if bound.use.check == "suite.junit":
            versions.add(version_of([read_tests(folder, bound.options["file"])]))
        is_java = "java" in assignment.course.references(assignment.name)
        if bound.use.check == "suite.student" and is_java:
            versions |= set(PACKAGES)  # students may write either
    return versions


def junit_packages(assignment: Assignment) -> list[str]:
    return [PACKAGES[version] for version in sorted(_versions(assignment))]


def require_junit(assignment: Assignment) -> None:
    """Raises GraderError, with what to install."""
    for version in sorted(_versions(assignment)):
        jars_for(version, supplied_files(assignment.supplied).values())
