"""`grader start`: copies a starter, and never over anyone's work."""

import shutil
from pathlib import Path

from grader.authoring.files import files_in
from grader.errors import GraderError, nearest_name
from grader.intake.supplied import supplied_files
from grader.marking.assignment import Assignment


def copy_starter(assignment: Assignment, language: str | None, folder: Path) -> list[Path]:
    """The files written, supplied ones too. By default it is in the handout's language."""
    starters = assignment.course.starters(assignment.name)
    supplied = supplied_files(assignment.supplied)
    if not (starters or supplied):
        raise GraderError(f"{assignment.name} has no starter. Begin with an empty file.")
    preferred = (assignment.rubric.language, *starters)
    language = language.lower() if language else next((n for n in preferred if n in starters), None)
    if language and language not in starters:
        raise GraderError(
            f"There is no starter in '{language}'. {nearest_name(language, starters)}"
        )
    files = files_in(starters[language]) if language else {}
    copies = {folder / name: path for name, path in (supplied | files).items()}
    if taken := [copy for copy in copies if copy.exists() or copy.is_symlink()]:
        raise GraderError(f"{taken[0]} exists already, so nothing was copied. Name a new folder.")
    try:
        for copy, original in copies.items():
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(original, copy)
    except OSError as error:
        raise GraderError(f"{folder} cannot be written to: {error.strerror}.") from error
    return list(copies)
