"""Finds people by whatever an instructor types or another system knows them by."""

from collections.abc import Iterable, Mapping
from typing import Generic, TypeVar

from grader.classroom.people.names import key_form, name_forms, same_name
from grader.classroom.store.records import KeyKind, Student

T = TypeVar("T")
_IDENTIFIERS = ("id", "login", "email", "number", "label", "canvas", "moodle", "anonymous")


class Directory(Generic[T]):
    """Every look-up gives all who fit, so that the caller can refuse to choose between them."""

    def __init__(self) -> None:
        self._known: dict[tuple[str, str], list[T]] = {}
        self._names: dict[T, str] = {}

    def add(self, who: T, keys: Mapping[KeyKind, str], name: str, own_id: str = "") -> None:
        labels = [(str(kind), key_form(key)) for kind, key in keys.items()]
        self._names[who] = name or keys.get("label", "")
        labels += [("name", form) for form in name_forms(self._names[who])]
        first, _, rest = name.partition(" ")
        if rest and not keys and any(map(str.isdigit, first)):  # as some Brightspace sites have it
            labels += [("label", key_form(first))]
        labels += [("exact", own_id), ("id", key_form(own_id))]
        labels += [("mailbox", key_form(keys.get("email", "")).partition("@")[0])]
        for label in set(labels):
            if label[1]:
                self._known.setdefault(label, []).append(who)

    def with_key(self, key: str, *kinds: str) -> list[T]:
        return _distinct(
            who for kind in kinds for who in self._known.get((kind, key_form(key)), ())
        )

    def named(self, name: str) -> list[T]:
        """`Jo Doe`, `Doe, Jo` and Canvas's `doejo` are one name."""
        alike = (who for form in name_forms(name) for who in self._known.get(("name", form), ()))
        return [who for who in _distinct(alike) if same_name(name, self._names[who])]

    def called(self, text: str) -> list[T]:
        """Those whom `text` means, when it is not known what kind of identifier it is."""
        return (
            self._known.get(("exact", text), [])
            or self.with_key(text, *_IDENTIFIERS)
            or self.with_key(text, "mailbox")
            or self.named(text)
        )


def directory_of(students: Iterable[Student]) -> Directory[str]:
    """Gives students' ids."""
    directory: Directory[str] = Directory()
    for student in students:
        directory.add(student.id, student.keys, student.name, student.id)
    return directory


def _distinct(people: Iterable[T]) -> list[T]:
    return list(dict.fromkeys(people))
