import pytest

from grader import Dials, Failed, Luck, Typed, expect_no_wrong_winner

# Matching pennies, against a coin that lands by the number of the move.
PENNIES = """
score = turn = 0
while abs(score) < 6:
    move = int(input('Your side: '))
    if move == -1 and input('Sure? (y/n) ') == 'y':
        break
    score += 1 if move == turn % 2 else -1
    turn += 1
    {show}
{ending}
"""
GAMES = [(0, 1, 0, 0, 0), (1, 0, 1, 1, 1), (0, 0, 1, 0, 0)]


def pennies(talk, show="print('Total', score)", ending=""):
    return talk(PENNIES.format(show=show, ending=ending)).variant(way=()).accustomed(0, 1)


@pytest.mark.parametrize(
    ("show", "kind"),
    [
        ("print('Move', turn, 'total', score)", "count"),
        ("print('Total-' + str(score))", "count"),
        ("print(' ' * (10 + score) + '^')", "pointer"),
    ],
)
def test_the_steps_are_read_however_the_total_is_shown(talk, show, kind):
    dialogue = pennies(talk, show)
    twins = [(dialogue.play(*g), dialogue.play(*g[:2], 1 - g[2])) for g in GAMES]
    (dial,) = Dials(twins, label="title_word").scores()
    assert dial.kind == kind
    assert [dial.step(reply) for reply in twins[0][0].history[1:]] == [1, 1, 1, -1, 1]


def test_a_late_question_is_left_open_and_can_confirm_an_ending(talk):
    reply = pennies(talk).afresh(Luck(seed=1)).then(0, Typed("-1"))
    assert reply.question.kind == "yes_no"
    assert reply.ends_once_confirmed()
    assert not reply.before.ends_once_confirmed()


def test_a_crash_is_shown_by_a_short_game(talk):
    dialogue = pennies(talk, "assert move < 2")
    assert dialogue.play(0, 0, 1, 1, 2).shortest_accident().moves == (2,)


def test_only_a_wrong_winner_fails(talk):
    def judge(ending):
        dialogue = pennies(talk, ending=ending)
        ends = {dialogue.play(*[0, 1] * 3): "user", dialogue.play(*[1, 0] * 3): "computer"}
        expect_no_wrong_winner(ends, controls=[dialogue.play(0)], rule="")

    judge("print('Game over')")
    judge("print('You win' if score > 0 else 'I win')")
    with pytest.raises(Failed, match="names the computer as the winner here"):
        judge("print('I win' if score > 0 else 'You win')")
