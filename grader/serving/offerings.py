"""The open assignments. Each is marked from a copy that holds only what its kit would."""

import io
import zipfile
from dataclasses import dataclass
from pathlib import Path

from grader.authoring.files import files_in, write_folder
from grader.authoring.kits import tried_public_course
from grader.checks.catalogue import load_assignment
from grader.intake.supplied import supplied_files
from grader.marking.assignment import Assignment
from grader.marking.course import Course
from grader.marking.marker import Marker
from grader.sandbox import Sandbox

SUPPLIED_ONLY = "files"


@dataclass(frozen=True)
class Offering:
    marker: Marker  # of the public copy
    starters: dict[str, bytes]  # a zip for each language

    @property
    def assignment(self) -> Assignment:
        return self.marker.assignment


def offer(assignment: Assignment, sandbox: Sandbox, seed: int, folder: Path) -> Offering:
    write_folder(tried_public_course(assignment, sandbox, seed), folder)
    public = load_assignment(Course(folder), assignment.name)
    supplied = supplied_files(public.supplied)
    starters = {
        language: supplied | files_in(path)
        for language, path in public.course.starters(public.name).items()
    }
    starters = starters or ({SUPPLIED_ONLY: supplied} if supplied else {})
    zips = {language: _zipped(public.name, files) for language, files in starters.items()}
    return Offering(Marker(public, sandbox, seed), zips)


def _zipped(folder: str, files: dict[str, Path]) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, path in files.items():
            archive.writestr(f"{folder}/{name}", path.read_bytes())
    return buffer.getvalue()
