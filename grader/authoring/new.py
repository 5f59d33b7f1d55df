"""`grader new`: a small assignment that works, for the author to change into their own."""

import keyword
import re
from pathlib import Path

from grader.authoring.files import Files, filled, make_private_folder, write_folder
from grader.authoring.schema import SCHEMA_FILE, schema_text
from grader.errors import GraderError, nearest_name
from grader.marking.course import Course

SCAFFOLD = Path(__file__).with_name("scaffold")
_PROGRAMS = {"python": "main.py", "c": "main.c", "cpp": "main.cpp", "java": "Main.java"}


def new_assignment(root: Path, name: str, language: str, with_checks: bool) -> list[str]:
    """The files written, below `root`."""
    _refuse(root, name, language)
    program, rubric = _PROGRAMS[language], f"rubrics/{name}"
    templates = {
        f"{rubric}/rubric.yaml": "played/rubric.yaml" if with_checks else "compared/rubric.yaml",
        f"reference/{name}/{language}/{program}": f"programs/{program}",
        f"student_template/{name}/{language}/{program}": f"programs/{program}",
    }
    if with_checks:
        templates.pop(f"reference/{name}/python/{program}", None)
        templates[f"{rubric}/checks.py"] = "played/checks.py"
        templates[f"reference/{name}/python/model.py"] = "played/model.py"
        templates[f"reference/{name}/python/game.py"] = "played/game.py"
    files: Files = {
        path: filled(
            SCAFFOLD / f"{template}.jinja",
            name=name,
            language=language,
            solved=path.startswith("reference/"),
        )
        for path, template in sorted(templates.items())
    }
    files[f"rubrics/{SCHEMA_FILE}"] = schema_text().encode()
    for part in ("rubrics", "reference"):
        make_private_folder(root / part / name)
    write_folder(files, root)
    return list(files)


def _refuse(root: Path, name: str, language: str) -> None:
    if not SCAFFOLD.is_dir():
        raise GraderError("A kit cannot make assignments. Install the whole grader for that.")
    if not re.fullmatch(r"[a-z][a-z0-9_]{0,63}", name) or keyword.iskeyword(name):
        raise GraderError(
            f"'{name}' cannot name an assignment, since checks import from its folders. Use small "
            "letters, digits and _, begin with a letter, and avoid Python's keywords."
        )
    if language not in _PROGRAMS:
        raise GraderError(
            f"There is no scaffold in '{language}'. {nearest_name(language, _PROGRAMS)}"
        )
    for part in ("rubrics", "reference", "student_template"):
        if (root / part / name).exists():
            raise GraderError(f"{root / part / name} exists already, so nothing was written.")
    if name in Course.bundled().names:
        raise GraderError(f"'{name}' is the name of a bundled assignment. Choose another.")
