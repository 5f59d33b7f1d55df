"""`grader kit`: what students get, and what Gradescope gets."""

import re
import tempfile
from importlib import metadata
from pathlib import Path

from grader.authoring.files import Files, filled, read_folder, write_folder, write_private_zip
from grader.authoring.public_code import PublicCode
from grader.authoring.public_course import is_withheld, public_course, recorded_games
from grader.authoring.trials import Bench, Trial
from grader.checks.suite.needs import junit_packages
from grader.errors import GraderError
from grader.languages import LANGUAGES, NEED_LINUX
from grader.marking.assignment import Assignment
from grader.marking.course import Course
from grader.marking.work import reference_folder
from grader.sandbox import Sandbox

_DISTRIBUTION = "behaviour-grader"
_PACKAGE = Path(__file__).resolve().parent.parent
_TEMPLATES = Path(__file__).with_name("templates")
# Solutions: the bundled course's, and the scaffold's, which an author may have kept.
_NOT_THE_ENGINE = ("engine/grader/bundled/", "engine/grader/authoring/scaffold/")
_DEBIAN_PACKAGES = {
    "c": ("gcc", "libc6-dev"),
    "cpp": ("gcc", "g++"),
    # Not default-jdk, which on Gradescope's Ubuntu 22.04 is too old.
    "java": ("openjdk-17-jdk-headless",),
    "processing": ("openjdk-17-jdk", "fontconfig", "fonts-dejavu-core"),
}


def build_kit(assignment: Assignment, folder: Path, sandbox: Sandbox, seed: int) -> None:
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise GraderError(f"{folder} is not empty, so nothing was written. Name a new folder.")
    course = tried_public_course(assignment, sandbox, seed)
    templates = {
        "README.md": "README.md",
        "setup.sh": "setup.sh",
        ".gitignore": "gitignore",
        ".github/workflows/check.yml": "check.yml",
    }
    write_folder(_bundle(assignment, course, templates, seed, for_students=True), folder)


def tried_public_course(assignment: Assignment, sandbox: Sandbox, seed: int) -> Files:
    course = public_course(assignment, sandbox, seed)
    _try_out(assignment, course, sandbox, seed)
    return course


def build_autograder(assignment: Assignment, folder: Path, sandbox: Sandbox, seed: int) -> Path:
    """The games are recorded here, so that no submission waits for the reference to play them."""
    root, name = assignment.course.root, assignment.name
    course = {
        **_shared_code(assignment),
        **read_folder(root / "rubrics" / name, f"rubrics/{name}"),
        **read_folder(root / "reference" / name, f"reference/{name}"),
        **recorded_games(assignment, assignment.every_check, sandbox, seed),
    }
    _try_out(assignment, course, sandbox, seed)
    templates = {"setup.sh": "gradescope_setup.sh", "run_autograder": "run_autograder"}
    path = folder / f"{name}-autograder.zip"
    write_private_zip(_bundle(assignment, course, templates, seed, for_students=False), path)
    return path


def _shared_code(assignment: Assignment) -> Files:
    """What the checks import, which may lie outside the assignment's own folders."""
    root = assignment.course.root
    modules = PublicCode(root, f"rubrics.{assignment.name}.checks", ["*"]).modules.values()
    return {m.path.relative_to(root).as_posix(): m.path.read_bytes() for m in modules}


def _try_out(assignment: Assignment, course: Files, sandbox: Sandbox, seed: int) -> None:
    """Mark the reference with the copy, so that a faulty one is never handed out."""
    if (reference := reference_folder(assignment)) is None:
        return
    with tempfile.TemporaryDirectory(prefix="grader-kit-") as scratch:
        write_folder(course, Path(scratch))
        trial = Trial(Course.at(Path(scratch)), assignment.name, reference, seed, any_language=True)
        try:
            (result,) = Bench(sandbox.name).run([trial])
            faults = [c.message for c in result.criteria if c.status not in ("passed", "manual")]
        except GraderError as error:
            faults = [str(error).replace(f"{scratch}/", "")]
    if faults:
        raise GraderError(
            f"Nothing was written, since the kit would not give the reference its marks: "
            f"{faults[0]}\nRun `grader verify {assignment.name}`. If that passes, a check finds "
            "some code or file by a name that it works out: write the name in full."
        )


def _bundle(
    assignment: Assignment,
    course: Files,
    templates: dict[str, str],
    seed: int,
    *,
    for_students: bool,
) -> Files:
    rubric = assignment.rubric
    found, name = assignment.course, assignment.name
    # Processing is a large download, so it comes only where the assignment is about sketches.
    sketches = "processing" in (rubric.language, *found.starters(name), *found.references(name))
    sketches |= rubric.accepts == ["processing"]
    languages: list[str] = [each for each in rubric.accepts if each != "processing" or sketches]
    if not for_students:
        languages += [n for n in found.references(name) if n in LANGUAGES and n not in languages]
    values = {
        "for_students": for_students,
        "languages": languages,
        "need_linux": [LANGUAGES[each].title for each in languages if each in NEED_LINUX],
        "has_reference": bool(found.references(name)),
        "name": name,
        "title": rubric.title,
        "seed": seed,
        "has_starter": bool(found.starters(name)) or assignment.supplied.is_dir(),
        "has_hidden": any(is_withheld(bound.use) for bound in assignment.every_check),
        "packages": sorted({p for each in languages for p in _DEBIAN_PACKAGES.get(each, ())})
        + junit_packages(assignment)
        + ["valgrind"] * assignment.checks_memory,
    }
    templates = {**templates, "grader": "grader", "engine/launch.py": "launch.py"}
    engine = read_folder(_PACKAGE, "engine/grader")
    return {
        **{path: data for path, data in engine.items() if not path.startswith(_NOT_THE_ENGINE)},
        **{f"course/{path}": data for path, data in course.items()},
        **{path: filled(_TEMPLATES / f"{t}.jinja", **values) for path, t in templates.items()},
        "requirements.txt": _requirements(sketches).encode(),
    }


def _requirements(sketches: bool) -> str:
    """The engine's dependencies, and never the grader itself, which holds solutions."""
    try:
        declared = metadata.requires(_DISTRIBUTION) or []
    except metadata.PackageNotFoundError as error:
        raise GraderError("Only an installed grader can build a kit.") from error
    lines = []
    for requirement in declared:
        extra = re.search(r";\s*extra == ['\"](.+)['\"]", requirement)
        if extra is None:
            lines.append(requirement)
        elif extra[1] == "processing" and sketches:
            lines.append(requirement[: extra.start()])
    return "".join(f"{line}\n" for line in lines)
