"""Finds the group that a hand-in is named after."""

import re
import unicodedata
from collections.abc import Callable, Iterable

from grader.classroom.people.names import is_nothing, squeezed, title_form
from grader.classroom.store.records import Student

_Form = Callable[[str], str]


def _as_moodle_writes(name: str) -> str:
    plain = unicodedata.normalize("NFC", name).replace("amp;", "").replace("_", " ")
    return " ".join(re.sub(r"""[&<>"`|':\\/]""", "", plain).split())


def _as_canvas_writes(name: str) -> str:
    return re.sub(r"\W", "", re.sub(r"_([0-9]+)_", r"\1", name)).casefold()


class Groups:
    """A name is compared as the download would have written it, and no more loosely."""

    def __init__(self, names: Iterable[str], *, typed: bool = False) -> None:
        """Names that were `typed` by a person may differ in case and spacing too."""
        self._typed = typed
        self._names: dict[tuple[_Form, str], list[str]] = {}
        for name in dict.fromkeys(name for name in names if not is_nothing(name)):
            for form in (_as_moodle_writes, _as_canvas_writes, title_form, squeezed):
                self._names.setdefault((form, form(name)), []).append(name)

    def fitting(self, student: Student) -> list[str]:
        """With more than one, the download does not say which is meant."""
        ways: list[tuple[_Form, str]] = []
        if "moodle" in student.keys or not student.keys:
            ways.append((_as_moodle_writes, student.name))
        if "canvas" in student.keys:
            ways.append((_as_canvas_writes, student.name))
        elif self._typed or "moodle" not in student.keys:
            ways.append((title_form, student.name))
        if self._typed:
            label = student.keys.get("label") or student.keys.get("login", "")
            ways += [(title_form, label), (squeezed, label)]  # a repository has `-` for a space
        return next(filter(None, (self._names.get((form, form(text))) for form, text in ways)), [])
