import json

import pytest

from tests.assignments.guess01.programs import PARTS, program
from tests.support import CORPUS, mark, write_files

RANDOM = "forecast = random.randrange(2)"
POINTER = "print('|' + '-' * 21 + '|'); print(' ' * (11 + score) + '^')"


@pytest.fixture
def marked(tmp_path):
    return lambda answers=None, **parts: mark(
        "guess01", write_files(tmp_path, {"game.py": program(**parts)}), answers=answers
    )


def outline(result):
    """One letter for each stage: passed, failed or review."""
    return "".join(criterion.status[0] for criterion in result.criteria)


CORRECT = {
    "plain": {},
    "no forecast shown": {"show": "print(score)"},
    "pointer only": {"show": POINTER},
    "mirrored wide pointer": {
        "show": "print('.' * (20 - 2 * score) + 'X' + '.' * (20 + 2 * score))"
    },
    "bar with two halves": {"show": "print(('<' * -score).rjust(10) + '|' + '>' * score)"},
    "two tallies": {"show": "print('You', (moves + score) // 2, 'Me', (moves - score) // 2)"},
    "both sides' scores": {"show": "print('Me:', -score, 'You:', score)"},
    "score in the next prompt": {"show": "", "prompt": "f'{moves + 1}. ({score}) > '"},
    "a heading under the only prompt": {
        "before": "print('Keep typing 0 or 1:\\nRound  Score')",
        "prompt": "''",
    },
    "no prompt": {"prompt": "''"},
    "debug table": {"show": "print(sorted(table.items()), history, score, sep='\\n')"},
    "colour and clearing": {"show": "print(f'\\033[2J\\033[H\\033[1;31m{score}\\033[0m')"},
    "bytes that are not UTF-8": {
        "show": "print(score, flush=True); sys.stdout.buffer.write(b'\\xb0\\0')"
    },
    "random remarks": {
        "show": "print(random.choice(['Hm.', 'Try 2 more', '1 or 0']), 'Score', score)"
    },
    "numbers only on a match": {"show": "print('Minus 1:' if move == forecast else 'Up:', score)"},
    "name first": {"before": "input('What is your name? ')"},
    "unmarked question first": {"before": "input('Wer? ')"},
    "stage menu": {"before": "DEPTH = int(input('Which stage (2, 3 or 4)? ')) - 1"},
    "start menu": {"before": "if input('1) Play 2) Leave: ') != '1': sys.exit()"},
    "pause after each move": {"between": "input('Press Enter to go on')"},
    "unmarked pause": {"between": "input('...')"},
    "asks to go on": {"between": "if input('Another? (y/n) ') != 'y': break"},
    "asks to play again": {"ending": PARTS["ending"] + "; input('Again? 1 or 0: ')"},
    "confirms leaving": {"leave": "input('Sure? (y/n)') == 'y' and sys.exit('Bye'); continue"},
    "confirms by number": {"leave": "input('Sure? 1 or 0: ') == '1' and sys.exit('Bye'); continue"},
    "offers to stay": {"leave": "input('Play on? (y/n)') == 'n' and sys.exit('Bye'); continue"},
    "menu of letters": {"before": "DEPTH = {'e': 1, 'h': 3}[input('(e)asy or (h)ard? ')]"},
    "dash before the score": {"show": "print('Score-' + str(score))"},
    "main menu": {"before": "while input('1) Rules\\n2) Play\\nChoose: ') != '2': print('None.')"},
    "menu of levels": {"before": "DEPTH = int(input('1. Easy\\n2. Medium\\n3. Hard\\n'))"},
    "plays again after each move": {"between": "if input('Play again? (y/n) ') != 'y': break"},
    "pauses on leaving": {"leave": "print('Bye'); input(); sys.exit()"},
    "history of ones": {"history": "[1, 1, 1]"},
    "history of nothing": {"history": "[-1, -1, -1]"},
    "random history": {"history": "random.choices((0, 1), k=3)"},
    "random opening": {"forecast": f"if moves < 3: {RANDOM}"},
    "unscored opening": {
        "peek": "if moves < 3: history.append(move); moves += 1; print('Score 0'); continue"
    },
    "short instructions": {
        "header": "print('By A. Student\\nPick 0 or 1 without any pattern at all.')"
    },
    "no winner named": {"ending": "print('Game over')"},
    "no winner under a bar with words": {
        "show": "print('.' * (10 + score) + 'O' + '.' * (10 - score), 'now at', score)",
        "ending": "print('Game over')",
    },
    "loser named": {"ending": "print('I lose' if score > 0 else 'You were beaten')"},
    "in Spanish": {
        "header": "print('Autor: A. Estudiante\\nEscribe 0 o 1 y yo voy a ver si lo sé.')",
        "show": "print('Puntos:', score)",
        "ending": "print('Gana el jugador' if score > 0 else 'Gana la máquina')",
    },
}


@pytest.mark.parametrize("name", CORRECT)
def test_a_correct_program_gets_full_marks_however_it_talks(marked, name):
    result = marked(**CORRECT[name])
    assert (outline(result), result.score) == ("ppppp", 55), [c.message for c in result.criteria]


HARD_TO_READ = {
    "lead without a sign": {"show": "print('You' if score > 0 else 'I', 'lead by', abs(score))"},
    "score in words": {"show": "print('score', 'minus ' * (score < 0) + 'x' * abs(score))"},
    "score one move late": {"show": "print('score', score - (-1 if move == forecast else 1))"},
    "never asks": {"prompt": "''", "before": "print('Good luck.')"},
    "asks for the goal": {"before": "goal = int(input('Up to? '))", "over": "abs(score) == goal"},
    "asks now and then": {
        "between": "moves % 10 or input('Keep going? (y/n) ') == 'y' or sys.exit()"
    },
    "restarts unasked": {
        "over": "False",
        "between": "if abs(score) == 10: print('Over. New game, score', score := 0)",
    },
    "loser defeated": {"ending": "print('Computer' if score > 0 else 'Player', 'defeated')"},
    "late start": {"forecast": f"if moves < 5: {RANDOM}"},
    "unknown language": {"ending": "print('Voitit pelin' if score > 0 else 'Kone voitti')"},
}


@pytest.mark.parametrize("name", HARD_TO_READ)
def test_what_cannot_be_read_is_never_failed(marked, name):
    result = marked(**HARD_TO_READ[name])
    assert set(outline(result)) <= {"p", "r"}, [c.message for c in result.criteria]
    assert result.score + result.pending == 55


ONLY_STAGE_1 = {
    "swapped sign": ({"change": "1 if move == forecast else -1"}, "wrong way"),
    "swapped sign, no forecast shown": (
        {"change": "1 if move == forecast else -1", "show": "print(score)"},
        "wrong way",
    ),
    "no point for a miss": ({"change": "-1 if move == forecast else 0"}, "changes it by 1"),
    "two for a miss": ({"change": "-1 if move == forecast else 2"}, "changes it by 1"),
    "score never moves": ({"change": "0"}, "changes it by 1"),
    "score resets": ({"peek": "score = 0"}, "changes it by 1"),
    "score stops at -3": ({"late": "score = max(score, -3)"}, "changes it by 1"),
    "starts at 1": ({"start": "1"}, "start at 0"),
    "ends at 9": ({"over": "abs(score) == 9"}, "ended at move"),
    "ends at 11": ({"over": "abs(score) == 11"}, "another move"),
    "ends at 11, pointer only": ({"over": "abs(score) == 11", "show": POINTER}, "another move"),
    "computer never wins": ({"over": "score == 10"}, "-10"),
    "twenty moves": ({"over": "abs(score) == 10 or moves == 20"}, "ended at move 20"),
    "late crash": ({"late": "assert moves < 64"}, "At move 64"),
    "late hang": ({"late": "while moves == 40: pass"}, "never ends"),
    "silent leaving": ({"leave": "sys.exit()"}, "without a message"),
    "never leaves": ({"leave": "continue"}, "went on waiting"),
    "winners swapped": ({"ending": "print('I win' if score > 0 else 'You win')"}, "as the winner"),
    "a second, wrong winner": (
        {"ending": "score > 0 and print('You win!'); print('The computer wins!')"},
        "whoever has won",
    ),
    "swapped sign behind a dash": (
        {"change": "1 if move == forecast else -1", "show": "print('Score-' + str(score))"},
        "wrong way",
    ),
    "always the same winner": ({"ending": "print('The computer beat you')"}, "whoever has won"),
}


@pytest.mark.parametrize("name", ONLY_STAGE_1)
def test_a_fault_in_the_loop_score_or_ending_costs_stage_1_only(marked, name):
    parts, words = ONLY_STAGE_1[name]
    result = marked(**parts)
    assert (outline(result), result.score) == ("pfppp", 50), [c.message for c in result.criteria]
    assert words in result.criteria[1].message


PREDICTORS = {
    "stage 1": ({"forecast": RANDOM}, "ppfff", "by chance"),
    "stage 1, pointer only": ({"forecast": RANDOM, "show": POINTER}, "ppfff", "by chance"),
    "stage 2": ({"depth": "1"}, "pppff", "the previous move"),
    "stage 3": ({"depth": "2"}, "ppppf", "previous two moves"),
    "constant": ({"forecast": "forecast = 1"}, "pffff", "does not learn"),
    "alternating": ({"forecast": "forecast = moves % 2"}, "pffff", "do not learn"),
    "out of range": ({"forecast": "forecast = random.randrange(3)"}, "pffff", "0 or 1"),
    "never counts": ({"count": ""}, "ppfff", "does not learn"),
    "copies the move": ({"peek": "forecast = move"}, "ppfff", "only in their last move"),
    "tie is 0": ({"tie": "0"}, "ppppf", "on a tie"),
    "tie is 1 at stage 2": ({"tie": "1", "depth": "1"}, "ppfff", "the previous move"),
    "reversed": ({"majority": "int(ones < zeros)"}, "ppppf", "reversed"),
    "one row": ({"forecast": "if row == (1, 1, 0): forecast = 1"}, "ppppf", "after 1 1 0"),
    "one row, and a swapped sign with no forecast shown": (
        {
            "forecast": "if row == (1, 1, 0): forecast = 1",
            "change": "1 if move == forecast else -1",
            "show": "print('Score', score)",
        },
        "pfppf",
        "after 1 1 0",
    ),
    "one row's tie": (
        {"forecast": "if row == (0, 1, 1) and zeros == ones: forecast = 1"},
        "ppppf",
        "on a tie",
    ),
    "forgets after 40 moves": ({"late": "if moves == 40: table = {}"}, "pprrf", "do learn"),
    "counts after the shift": (
        {
            "count": "",
            "late": "r = tuple(history[-3:]); table[r, move] = table.get((r, move), 0) + 1",
        },
        "ppppf",
        "count it first",
    ),
    "deeper table": ({"depth": "4"}, "pprrf", "4 previous moves"),
    "stage 0": ({"forecast": "forecast = 1", "over": "True"}, "pffff", "after one move"),
}


@pytest.mark.parametrize("name", PREDICTORS)
def test_the_predictor_is_identified_and_its_fault_named(marked, name):
    parts, expected, words = PREDICTORS[name]
    result = marked(**parts)
    assert outline(result) == expected, [c.message for c in result.criteria]
    assert words in result.criteria[4].message


@pytest.mark.parametrize(
    "header",
    [
        "print('Guessing Game\\nType 0 or 1 and I will try to say which one it is.')",
        "print('Guessing Game\\nAuthor: A. Student')",
    ],
)
def test_an_opening_with_a_part_missing_fails_stage_0_at_no_cost(marked, header):
    result = marked(header=header)
    assert (outline(result), result.score) == ("fpppp", 55)


@pytest.mark.parametrize(
    "heading",
    [
        "Exercise 4 (Ann Lee)",
        "Exercise 4 by alee0417",
        "s20417733, exercise 4",
        "Blatt 4 von Anna Lehm",
        "Tarefa 4 - Aluna: Ana Leal",
        "Second try / José Núñez / 5512",
        "Anne-Marie O'Neil     Task 2",
        "Jan van Dijk, group 2: can you fool it?",
    ],
)
def test_a_name_is_found_in_any_field_of_a_heading(marked, heading):
    header = f"print({heading!r}); print('Type 0 or 1 and I will try to say which one it is.')"
    assert outline(marked(header=header)) == "ppppp"


@pytest.mark.parametrize("heading", ["The guessing game by ann lee", "seat no 7C-052 program 1"])
def test_what_may_be_a_signature_is_asked_about(marked, heading):
    header = f"print({heading!r}); print('Type 0 or 1 and I will try to say which it is.')"
    assert outline(marked(header=header)) == "rpppp"


@pytest.mark.parametrize(("test", "expected"), [("score > 0", "ppppp"), ("score < 0", "prppp")])
def test_endings_that_only_mention_a_side_can_confirm_but_not_fail(marked, test, expected):
    ending = f"print('Honours:', 'human' if {test} else 'computer')"
    assert outline(marked(ending=ending)) == expected


def test_a_wrong_winner_fails_even_if_a_new_game_begins_unasked(marked):
    restart = "if abs(score) == 10: print('I win' if score > 0 else 'You win'); score = 0"
    assert outline(marked(over="False", between=restart))[1] == "f"


def test_an_answer_about_wording_settles_the_mark(marked):
    parts = HARD_TO_READ["unknown language"]
    answers = {"winner: Voitit pelin": "human", "winner: Kone voitti": "computer"}
    assert outline(marked(**parts)) == "prppp"
    assert outline(marked(answers, **parts)) == "ppppp"
    assert outline(marked({"winner: Voitit pelin": "computer"}, **parts)) == "pfppp"


def test_a_person_shows_a_way_in_that_cannot_be_found(marked):
    lock = "while input('(a) North (b) South: ') != 'we' + 'st': print('A wall.')"
    wording = marked(before=lock).criteria[1].checks[0].wording
    assert wording.topic == "way in"
    assert outline(marked({wording.key: '{"way": ["west"]}'}, before=lock)) == "ppppp"


FAULTS = CORPUS / "faults/guess01"


@pytest.mark.parametrize(
    ("name", "label"), json.loads((FAULTS / "labels.json").read_text()).items()
)
def test_a_program_that_misled_release_1_is_marked_as_labelled(name, label):
    result = mark("guess01", FAULTS / name)
    for criterion in result.criteria:
        expected = {"full": "passed", "lost": "failed"}.get(label["expect"].get(criterion.id))
        assert expected in (None, criterion.status), criterion.message
        assert all(label.get("false_message", "\0") not in c.message for c in criterion.checks)


def test_a_failing_game_is_short_and_points_at_the_wrong_turn(marked):
    evidence = marked(tie="0").criteria[4].checks[0].evidence[0]
    assert evidence.wrong_turn == len(evidence.turns) - 1 == 4
