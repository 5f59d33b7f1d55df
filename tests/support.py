"""Helpers that several test modules share."""

import subprocess
import sys
from pathlib import Path

from grader import Submission
from grader.checks.catalogue import load_assignment
from grader.languages import LANGUAGES
from grader.marking.course import Course
from grader.marking.marker import DEFAULT_SEED, Marker
from grader.marking.workshop import accepted_projects
from grader.sandbox import choose_sandbox

ROOT = Path(__file__).resolve().parent.parent
CORPUS = ROOT / "tests" / "corpus"


def write_files(folder, files):
    for name, content in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return folder


def build_submission(workshop, path):
    handin = workshop.unpack(path)
    project = accepted_projects(handin, list(LANGUAGES))[0]
    program, _ = workshop.build(handin, project)
    return Submission(program, project.language, DEFAULT_SEED, {})


def mark(assignment, path, *, course=ROOT, seed=DEFAULT_SEED, answers=None, sandbox=None):
    loaded = load_assignment(Course.at(course), assignment)
    return Marker(loaded, choose_sandbox(sandbox), seed, answers or {}).mark(path)


def statuses(result):
    return {criterion.id: criterion.status for criterion in result.criteria}


def run_grader(*arguments, **options):
    """Run the real command."""
    command = [sys.executable, "-m", "grader", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, **options)
