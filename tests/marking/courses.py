"""A one-assignment course in a temporary folder."""

import itertools

import yaml

from grader.checks.catalogue import load_assignment
from grader.marking.course import Course
from grader.marking.marker import Marker
from grader.play.script import Script
from grader.sandbox import choose_sandbox
from tests.support import write_files

_FOLDERS = {"py": "python", "c": "c", "h": "c", "cpp": "cpp", "java": "java"}


class SmallCourse:
    def __init__(self, root, criteria, reference, beside=None, **keys):
        """A criterion is its keys, or one check's. `beside` are the rubric folder's other files."""
        listed = [
            {"id": f"c{n}", "title": "T", "points": 1, **({"checks": [c]} if "check" in c else c)}
            for n, c in enumerate(criteria)
        ]
        rubric = {"title": "T", "total": len(listed), "criteria": listed, **keys}
        write_files(root / "rubrics/t", {"rubric.yaml": yaml.safe_dump(rubric), **(beside or {})})
        language = _FOLDERS[next(iter(reference)).rpartition(".")[2]]
        write_files(root / "reference/t" / language, reference)
        self.root, self.handin, self._numbers = root, None, itertools.count()

    @property
    def assignment(self):
        return load_assignment(Course.at(self.root), "t")

    def mark(self, files, answers=None):
        self.handin = write_files(self.root / "handins" / str(next(self._numbers)), files)
        return Marker(self.assignment, choose_sandbox(), answers=answers or {}).mark(self.handin)

    def statuses(self, files):
        return [criterion.status for criterion in self.mark(files).criteria]

    def replay(self, evidence):
        """On the hand-in that was marked last."""
        marker = Marker(self.assignment, choose_sandbox())
        return marker.replay(self.handin, Script.from_code(evidence.replay))


def compare(name, driver="", **options):
    return {"check": f"compare.{name}", "with": options, **({"driver": driver} if driver else {})}
