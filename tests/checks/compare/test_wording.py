import pytest

from tests.authoring.courses import compared

ASK = "n = int(input('Number? '))\n"
PARITY = ASK + "print(n, 'is', 'odd' if n % 2 else 'even')"
WORDS = {"words": ["even", "odd"], "inputs": [4, 7, 10, 33]}


@pytest.mark.parametrize(
    ("student", "status"),
    [
        (ASK + "print('ODD!' if n % 2 else 'Even.')", "passed"),
        ("print('Even or odd?')\n" + PARITY + "\nprint('Thanks for playing even-odd')", "passed"),
        ("input('Name? ')\n" + PARITY, "passed"),
        (ASK + "print('not even' if n % 2 else 'even')", "review"),
        (ASK + "print('impar' if n % 2 else 'par')", "review"),
        ("input('Wer da? ')\n" + ASK + "print('ungerade' if n % 2 else 'gerade')", "review"),
        (ASK + "print(n % 2)", "review"),
        (ASK + "print('even' if n % 2 else 'odd')", "failed"),
        (ASK + "print(n, 'is even')", "failed"),
        (ASK + "print('impar' if n > 8 else 'par')", "failed"),
        (ASK, "failed"),
    ],
)
def test_words(tmp_path, student, status):
    result = compared(tmp_path, PARITY, student, "words", **WORDS)
    assert result.status == status, result.message


@pytest.mark.parametrize(("meanings", "status"), [("even odd", "passed"), ("odd even", "failed")])
def test_a_persons_answers_settle_unknown_wording(tmp_path, meanings, status):
    student, answers = ASK + "print(n, 'es', 'impar' if n % 2 else 'par')", {}
    known = dict(zip(("# es par", "# es impar"), meanings.split(), strict=True))
    while (r := compared(tmp_path, PARITY, student, "words", answers=answers, **WORDS)).wording:
        answers[r.wording.key] = known[r.wording.text]
    assert r.status == status


def test_the_longer_phrase_wins(tmp_path):
    program = ASK + "print('prime' if n in (2, 3, 5) else 'not prime')"
    options = {"words": {"yes": "prime", "no": ["not prime", "composite"]}, "inputs": [3, 4]}
    other = program.replace("not prime", "composite")
    assert compared(tmp_path, program, other, "words", **options).status == "passed"
    wrong = program.replace("5)", "4)")
    assert compared(tmp_path, program, wrong, "words", **options).status == "failed"


CLOCK = ASK + "print(f'Time: {n // 60}:{n % 60:02}')"


@pytest.mark.parametrize(
    ("kind", "student", "options", "status"),
    [
        ("patterns", CLOCK.replace("Time:", "It is"), {"patterns": [r"(\d+:\d\d)"]}, "passed"),
        ("patterns", CLOCK.replace(":02", ""), {"patterns": [r"(\d+:\d\d)"]}, "failed"),
        ("patterns", CLOCK.replace("// 60", "// 30"), {"patterns": [r"(\d+):\d\d"]}, "failed"),
        ("patterns", CLOCK.replace("// 60", "// 30"), {"patterns": [r"\d+:\d\d"]}, "passed"),
        ("forbidden", CLOCK, {"words": ["debug"]}, "passed"),
        ("forbidden", CLOCK + "\nprint('DEBUG', n)", {"words": ["debug"]}, "failed"),
        ("forbidden", CLOCK + "\nprint(n / 60)", {"patterns": [r"\d\.\d"]}, "failed"),
        ("forbidden", "print('TODO')", {"words": ["debug"]}, "failed"),
        ("text", CLOCK + "\nprint()", {}, "passed"),
        ("text", CLOCK.replace("Time: ", "time  "), {}, "failed"),
        (
            "text",
            CLOCK.replace("Time: ", "time  "),
            {"ignore": ["case", "spacing", "punctuation"]},
            "passed",
        ),
        ("text", "input('Name? ')\n" + CLOCK, {}, "failed"),
        ("ending", CLOCK + "\ninput('Press Enter to quit')", {}, "passed"),
        ("ending", CLOCK + "\ninput('Adios')", {}, "passed"),
        ("ending", CLOCK + "\nwhile input('Again? y/n') != 'n': pass", {}, "passed"),
        ("ending", "while True: print(input('Number? '))", {}, "failed"),
        ("ending", CLOCK + "\nprint(oops)", {}, "failed"),
    ],
)
def test_the_literal_comparisons(tmp_path, kind, student, options, status):
    result = compared(tmp_path, CLOCK, student, kind, inputs=[65, 600], **options)
    assert result.status == status, result.message
