"""Each accident gets a plain message, and costs only the criterion that it hides."""

import pytest

from grader.play.host import Host
from tests.accidents.doubler import (
    FILE_NAMES,
    LANGUAGES,
    lost,
    mark_files,
    program,
    reply_to_large,
    said,
)
from tests.support import mark, statuses, write_files

SPIN = {"c": "for (;;) {}", "python": "while True: pass", "java": "while (n > 0) {}"}
DIVE = {
    "c": "int dive(int n) { return dive(n + 1) + 1; }",
    "python": "def dive(n): return dive(n + 1) + 1",
    "java": "static int dive(int n) { return dive(n + 1) + 1; }",
}
ACCIDENTS = [
    *((language, spin, "loop that never ends") for language, spin in SPIN.items()),
    ("c", 'for (;;) puts("again");', "kept printing"),
    ("python", 'while True: print("again " * 9)', "kept printing"),
    ("java", 'while (n > 0) System.out.println("again".repeat(9));', "kept printing"),
    ("c", "n = 1 / (n - 500) + 7 / (n - 500);", "divided by zero"),
    ("python", "n = 1 // (n - 500)", "divided by zero"),
    ("java", "n = 1 / (n - 500);", "divided by zero"),
    ("c", "*(int *)0 = n;", "memory that is not its own"),
    ("c", "abort();", "aborted"),
    ("python", "[1][n]", "outside an array"),
    ("java", "n = (new int[1])[n];", "outside an array"),
    ("python", "os.abort()", "aborted"),
    ("c", "dive(n);", "calls itself"),
    ("python", "dive(n)", "kept calling itself"),
    ("java", "dive(n);", "kept calling itself"),
    ("c", "for (int i = 0; i < 1500; i++) memset(malloc(1 << 20), 1, 1 << 20);", "memory"),
    ("python", "kept = [bytes(1 << 20) for _ in range(1500)]", "far more memory"),
    ("java", "byte[][] kept = new byte[1500][1 << 20];", "far more memory"),
]


@pytest.mark.parametrize(("language", "accident", "explanation"), ACCIDENTS)
def test_an_accident_costs_only_what_it_hides(tmp_path, language, accident, explanation):
    result = mark_files(tmp_path, program(language, accident, helpers=DIVE[language]))
    assert lost(result) == {"large": "failed"}
    assert explanation in said(result)


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_question_repeated_for_ever(tmp_path, language):
    result = mark_files(tmp_path, program(language, at_zero="continue;"))
    assert lost(result) == {"zero": "failed"}


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_loop_at_the_end_of_input(tmp_path, language):
    result = mark_files(tmp_path, program(language, at_end="continue;"))
    assert lost(result) == {"end": "failed"}
    assert "loop that never ends" in said(result)


@pytest.mark.parametrize(
    ("language", "odd_bytes", "huge_line"),
    [
        (
            "c",
            'fwrite("a\\0\\377\\033\\300<b>", 1, 8, stdout);',
            "for (int i = 0; i < 1000000; i++) putchar('x');",
        ),
        (
            "python",
            'sys.stdout.buffer.write(b"a\\0\\xff\\x1b\\xc0<b>")\n',
            'print("x" * 1000000, end="")',
        ),
        (
            "java",
            "System.out.write(new byte[] {97, 0, -1, 27, -64, 60, 98, 62});",
            'System.out.print("x".repeat(1000000));',
        ),
    ],
)
def test_odd_bytes_and_a_huge_line_cost_nothing(tmp_path, language, odd_bytes, huge_line):
    result = mark_files(tmp_path, program(language, odd_bytes + huge_line))
    assert lost(result) == {}
    assert "<b>xxx" in reply_to_large(result)
    assert len(reply_to_large(result)) < 5000


@pytest.mark.parametrize("language", LANGUAGES)
def test_thousands_of_compiler_errors_are_cut_to_the_first(tmp_path, language):
    result = mark_files(tmp_path, program(language, helpers="int ) ( ;\n" * 5000))
    assert lost(result) == dict.fromkeys(("small", "large", "zero", "end"), "failed")
    assert 1 <= len(result.problem.findings) <= 20
    assert result.problem.findings[0].file == FILE_NAMES[language]


def test_including_an_endless_file_is_stopped(tmp_path):
    result = mark_files(tmp_path, program("c", helpers='#include "/dev/zero"'))
    assert set(lost(result)) == {"small", "large", "zero", "end"}
    assert "error" not in lost(result).values()


def test_waiting_for_something_else_goes_to_a_person(tmp_path):
    waits = "import threading\nthreading.Event().wait(60)"
    result = mark_files(tmp_path, program("python", waits))
    assert lost(result)["large"] == "review"
    assert set(lost(result).values()) == {"review"}


@pytest.mark.parametrize("before", ["", 'int n; puts("Pick 0 or 1:"); scanf("%d", &n);'])
def test_hanging_in_every_game_is_not_waited_for_in_every_game(tmp_path, monkeypatch, before):
    allowed_seconds = []
    exchange = Host.exchange

    def record(host, command, cpu_seconds):
        output, event = exchange(host, command, cpu_seconds)
        allowed_seconds.append(cpu_seconds * (event.get("how") == "hung"))
        return output, event

    monkeypatch.setattr(Host, "exchange", record)
    source = f"#include <stdio.h>\nint main(void) {{ {before} for (;;) {{}} }}"
    result = mark("guess01", write_files(tmp_path, {"main.c": source}))
    assert set(statuses(result).values()) == {"failed"}
    assert "loop that never ends" in said(result)
    assert 0 < sum(allowed_seconds) < 15


def test_hanging_on_one_input_is_never_assumed_of_another(submit):
    submission = submit(program("c", SPIN["c"]))
    assert all(submission.play([500]).ending.how == "hung" for _ in range(5))
    assert "Double: 4" in submission.play([2]).last.text
