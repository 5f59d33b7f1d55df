"""Each fault fails its own criteria, in proportion, with a game that shows it."""

import pytest

from tests.assignments.gray_jack import programs
from tests.assignments.gray_jack.programs import FAULTY, PLAYED, not_passed


def points_lost(result):
    return sum(c.max_points - c.points for c in result.criteria if c.id in PLAYED)


@pytest.mark.parametrize("fault", FAULTY)
def test_a_fault_fails_its_own_criteria_with_evidence(marked, fault):
    piece, criteria = FAULTY[fault]
    result = marked(piece)
    assert not_passed(result) == dict.fromkeys(criteria.split(), "failed")
    checks = [check for c in result.criteria if c.id in PLAYED for check in c.checks]
    assert all(check.evidence and check.message for check in checks if check.status == "failed")


@pytest.mark.parametrize("low, high", [(0, 9), (1, 9), (0, 10), (1, 11), (2, 11)])
def test_a_wrong_range_in_a_shared_method_costs_at_most_12(marked, low, high):
    result = marked(f"def card(): return random.randint({low}, {high})")
    assert not_passed(result) == dict.fromkeys(("deal", "hits", "dealer"), "failed")
    assert points_lost(result) <= 12


def test_a_wrong_result_is_explained_with_a_short_game(marked):
    result = marked(programs.DEALER_BUST_MISSED)
    (failed,) = [k for c in result.criteria[:6] for k in c.checks if k.status == "failed"]
    assert "the computer had 22, so you should win" in failed.message
    assert len(failed.evidence[0].turns) == 2
    assert points_lost(result) == 3


def test_seeds_do_not_matter(marked):
    found = [not_passed(marked(programs.DRAWING_DEALER, seed=seed)) for seed in range(2, 7)]
    assert found == [{"dealer": "failed"}] * 5


@pytest.mark.parametrize(
    "setting, piece, failed",
    [
        (("tie: any", "tie: tie"), "", ""),
        (("tie: any", "tie: tie"), "TIE = LOSS", "result"),
        (("tie: any", "tie: loss"), "", "result"),
        (("both_bust: any", "both_bust: tie"), "", "result"),
        (("on_request: true", "on_request: false"), programs.FLOWS["main menu"], "rules"),
        (("real_cards: review", "real_cards: reject"), programs.FACE_CARDS, "deal hits"),
        (("real_cards: review", "real_cards: accept"), programs.FACE_CARDS, ""),
    ],
)
def test_settings_choose_a_reading_of_the_handout(marked, setting, piece, failed):
    assert not_passed(marked(piece, settings=setting)) == dict.fromkeys(failed.split(), "failed")


def test_hits_that_the_result_forgets_are_asked_about(marked):
    forgets = "def game():\n    user = deal()\n    hits(user)\n    result(user, dealer_hand())"
    assert not_passed(marked(forgets)) == {"hits": "review", "result": "failed"}


def test_a_guessed_key_that_adds_no_card_is_asked_about(marked):
    result = marked('ASK_HIT = "> "', FAULTY["hit not added"][0])
    assert set(not_passed(result).values()) == {"review"}


def test_leaving_only_on_a_stray_reply_is_asked_about(marked):
    chokes = """
        def again(): return True
        def wants_hit(total):
            reply = input("1 to hit, 0 to stay: ")
            return reply == "1" if reply.isdigit() else sys.exit()
    """
    assert not_passed(marked(chokes)) == {"replay": "review"}
