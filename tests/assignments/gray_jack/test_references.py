"""The model, both references and the starters."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from grader import Draw, numbers_in
from reference.gray_jack.python import model
from reference.gray_jack.python.model import Outcome
from tests.support import ROOT, mark, statuses

REFERENCE = ROOT / "reference" / "gray_jack"
SAID = {Outcome.WIN: "You win!", Outcome.LOSS: "The dealer wins.", Outcome.TIE: "It is a tie."}
cards = st.sampled_from(model.CARDS)
totals = st.integers(2, 30)


@given(totals, totals)
def test_a_busted_user_never_wins(user, dealer):
    assert not model.is_bust(user) or model.outcome(user, dealer) is Outcome.LOSS


@given(st.integers(2, 21), st.integers(2, 21))
def test_without_a_bust_the_result_is_symmetric(user, dealer):
    results = {model.outcome(user, dealer), model.outcome(dealer, user)}
    assert results == ({Outcome.TIE} if user == dealer else {Outcome.WIN, Outcome.LOSS})


def test_the_edges_of_the_model():
    assert [model.may_hit(total) for total in (20, 21, 22)] == [True, False, False]
    assert [model.dealer_total(card) for card in model.CARDS] == list(range(16, 26))
    assert [model.outcome(20, d) for d in (19, 21, 22)] == [Outcome.WIN, Outcome.LOSS, Outcome.WIN]


@pytest.mark.parametrize("language", ["java", "python"])
def test_a_reference_plays_as_the_model_does(submit, language):
    submission = submit(REFERENCE / language)
    hand = st.tuples(st.lists(cards, min_size=22, max_size=22), st.integers(0, 19))

    @settings(max_examples=60)
    @given(st.lists(hand, min_size=1, max_size=3))
    def plays(hands):
        game = None
        for deck, wanted in hands:
            draws, deck = [Draw(card - 1, 10) for card in deck], iter(deck)
            if game is None:
                game = submission.start(draws=draws)
            else:
                game.send("y", draws=draws)
            total = next(deck) + next(deck)
            assert numbers_in(game.last.text)[-1] == total
            for _ in range(wanted):
                if model.may_hit(total):
                    assert game.last.lines[-1].startswith("Hit?")
                    card = next(deck)
                    total += card
                    assert numbers_in(game.send("y").lines[0]) == [card, total]
            if model.may_hit(total):
                game.send("n")
            dealer = model.dealer_total(next(deck))
            both, verdict, question = game.last.lines[-3:]
            assert numbers_in(both) == [total, dealer]
            assert verdict == SAID[model.outcome(total, dealer)]
            assert question.startswith("Play again?")
        game.send("n")
        assert game.ending.how == "exited"

    plays()


@pytest.mark.parametrize("language", ["java", "python"])
def test_a_reference_gets_full_marks_and_shows_a_game(language):
    result = mark("gray_jack", REFERENCE / language)
    assert result.score == 100
    assert "You win!" in result.showcase[0].turns[-1].text


@pytest.mark.parametrize("language", ["java", "python"])
def test_a_starter_runs_and_earns_nothing_for_play(language):
    result = mark("gray_jack", ROOT / "student_template" / "gray_jack" / language)
    assert result.problem is None
    assert set(statuses(result).values()) == {"failed"}
