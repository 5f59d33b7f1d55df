"""`grader new`: a small assignment that works, for the author to change into their own."""

import keyword
import re
from collections.abc import Collection
from pathlib import Path

from grader.authoring.files import Files, files_in, filled, make_private_folder, write_folder
from grader.authoring.schema import SCHEMA_FILE, schema_text
from grader.errors import GraderError, nearest_name
from grader.marking.course import Course

SCAFFOLD = Path(__file__).with_name("scaffold")
DIALOGUE = "dialogue"
_PROGRAMS = {"python": "main.py", "c": "main.c", "cpp": "main.cpp", "java": "Main.java"}


def new_assignment(
    root: Path, name: str, language: str | None, with_checks: bool, kind: str = DIALOGUE
) -> list[str]:
    """The files written, below `root`."""
    _refuse(root, name)
    if kind == DIALOGUE:
        language = _language(language, _PROGRAMS, kind)
        templates = _dialogue(name, language, with_checks)
    elif with_checks:
        raise GraderError(f"--checks goes with the kind {DIALOGUE} only.")
    elif kind in kinds():
        folder = SCAFFOLD / "kinds" / kind
        language = _language(language, [p.name for p in folder.glob("reference/*")], kind)
        templates = _of_kind(name, language, folder)
    else:
        raise GraderError(f"There is no kind '{kind}'. {nearest_name(kind, kinds())}")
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


def kinds() -> list[str]:
    """Each but the first is a folder of rubric/, reference/LANGUAGE/ and starter/LANGUAGE/."""
    return [DIALOGUE, *sorted(path.name for path in SCAFFOLD.glob("kinds/*"))]


def _language(wanted: str | None, offered: Collection[str], kind: str) -> str:
    if wanted and wanted not in offered:
        advice = nearest_name(wanted, offered)
        raise GraderError(f"There is no scaffold in '{wanted}' for the kind {kind}. {advice}")
    return wanted or next(language for language in _PROGRAMS if language in offered)


def _dialogue(name: str, language: str, with_checks: bool) -> dict[str, str]:
    """Each file to write, with its template."""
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
    return templates


def _of_kind(name: str, language: str, folder: Path) -> dict[str, str]:
    places = {
        f"rubrics/{name}": "rubric",
        f"reference/{name}/{language}": f"reference/{language}",
        f"student_template/{name}/{language}": f"starter/{language}",
    }
    return {
        f"{place}/{file}": f"kinds/{folder.name}/{part}/{file}"
        for place, part in places.items()
        for file in (template.removesuffix(".jinja") for template in files_in(folder / part))
    }


def _refuse(root: Path, name: str) -> None:
    if not SCAFFOLD.is_dir():
        raise GraderError("A kit cannot make assignments. Install the whole grader for that.")
    if not re.fullmatch(r"[a-z][a-z0-9_]{0,63}", name) or keyword.iskeyword(name):
        raise GraderError(
            f"'{name}' cannot name an assignment, since checks import from its folders. Use small "
            "letters, digits and _, begin with a letter, and avoid Python's keywords."
        )
    for part in ("rubrics", "reference", "student_template"):
        if (root / part / name).exists():
            raise GraderError(f"{root / part / name} exists already, so nothing was written.")
    if name in Course.bundled().names:
        raise GraderError(f"'{name}' is the name of a bundled assignment. Choose another.")
