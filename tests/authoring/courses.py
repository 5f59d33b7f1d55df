"""Small courses, written for one test."""

from textwrap import dedent

import yaml

from tests.support import ROOT, mark, write_files

EXAMPLES = ROOT / "examples"
_FILE_NAMES = {"python": "main.py", "c": "main.c", "java": "Main.java"}


def language_of(program):
    return "c" if "#include" in program else "java" if "public class" in program else "python"


def write_course(folder, reference, checks, files=(), **rubric):
    """One assignment, `task`, with a criterion worth a point for each entry of `checks`."""
    criteria = [
        {"id": name, "title": name.title(), "points": 1, "checks": [use]}
        for name, use in checks.items()
    ]
    data = {"title": "Task", "total": len(criteria), "criteria": criteria, **rubric}
    language = language_of(reference)
    return write_files(
        folder,
        {
            "rubrics/task/rubric.yaml": yaml.safe_dump(data, sort_keys=False),
            f"reference/task/{language}/{_FILE_NAMES[language]}": dedent(reference),
            **{name: dedent(text) for name, text in dict(files).items()},
        },
    )


def compared(folder, reference, student, kind, *, answers=None, seed=1, **options):
    """The result of one compare check."""
    use = {"check": f"compare.{kind}", "with": options}
    course = write_course(folder / "course", reference, {"only": use})
    work = write_files(folder / "class/work", {_FILE_NAMES[language_of(student)]: dedent(student)})
    return mark("task", work, course=course, answers=answers, seed=seed).criteria[0].checks[0]
