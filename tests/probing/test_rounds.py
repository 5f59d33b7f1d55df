import pytest

from grader import Failed, Results, Rounds, RunningTotal, Source, Unsure, Vocabulary
from grader.languages.base import SourceFile

# Throw dice towards 25, against a bank of 10 and one more die.
DICE = """
import random
def die(): return random.randint(1, 10)
while True:
    total = die()
    print('Opening', total)
    while total < 25 and input({ask!r}) == {key!r}:
        thrown = die()
        total += thrown
        print('Thrown', thrown, 'sum', total, 'room', 40 - total)
    bank = 10 + die()
    print('Bank', bank)
    print({win!r} if bank < total <= 25 else {loss!r})
    if not {again}:
        break
"""
USUAL = {
    "ask": "Throw or bank? ",
    "key": "throw",
    "win": "You win",
    "loss": "You lose",
    "again": "input('Had enough? (y/n) ') == 'n'",
}


@pytest.fixture
def dice(submit):
    def begin(**changes):
        text = DICE.format(**USUAL | changes)
        source = Source("main.py", "python", (SourceFile("main.py", text, "python"),), ())
        words = Vocabulary({"throw": ["throw"], "bank": ["bank"]}, "")
        return Rounds(submit({"main.py": text}), words, source, go="throw", stop="bank")

    return begin


@pytest.mark.parametrize(
    ("ask", "key"), [("Lisää? (k/e) ", "k"), ("Happy? (y/n) ", "n"), ("Throw? ", "true")]
)
def test_going_on_is_the_reply_that_brings_the_question_again(dice, ask, key):
    rounds = dice(ask=ask, key=key)
    first, second = rounds.session(rounds.steady(2), 2, 0)
    assert [reply.counts[:2] for reply in first.steps] == [(3,), (3, 6), (3, 9)]
    assert (first.ending.counts, second.goes, second.asks_what_next) == ((13,), 0, True)


def test_the_total_is_told_from_its_parts_and_from_the_room_left(dice):
    rounds = dice()
    total = RunningTotal(rounds, largest_part=10, largest_total=40)
    assert (total.opening, total.added) == ([0], [1, 2])
    assert [seen.value for seen in total.totals] == [3, 6, 9]
    assert [gain for gain, _ in total.values(1, 1).values()] == list(range(1, 11))


@pytest.mark.parametrize(
    ("again", "fault"),
    [("False", "no way to play again"), ("input('Play again? (y/n) ') + '.'", "does not stop")],
)
def test_playing_again_and_stopping_are_both_demanded(dice, again, fault):
    rounds = dice(again=again)
    with pytest.raises(Failed) as failure:
        rounds.replays.expect_another(rounds.steady(2), 0, 0, 0)
        rounds.replays.expect_a_way_out(rounds.steady(2), 0)
    assert fault in failure.value.fault


def test_a_name_after_a_heading_tells_the_result(dice):
    rounds = dice(win="Winner ..... You", loss="Winner ..... Baron")
    win, loss = (rounds.round(rounds.steady(4), goes).ending for goes in (3, 0))

    def judge(first, second):
        allowed = {first: {"user"}, second: {"computer"}}
        facts = dict.fromkeys(allowed, "It ended")
        Results(allowed, facts=facts, plain=allowed, topic="result").expect("Wrong.")

    judge(win, loss)
    with pytest.raises((Failed, Unsure), match="Winner: "):
        judge(loss, win)
