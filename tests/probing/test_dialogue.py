from dataclasses import replace

import pytest

from grader import Failed, Typed, Unsure
from grader.errors import GraderError
from grader.probing.demonstration import Demonstration
from grader.probing.luck import Luck
from grader.reading.clauses import mask
from tests.support import mark, write_files

TILL = """
total = 0
{opening}
while (choice := input({menu!r})) != {keys!r}[2]:
    if choice == {keys!r}[0]:
        while (amount := int(input("Amount: "))) < 1:
            print("Too little.")
        total += amount
    elif choice == {keys!r}[1]:
        print("Total", total)
    else:
        print("Invalid")
    {after}
"""
ACTIONS = ("add", "show", "quit")


def till(opening="", menu="1) Add  2) Show  3) Quit: ", keys="123", after="pass"):
    return TILL.format(opening=opening, menu=menu, keys=keys, after=after)


@pytest.mark.parametrize(
    "program",
    [
        till(),
        till(menu="3. Add\n1. Show\n2. Quit\n> ", keys="312"),
        till(menu="(A)dd, (S)how or (Q)uit? ", keys="asq"),
        till(menu="Add, Show or Quit? ", keys=("add", "show", "quit")),
        till(opening="print('a = add, s = show, q = quit')", menu="> ", keys="asq"),
        till(opening="input('Name? '); input('Press Enter to start')"),
        till(opening="input('Kuka olet? ')"),
        till(opening="while input('Type START to begin: ') != 'START': pass"),
        till(opening="if input('1. Help\\n2. Play\\n3. Exit\\n') != '2': exit()"),
        till(opening="print('Your PIN is 4821')\nwhile input('PIN: ') != '4821': print('Wrong')"),
        till(after="input('Press Enter')"),
        till(after="input('...')"),
        till(after="if input('Another? (y/n) ') != 'y': break"),
        till(after="if input('Do you want to quit? (y/n) ') == 'y': break"),
        till(after="if input('1 to continue, 0 to exit: ') == '0': break"),
    ],
)
def test_actions_reach_any_program(talk, program):
    dialogue = talk(program, *ACTIONS)
    reply = dialogue.play("add", 40, "add", -5, "add", 2, "show")
    assert 42 in reply.numbers and reply.fair and reply.asks("add")
    assert reply.then("quit").ended


def test_keys_go_by_their_labels_even_if_they_do_the_wrong_thing(talk):
    reply = talk(till(keys="213"), *ACTIONS).play("add")
    assert reply.turns[0].typed == "1" and "Total" in reply.text


def test_a_game_with_no_actions_gets_past_its_opening(talk):
    opening = "input('Name? ')\ninput('1) Play  2) Quit: ')\n"
    reply = talk(opening + "print(2 * int(input('Number? ')))").play(21)
    assert reply.numbers == [42]


def test_a_game_is_played_once(talk):
    dialogue = talk(till(), *ACTIONS)
    assert dialogue.play("add", 3) is dialogue.play("add").then(3)
    first = dialogue.play("add", 3)
    first.then("show")
    assert [turn.typed for turn in first.game.turns] == [None, "1", "3"]


def test_wrong_keys_are_of_the_program_s_own_kind(talk):
    dialogue = talk(till(menu="1) Add  2) Show  3) Quit  4) Help: "), *ACTIONS)
    wrong = [typed.text for typed in dialogue.wrong_keys(dialogue.play())]
    assert wrong == ["7", "5", "0", "-2"]


def test_a_misspelt_action_is_the_author_s_mistake(talk):
    with pytest.raises(GraderError, match="Did you mean 'show'"):
        talk(till(), *ACTIONS).play("shwo")


def test_a_crash_on_the_way_in_is_the_student_s(talk):
    with pytest.raises(Failed, match="divided by zero"):
        talk(till(opening="input('Name? '); 1 / 0"), *ACTIONS).play()


def test_a_person_can_show_the_way_in_and_the_keys(talk):
    opening = "while input('Taikasana? ') != 'seesam'[::-1]: pass"
    program = till(opening, "x lisää, y näytä, z lopeta: ", "xyz")
    with pytest.raises(Unsure) as asked:
        talk(program, *ACTIONS).play()
    topic, text, actions = asked.value.wording
    shown = Demonstration(["masees"], dict(zip(actions, "xyz", strict=True)))
    dialogue = talk(program, *ACTIONS, answers={f"{topic}: {text}": shown.to_answer()})
    assert dialogue.play("add", 7, "show").numbers == [7]


def shown_to(talk, program, shown):
    with pytest.raises(Unsure) as asked:
        talk(program, *ACTIONS).play()
    return {"{}: {}".format(*asked.value.wording): shown.to_answer()}


def test_what_was_shown_cannot_fail_a_program_that_it_does_not_fit(talk):
    opening, menu = "while input('Taikasana? ') != {!r}[::-1]: pass", "x lisää, y näytä, z lopeta: "
    shown = Demonstration(["masees"], dict(zip(ACTIONS, "xyz", strict=True)), mask(menu))
    answers = shown_to(talk, till(opening.format("seesam"), menu, "xyz"), shown)

    def played(opening, keys):
        return talk(till(opening, menu, keys), *ACTIONS, answers=answers)

    assert played(opening.format("seesam"), "xyz").play().fair
    assert not played(opening.format("seesam"), "xwz").play().fair
    with pytest.raises(Unsure) as asked:
        played(opening.format("avaudu"), "xyz").play()
    assert asked.value.wording[1] == "taikasana? … taikasana?"

    drawn = "import random; print(n := random.randint(2, 9))\nwhile input('?') != 'ab' * n: pass"
    program = till(drawn, menu, "xyz")
    number = talk(program, *ACTIONS).variant(way=()).play().numbers[0]
    answers = shown_to(talk, program, replace(shown, way=["ab" * number]))
    dialogue = talk(program, *ACTIONS, answers=answers)
    assert dialogue.play().fair
    assert not all(dialogue.play(luck=Luck(seed=seed)).fair for seed in (2, 3, 4))


def test_a_number_typed_at_a_menu_is_not_fair(talk):
    dialogue = talk(till(), *ACTIONS)
    assert not dialogue.play(50).fair
    assert dialogue.play(Typed("50")).fair


CHECKS = '''
from grader import Dialogue, Failed, Typed, check

@check
def fails(dialogue: Dialogue, *, guess: bool) -> None:
    """Always objects."""
    raise Failed("It is wrong.", dialogue.play(Typed("x", guess)).game)
'''


@pytest.mark.parametrize(("guess", "status"), [(True, "review"), (False, "failed")])
def test_no_check_can_fail_a_game_that_was_not_fair(tmp_path, guess, status):
    criterion = (
        f"{{id: a, title: A, points: 1, checks: [{{check: fails, with: {{guess: {guess}}}}}]}}"
    )
    files = {
        "rubrics/task/rubric.yaml": f"title: T\ntotal: 1\ncriteria: [{criterion}]",
        "rubrics/task/checks.py": CHECKS,
        "work/main.py": "input('? ')",
    }
    write_files(tmp_path, files)
    assert mark("task", tmp_path / "work", course=tmp_path).criteria[0].status == status
