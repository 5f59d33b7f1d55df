"""supplied/, libraries, and a check's driver."""

import subprocess
import zipfile

import pytest

from grader.authoring.public_course import public_course
from grader.authoring.starters import copy_starter
from grader.errors import GraderError
from grader.languages.java.jdk import find_jdk
from grader.sandbox import choose_sandbox
from tests.marking.courses import SmallCourse, compare
from tests.support import mark, write_files

NUMBERS = compare("numbers", inputs=[[3], [8], [20]])
SCALES = "print(int(open('data/factor.txt').read()) * int(input()))"


def test_data_is_there_for_reference_and_student_and_the_courses_copy_wins(tmp_path):
    beside = {"supplied/data/factor.txt": "7", "supplied/sample.py": "print('only data')"}
    course = SmallCourse(tmp_path, [NUMBERS], {"a.py": SCALES}, beside)
    files = {"b.py": SCALES, "data/factor.txt": "2", "sample.py": "print('only data')"}
    result = course.mark(files)
    assert (result.score, result.notes) == (1, ())
    assert [source.name for source in result.sources] == ["b.py"]
    copied = copy_starter(course.assignment, None, tmp_path / "work")
    assert {path.name for path in copied} == {"factor.txt", "sample.py"}


def test_a_supplied_main_runs_the_students_module_by_any_name(tmp_path):
    main = "from maths import twice\nprint(twice(int(input())))"
    right = "def twice(n):\n    return n + n\n"
    course = SmallCourse(tmp_path, [NUMBERS], {"maths.py": right}, {"supplied/main.py": main})
    assert course.statuses({"deep/Maths (1).py": right}) == ["passed"]
    cheat = {"maths.py": "def twice(n):\n    return n", "main.py": "print(2 * int(input()))"}
    result = course.mark(cheat)
    assert result.score == 0
    assert "in place of your main.py" in result.notes[0]
    assert course.statuses({"main.py": cheat["main.py"]}) == ["review"]


@pytest.mark.slow
def test_c_gets_the_courses_library_and_main_and_keeps_its_own_header(tmp_path):
    beside = {
        "supplied/ask.h": "int ask(void);",
        "supplied/ask.c": '#include <stdio.h>\nint ask(void) { int n; scanf("%d", &n); return n; }',
        "supplied/twice.h": "int twice(int);",
        "supplied/main.c": '#include <stdio.h>\n#include <ask.h>\n#include "twice.h"\n'
        'int main(void) { printf("%d\\n", twice(ask())); }',
    }
    course = SmallCourse(
        tmp_path, [NUMBERS], {"twice.c": "int twice(int n) { return 2 * n; }"}, beside
    )
    files = {
        "twice.h": "#define TWO 2\nint twice(int);",
        "twice.c": '#include "twice.h"\nint twice(int n) { return TWO * n; }\nint main() { }',
    }
    assert course.statuses(files) == ["passed"]
    (criterion,) = course.mark({"twice.c": "int double_it(int n) { return 2 * n; }"}).criteria
    assert criterion.status == "failed"
    assert "does not fit the course's code" in criterion.message
    assert "'twice' is needed but never defined" in criterion.message


@pytest.mark.slow
def test_a_c_driver_sees_globals_and_structs_and_its_games_replay(tmp_path):
    beside = {
        "supplied/box.h": "typedef struct { int size; } Box;",
        "grow.c": '#include <stdio.h>\n#include "box.h"\nstatic void show(void) { }\n'
        'int main(void) { scanf("%d", &box.size); grow(); printf("%d\\n", box.size); }',
    }
    program = '#include "box.h"\nBox box;\nvoid grow(void) { box.size *= %d; }\nint main() { }\n'
    check = compare("numbers", "grow.c", inputs=[[3], [8], [20]])
    course = SmallCourse(tmp_path, [check], {"a.c": program % 2}, beside)
    assert course.statuses({"grow.c": program % 2}) == ["passed"]
    assert course.statuses({"b.c": program % 2 + "int show;"}) == ["review"]
    assert course.statuses({"b.py": "print(1)"}) == ["review"]
    evidence = course.mark({"b.c": program % 3}).criteria[0].checks[0].evidence[0]
    assert course.replay(evidence).turns == evidence.turns


def test_a_python_driver_imports_the_program_without_playing_it(tmp_path):
    beside = {"drive.py": "import program\nprint(program.twice(int(input())))"}
    check = {"check": "compare.numbers", "with": {**NUMBERS["with"], "driver": "drive.py"}}
    course = SmallCourse(tmp_path, [check], {"a.py": "def twice(n): return 2 * n"}, beside)
    noisy = (
        "print(99)\nwhile True:\n    try:\n        n = int(input())\n        break\n"
        "    except:\n        print('again')\nprint(n)\nTWO = 2\ndef twice(n): return TWO * n"
    )
    assert course.statuses({"my work.py": noisy}) == ["passed"]


@pytest.mark.slow
def test_java_gets_supplied_source_classes_and_jars_afresh_in_each_game(tmp_path):
    built = write_files(
        tmp_path / "built",
        {
            "In.java": "public class In { static java.util.Scanner s = new java.util.Scanner("
            "System.in); public static int ask() { return s.nextInt(); } }",
            "Count.java": "public class Count { static int n = 1; "
            "static int next() { return ++n; } }",
        },
    )
    find_jdk().compile_own(sorted(built.glob("*.java")), built, ())
    with zipfile.ZipFile(built / "in.jar", "w") as jar:
        jar.write(built / "In.class", "In.class")
    beside = {
        "supplied/lib/in.jar": (built / "in.jar").read_bytes(),
        "supplied/Count.class": (built / "Count.class").read_bytes(),
        "supplied/Run.java": "public class Run { public static void main(String[] a) { "
        "System.out.println(Maths.times(In.ask(), Count.next())); } }",
    }
    maths = "class Maths { static int times(int a, int b) { return a * b; } }"
    course = SmallCourse(tmp_path, [NUMBERS], {"a.py": "print(2 * int(input()))"}, beside)
    assert course.statuses({"src/Maths.java": maths}) == ["passed"]


@pytest.mark.slow
def test_libraries_are_installed_once_and_pinned_in_a_kit(tmp_path, monkeypatch):
    with zipfile.ZipFile(tmp_path / "twice-1.5-py3-none-any.whl", "w") as wheel:
        wheel.writestr("twice.py", "def of(n): return 2 * n")
        wheel.writestr(
            "twice-1.5.dist-info/METADATA", "Metadata-Version: 2.1\nName: twice\nVersion: 1.5\n"
        )
        wheel.writestr("twice-1.5.dist-info/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\n")
        wheel.writestr("twice-1.5.dist-info/RECORD", "")
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setenv("PIP_FIND_LINKS", str(tmp_path))
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    uses = "import twice\nprint(twice.of(int(input())))"
    course = SmallCourse(tmp_path / "course", [NUMBERS], {"a.py": uses}, libraries=["twice"])
    assert course.statuses({"b.py": uses}) == ["passed"]
    monkeypatch.setattr(subprocess, "run", _without_pip(subprocess.run))
    assert course.statuses({"b.py": f"import other\n{uses}"}) == ["review"]
    assert (
        b"twice==1.5"
        in public_course(course.assignment, choose_sandbox(), 1)["rubrics/t/rubric.yaml"]
    )
    monkeypatch.undo()
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    lacking = SmallCourse(tmp_path / "other", [NUMBERS], {"a.py": uses}, libraries=["twice==9"])
    assert lacking.statuses({"b.py": uses}) == ["error"]


def _without_pip(run):
    def checked(command, **options):
        assert "pip" not in command
        return run(command, **options)

    return checked


def test_a_kit_has_what_is_supplied_and_no_hidden_driver(tmp_path):
    drive = "import program\nprint(program.twice(int(input())) + %d)"
    beside = {"open.py": drive % 0, "secret.py": drive % 1, "supplied/notes.txt": ""}
    checks = [
        compare("numbers", "open.py", inputs=[[3], [8]]),
        {**compare("numbers", "secret.py", inputs=[[3], [8]]), "hidden": True},
        compare("numbers", inputs=[[3], [8]]),
    ]
    right = {"a.py": "def twice(n): return 2 * n\nprint(3 * int(input()))"}
    course = SmallCourse(tmp_path, checks, right, beside)
    files = public_course(course.assignment, choose_sandbox(), 1)
    assert {"rubrics/t/open.py", "rubrics/t/supplied/notes.txt"} <= set(files)
    assert not any("secret" in name or b"secret" in data for name, data in files.items())
    result = mark("t", tmp_path / "reference/t/python", course=write_files(tmp_path / "kit", files))
    assert [criterion.status for criterion in result.criteria] == ["passed", "manual", "passed"]


@pytest.mark.parametrize(
    ("check", "keys", "cause"),
    [
        (compare("numbers", "drvie.py"), {}, r"yaml:\d+: .*'drvie.py'.*Did you mean 'drive.py'"),
        (NUMBERS, {"libraries": ["--user"]}, r"yaml:\d+: '--user' is not a Python package"),
    ],
)
def test_a_mistake_is_told_at_the_rubrics_line(tmp_path, check, keys, cause):
    with pytest.raises(GraderError, match=cause):
        _ = SmallCourse(tmp_path, [check], {"a.py": ""}, {"drive.py": ""}, **keys).assignment
