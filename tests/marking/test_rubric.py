import codecs

import pytest

from grader.checks.catalogue import load_assignment
from grader.errors import GraderError
from grader.marking.course import Course
from tests.support import write_files

LISTING = "[sum]\n    comments: "
RUBRIC = """\
title: Café sums
total: 5
language: python
criteria:
  - id: sum
    title: Adds up
    points: 4
    checks:
      - adds
      - check: compare.numbers
        costs: 1
        with:
          inputs: [[1, yes, 007]]
          generate:
            - repeat:
                - {from: 1, to: 9}
  - id: style
    title: Style
    points: 1
    requires: [sum]
    manual: true
settings:
  limit: 3
"""
CHECKS = """\
from dataclasses import dataclass
from grader import Submission, check

@dataclass
class Settings:
    limit: int

@check
def adds(submission: Submission) -> None:
    pass
"""


def load(folder, rubric=RUBRIC, checks=CHECKS):
    write_files(folder, {"rubrics/sums/rubric.yaml": rubric, "rubrics/sums/checks.py": checks})
    return load_assignment(Course.at(folder), "sums")


def complaints(folder, *files):
    with pytest.raises(GraderError) as caught:
        load(folder, *files)
    return str(caught.value).replace(f"{folder}/rubrics/sums/", "").splitlines()


def test_what_players_type_stays_as_it_is_written(tmp_path):
    assignment = load(tmp_path)
    assert assignment.checks["sum"][1].options["inputs"] == [["1", "yes", "007"]]
    assert assignment.settings.limit == 3


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("title: Café sums", "title:", 1, "'title' has no value."),
        ("title: Café", "```yaml\ntitle: Café", 1, "Remove the ``` lines"),
        ("total: 5", "total: 6", 2, "the criteria add up to 5 points, but the total is 6."),
        ("language: python", "language: pyton", 3, "cannot be 'pyton'. Did you mean 'python'?"),
        ("language: python", "title: Again", 3, "'title' is given twice."),
        ("    title: Adds up\n", "", 5, "'title' is missing."),
        ("points: 4", "points: four", 7, "'points' should be a valid number"),
        ("points: 4", "points: -4", 7, "greater than or equal to 0"),
        ("points: 4", "points: true", 7, "points should be a number"),
        ("    points: 4", "\tpoints: 4", 7, "Indent with spaces, not tabs."),
        ("- adds", "- add", 9, "there is no check 'add'. Did you mean 'adds'?"),
        ("compare.numbers", "compare.number", 10, "Did you mean 'compare.numbers'?"),
        ("compare.numbers", "compare.words", 10, "needs the option 'words'"),
        ("costs: 1", "cost: 1", 11, "there is no key 'cost' here. Did you mean 'costs'?"),
        ("costs: 1", "costs: 9", 11, "this costs 9, but the criterion is worth 4."),
        ("inputs:", "input:", 13, "has no option 'input'. Did you mean 'inputs'?"),
        ("yes,", "true,", 13, "put quotes round true"),
        ("inputs: [[1, yes, 007]]", "lines: '(a'", 13, "is not a regular expression"),
        ("inputs: [[1, yes, 007]]", "order: sam", 13, "Did you mean 'same'?"),
        ("from: 1,", "form: 1,", 16, "there is no key 'form' here. Did you mean 'from'?"),
        ("from: 1,", "from: 10,", 16, "`from` (10) is above `to` (9)."),
        ("from: 1,", "from: 0.5,", 16, "more digits than `decimals` allows."),
        ("    manual: true\n", "", 17, "needs either `checks` or `manual: true`."),
        ("id: style", "id: sum", 17, "the id 'sum' is used twice."),
        ("[sum]", f"{LISTING}[{{id: a, text: A, costs: 2}}]", 21, "is worth 1."),
        ("[sum]", f"{LISTING}[{{id: a, text: A}}, {{id: a, text: B}}]", 21, "used twice."),
        ("[sum]", "[sums]", 20, "is not an earlier criterion. Did you mean 'sum'?"),
        ("limit: 3", "limit: 3\n  limt: 3", 24, "Did you mean 'limit'?"),
    ],
)
def test_a_mistake_gets_its_file_line_and_cause(tmp_path, old, new, line, cause):
    (complaint,) = complaints(tmp_path, RUBRIC.replace(old, new))
    assert complaint.startswith(f"rubric.yaml:{line}: ") and cause in complaint, complaint


def test_every_mistake_is_listed_at_once(tmp_path):
    rubric = RUBRIC.replace("total: 5", "total: 6").replace("- adds", "- add")
    assert len(complaints(tmp_path, rubric.replace("limit: 3", "limit: x"))) == 3


@pytest.mark.parametrize("rubric", ["", "- a list", "words", b"\x00\x01\x02", "a: &a [*a]"])
def test_what_is_no_rubric_at_all(tmp_path, rubric):
    assert complaints(tmp_path, rubric)[0].startswith("rubric.yaml")


@pytest.mark.parametrize("mistake", ["def broken(:", "import missing_module"])
def test_a_mistake_in_the_checks_gets_its_line(tmp_path, mistake):
    assert "checks.py:11: " in complaints(tmp_path, RUBRIC, CHECKS + mistake)[0]


@pytest.mark.parametrize(
    "saved",
    [
        codecs.BOM_UTF8 + RUBRIC.replace("\n", "\r\n").encode(),
        RUBRIC.encode("utf-16"),
        RUBRIC.encode("cp1252"),
        RUBRIC.replace(" ", "\xa0"),
    ],
    ids=["windows", "utf-16", "cp1252", "no-break spaces"],
)
def test_a_rubric_means_the_same_however_it_is_saved(tmp_path, saved):
    assert load(tmp_path, saved).rubric == load(tmp_path).rubric
