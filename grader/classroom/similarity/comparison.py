"""Ranks the pairs of a class."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from grader.classroom.batch import course_of
from grader.classroom.downloads import Attempt
from grader.classroom.people.names import printable
from grader.classroom.people.partners import teammates
from grader.classroom.similarity.evidence import Evidence, evidence_for
from grader.classroom.similarity.scoring import Index
from grader.classroom.similarity.sides import Side, earlier_sides, given_by, sides_of
from grader.classroom.store.folder import ClassFolder
from grader.classroom.store.records import Roster
from grader.classroom.store.storage import Damaged, identity, read_record, write_whole
from grader.errors import GraderError
from grader.marking.course import Course
from grader.marking.result import Record


@dataclass(frozen=True)
class Pair:
    sides: tuple[Side, Side]  # an earlier term's is the second
    score: float  # from 0 to 1. It orders one class's pairs, and is no probability


@dataclass(frozen=True)
class Comparison:
    pairs: list[Pair]  # the most alike first
    compared: int  # hand-ins
    warnings: list[str]
    _index: Index

    def evidence(self, pair: Pair) -> Evidence:
        return evidence_for(*pair.sides, self._index)


class _Earlier(Record):
    paths: tuple[str, ...] = ()


def _terms_file(folder: ClassFolder) -> Path:
    return folder.internal / "earlier-terms.json"


def remember_terms(folder: ClassFolder, also: Sequence[Path]) -> None:
    """So that the review shows the pairs that `grader similar` last listed."""
    path = _terms_file(folder)
    if also or path.exists():
        paths = tuple(printable(str(term.resolve())) for term in also)
        write_whole(path, _Earlier(paths=paths).model_dump_json())


def comparison_basis(folder: ClassFolder) -> str:
    """Changes whenever `compare_class` may have another answer."""
    return " ".join(map(identity, (folder.root / "class.json", _terms_file(folder))))


def compare_class(
    folder: ClassFolder, also: Sequence[Path] | None = None, course: Course | None = None
) -> Comparison:
    """By default, with the earlier terms that were last remembered."""
    roster = folder.roster()
    warnings: list[str] = []
    given = list(given_by(course or course_of(roster.scheme), roster.scheme.assignment))
    sides = sides_of(folder, roster.entries, warnings)
    count, names = len(sides), set[str]()
    terms = _remembered(folder, warnings) if also is None else also
    for path in dict.fromkeys(term.resolve() for term in terms):
        if path == folder.root.resolve() or str(path) in (
            roster.download,
            *roster.earlier_downloads,
        ):
            raise GraderError(f"{path} is this class. --also takes another term's hand-ins.")
        name = printable(path.name if path.name not in names else str(path))
        names.add(name)
        sides += earlier_sides(path, name, warnings)
    teams = _teams_of(sides[:count], roster)
    index = Index(sides, given)
    scores = index.scores(count, lambda a, b: max(a, b) >= count or teams[a].isdisjoint(teams[b]))
    ranked = sorted(scores.items(), key=lambda item: (-item[1], item[0]))
    pairs = [Pair((sides[a], sides[b]), round(score, 4)) for (a, b), score in ranked]
    return Comparison(pairs, len(sides), warnings, index)


def _remembered(folder: ClassFolder, warnings: list[str]) -> list[Path]:
    earlier = None
    with suppress(Damaged):
        earlier = read_record(_terms_file(folder), _Earlier)
    paths = [Path(path) for path in (earlier.paths if earlier else ())]
    warnings += [f"The earlier term is no longer at {path}." for path in paths if not path.exists()]
    return [path for path in paths if path.exists()]


def _teams_of(sides: Sequence[Side], roster: Roster) -> list[set[str]]:
    """Partners may each have handed in the program that they wrote together."""
    mates = teammates(roster.teams, [Attempt(side.students) for side in sides])
    return [{mate for own in side.ids for mate in (own, *mates.get(own, ()))} for side in sides]
