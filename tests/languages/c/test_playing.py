import pytest

from grader import Draw

C = "#include <stdio.h>\n#include <stdlib.h>\n#include <time.h>\n#include <unistd.h>\n"
CPP = "#include <iostream>\n#include <random>\n#include <ctime>\nusing namespace std;\n"


def texts(game):
    return [turn.text for turn in game.turns]


@pytest.mark.parametrize(
    "reading",
    [
        'scanf("%d", &n);',
        "char line[20]; fgets(line, 20, stdin); n = atoi(line);",
        "n = getchar() - '0'; getchar();",
        "char line[20] = {0}; read(0, line, 19); n = atoi(line);",
        "n = getchar() - '0'; fflush(stdin);",
        'scanf_s("%d", &n);',
        "char c; scanf_s(\" %c%*c\", &c, 1); n = c - '0';",
    ],
)
def test_each_way_of_reading_c_input_is_a_turn(submit, reading):
    loop = f'for (int i = 0; i < 2; i++) {{ printf("n? "); {reading} printf("%d\\n", 2 * n); }}'
    game = submit({"a.c": f"{C}int main() {{ int n; {loop} }}"}).play([4, 7])
    assert texts(game) == ["n? ", "8\nn? ", "14\n"]
    assert game.ending.how == "exited"


@pytest.mark.parametrize("setup", ["", "ios::sync_with_stdio(false);"])
def test_cin_is_a_turn(submit, setup):
    source = f'{CPP}int main() {{ {setup} int n; cout << "n? "; cin >> n; cout << n + 1; }}'
    assert texts(submit({"a.cpp": source}).play([4])) == ["n? ", "5"]


def test_single_keys_are_turns_without_enter(submit):
    source = '#include <conio.h>\nvoid main() { for (;;) printf("<%c>", getch()); }'
    game = submit({"a.c": source}).play(["a", "-1"])
    assert texts(game) == ["", "<a>", "<-><1>"]
    assert game.last.wants == "key"


def test_a_terminal_switched_to_single_keys_never_echoes(submit):
    source = f"""{C}#include <termios.h>
    int main() {{
        struct termios t; tcgetattr(0, &t); t.c_lflag &= ~ICANON; t.c_lflag |= ECHO;
        tcsetattr(0, TCSANOW, &t);
        for (;;) printf("<%c>", getchar());
    }}"""
    assert texts(submit({"a.c": source}).play("ab")) == ["", "<a>", "<b>"]


def test_the_usual_c_idioms_all_give_the_chosen_outcome(submit):
    idioms = [
        "rand() % 10",
        "(int)(rand() / (RAND_MAX + 1.0) * 10)",
        "rand() / (RAND_MAX / 10 + 1)",
        "(int)(random() % 10)",
        "(int)(drand48() * 10)",
    ]
    body = "".join(f'printf("%d", {idiom});' for idiom in idioms)
    program = submit({"a.c": f"{C}int main() {{ srand(time(0)); {body} }}"})
    for outcome in range(10):
        assert program.start(draws=[Draw(outcome, 10)] * 5).last.text == str(outcome) * 5


def test_cpp_engines_give_the_chosen_outcome_and_seeding_is_no_draw(submit):
    source = f"""{CPP}int fresh() {{
        random_device device; mt19937 engine(device());
        return uniform_int_distribution<>(0, 9)(engine);
    }}
    int main() {{
        cout << fresh(); cout << fresh();
        std::default_random_engine engine(time(0)); cout << engine() % 10;
    }}"""
    turn = submit({"a.cpp": source}).start(draws=[Draw(k, 10) for k in (3, 9, 0)]).last
    assert (turn.text, len(turn.draws)) == ("390", 3)


def test_seeding_twice_in_one_second_repeats_as_it_really_would(submit):
    card = "int card() { srand(time(0)); return rand() % 10; }"
    show = 'printf("%d", card());'
    program = submit({"a.c": f"{C}{card} int main() {{ {show}{show} getchar(); {show} }}"})
    assert texts(program.play([""], draws=[Draw(1, 10), Draw(2, 10)])) == ["11", "2"]


def test_sleeps_and_waits_for_the_clock_end_at_once(submit):
    source = f"""{C}#include <Windows.h>
    int main() {{
        time_t began = time(0);
        sleep(3600); Sleep(3600000); usleep(10);
        while (time(0) < began + 7205);
        printf("%ld", time(0) - began);
    }}"""
    assert submit({"a.c": source}).start().last.text == "7205"


def test_windows_console_commands_are_silent(submit):
    source = f'{C}int main() {{ system("cls"); puts("hi"); system("PAUSE"); }}'
    game = submit({"a.c": source}).start()
    assert (texts(game), game.running) == (["hi\n"], False)


def test_every_game_starts_with_fresh_globals(submit):
    program = submit({"a.c": f'{C}int n; int main() {{ printf("%d", ++n); getchar(); }}'})
    assert [program.start().last.text for _ in range(3)] == ["1", "1", "1"]


@pytest.mark.parametrize(
    ("statement", "words"),
    [
        ("*(int *)0 = 1;", "memory that is not its own"),
        ("main();", "calls itself"),
        ("for (;;);", "loop that never ends"),
    ],
)
def test_an_accident_keeps_what_was_printed_before_it(submit, statement, words):
    source = f'{C}int seen; int main() {{ if (!seen++) printf("before"); {statement} }}'
    game = submit({"a.c": source}).start()
    assert game.last.text == "before"
    assert words in game.accident
