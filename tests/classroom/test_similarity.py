"""The class is the corpus's model-written programs, and a disguised copy of one of them."""

import json
import re
import shutil

import pytest

from grader.classroom.admission import Source, take_in
from grader.classroom.similarity import compare_class, scoring
from grader.classroom.store.folder import ClassFolder
from grader.classroom.store.records import Scheme
from grader.cli.classroom.similar_steps import rank_pairs
from grader.errors import GraderError
from tests.classroom.support import zip_bytes
from tests.support import ROOT, write_files

IN_PYTHON = (
    'def mean(values):\n    """Adds them all up"""\n    total = 0\n    for value in values:\n'
    "        total += value * 2 - 1\n    return total / len(values)\n",
    "def ask(limit):\n    # keep askin until its rite\n    while True:\n"
    "        answer = int(input('Numbr? '))\n        if 0 < answer <= limit:\n"
    "            return answer\n",
)
WITH_BRACES = (
    "int mean(int count) {\n  int total = 0;\n  for (int value = 0; value < count; value++)\n"
    "    total += value * 2 - 1;\n  return total / count;\n}\n",
    "int ask(int limit) {\n  // keep askin until its rite\n  int answer = -1;\n"
    '  while (answer < 0 || answer > limit) answer = read("Numbr? ") % 7;\n  return answer;\n}\n',
)
OTHERS = {
    f"other{n}.py": f"for n in range({n}):\n    print(n ** {n}, end='; ')\nprint('Bye for now')\n"
    for n in range(3)
}


def disguised(functions):
    """Reordered, renamed, laid out anew, with other comments and other strings."""
    text = "\n\n".join(reversed(functions))
    text = re.sub(r"\b(mean|values?|total|ask|limit|answer|count)\b", lambda m: m[0][::-1], text)
    text = re.sub(r"keep .*", "my very own work", text).replace("Numbr", "Enter")
    return text.replace(" {", "\n{").replace(" = ", "=").replace("    ", "\t")


def class_of(root, files, partners=None, course=()):
    write_files(root / "course", {"rubrics/task/rubric.yaml": "", **dict(course)})
    scheme = Scheme(
        assignment="task",
        course=str(root / "course"),
        title="Task",
        total=1,
        criteria=(),
        seed=1,
        digest="",
    )
    folder, teams = ClassFolder(root / "marks"), None
    if partners:
        teams = write_files(root, {"partners.csv": partners}) / "partners.csv"
    with folder.marking():
        take_in(Source(write_files(root / "in", files), partners=teams), folder, scheme, None)
    return folder


def ranked(found):
    return [tuple(side.id for side in pair.sides) for pair in found.pairs]


@pytest.mark.parametrize("suffix", ["py", "c", "cpp", "java", "pde"])
def test_a_disguised_copy_comes_first(tmp_path, suffix):
    functions = IN_PYTHON if suffix == "py" else WITH_BRACES
    packed = zip_bytes(tmp_path, {f"src/mine.{suffix}": disguised(functions)})
    files = {f"ann/main.{suffix}": "".join(functions), "bob.zip": packed}
    found = compare_class(class_of(tmp_path, OTHERS | files))
    assert ranked(found)[0] == ("ann", "bob") and found.pairs[0].score > 0.5
    evidence = found.evidence(found.pairs[0])
    assert [(p.spans[0].first, p.only_theirs) for p in evidence.passages] == [(1, True), (7, True)]
    assert evidence.passages[1].spans[1].first == 1


@pytest.mark.parametrize("every_pair_up_to", [200, 0])
def test_a_copy_stands_out_among_solutions_of_one_task(tmp_path, monkeypatch, every_pair_up_to):
    monkeypatch.setattr(scoring, "EVERY_PAIR_UP_TO", every_pair_up_to)
    monkeypatch.setattr(scoring, "_SAMPLED_FROM", every_pair_up_to)
    programs = sorted(ROOT.glob("tests/corpus/guess01/s*/**/*.c"))[:12]
    files = {f"s{number:02}.c": path.read_bytes() for number, path in enumerate(programs)}
    copy = re.sub(r"//.*|(?s:/\*.*?\*/)", "", programs[3].read_text(errors="replace"))
    files["thief.c"] = re.sub(r'"(?:\\.|[^"\\\n])*"', '"mine"', copy).replace("uess", "o")
    # Some of the corpus's programs are variants of one another, and are rightly as alike.
    found = compare_class(class_of(tmp_path, files))
    nearest = next(pair for pair in found.pairs if pair.sides[1].id == "thief")
    assert nearest.sides[0].id == "s03" and nearest.score > 0.9
    assert found.pairs[len(found.pairs) // 2].score < 0.3


def test_only_what_nobody_else_has_is_a_detail(tmp_path):
    text = "".join(IN_PYTHON) + "print('Bye for now')\n"
    found = compare_class(class_of(tmp_path, OTHERS | {"ann.py": text, "bob.py": f"\n\n{text}"}))
    details = {d.text: d for d in found.evidence(found.pairs[0]).details}
    assert "Numbr?" in details and "Bye for now" not in details
    assert [span.first for span in details["keep askin until its rite"].spans] == [8, 10]


def test_starters_and_supplied_files_are_left_out(tmp_path):
    course = {
        "student_template/task/python/main.py": IN_PYTHON[0],
        "rubrics/task/supplied/asking.py": IN_PYTHON[1],
    }
    files = {f"{who}/{n}.py": text for who in ("ann", "bob") for n, text in enumerate(IN_PYTHON)}
    assert compare_class(class_of(tmp_path, files, course=course)).pairs == []


def test_partners_are_not_paired(tmp_path):
    files = {f"{who}.py": "".join(IN_PYTHON) for who in ("ann", "bob", "cy")} | {"ed.pdf": "%PDF-"}
    found = compare_class(class_of(tmp_path, files, partners="ann,bob\ncy,di\n"))
    assert ranked(found) == [("ann", "cy"), ("bob", "cy")]
    assert found.pairs[0].sides[1].ids == ["cy", "di"]
    assert found.warnings == ["No source could be read, so not compared: ed."]


def test_an_earlier_term_is_compared_with_this_one_alone(tmp_path, capsys):
    old = {f"{who}.py": "".join(IN_PYTHON) for who in ("ann", "zed")}
    spring = class_of(tmp_path / "old", old).root.rename(tmp_path / "spring")
    folder = class_of(tmp_path, {"ann.py": disguised(IN_PYTHON)})
    for term in (tmp_path / "old" / "in", spring):
        rank_pairs(folder, [term], None, 1, as_json=True)
        pairs = json.loads(capsys.readouterr().out)["pairs"]
        assert [p["students"] for p in pairs] == [
            ["ann", f"{term.name}/{w}"] for w in ("ann", "zed")
        ]
        assert pairs[0]["passages"] and "passages" not in pairs[1]
    assert len(compare_class(folder).pairs) == 2
    shutil.rmtree(spring)
    assert "no longer at" in compare_class(folder).warnings[0]
    with pytest.raises(GraderError, match="is this class"):
        compare_class(folder, [folder.root])
