"""Each verdict rests on its own game, and no message says what that game does not show."""

import json

import pytest

from grader.probing.demonstration import Demonstration
from tests.assignments.gray_jack.programs import not_passed
from tests.support import CORPUS, mark, statuses

FOLDER = CORPUS / "faults" / "gray_jack"
LABELS = json.loads((FOLDER / "labels.json").read_text())
STATUS = {"full": "passed", "lost": "failed"}


def messages(result):
    return " ".join(check.message for c in result.criteria for check in c.checks)


@pytest.mark.parametrize("name", LABELS)
def test_the_marks_are_as_labelled_and_the_messages_true(name):
    label, result = LABELS[name], mark("gray_jack", FOLDER / name)
    labelled = {key: STATUS[mark] for key, mark in label["expect"].items() if mark != "any"}
    assert {key: statuses(result)[key] for key in labelled} == labelled
    assert label.get("false_message", "\0") not in messages(result)


def test_a_wide_first_card_is_named_and_nothing_else_is_blamed():
    result = mark("gray_jack", FOLDER / "wide-first-card")
    failed = [k.name for c in result.criteria for k in c.checks if k.status == "failed"]
    assert failed == ["starting_cards_run_from_1_to_10"]


@pytest.mark.parametrize("tie", ["=", "{user} = {dealer}"])
def test_a_tie_may_be_told_by_a_sign(marked, tie):
    assert not_passed(marked(f"TIE = {tie!r}")) == {}


def test_a_rule_that_every_result_has_tells_no_tie(marked):
    assert not_passed(marked('DEALER += "\\n====="\nTIE = ""')) == {"result": "failed"}


@pytest.mark.parametrize("between", [" ...... ", " -- ", " | ", "\n"])
def test_a_heading_is_joined_to_the_name_after_it(marked, between):
    names = [f"Winner{between}You", f"Winner{between}The Baron"]
    assert not_passed(marked(f"WIN, LOSS = DEALER_BUST, BUST = {names!r}")) == {}


def test_a_total_that_is_not_shown_is_not_said_to_be(marked):
    result = marked('DEALER = ""', 'TIE = ""')
    assert not_passed(result) == {"result": "failed"}
    assert "the computer had" not in messages(result)


def test_one_answer_that_takes_every_card_is_named(marked):
    asks_once = """
        def hits(total):
            wanted = wants_hit(total)
            while wanted and total < 21:
                total = hit(total)
            return total
    """
    result = marked(asks_once)
    assert not_passed(result) == {"hits": "failed"}
    assert "takes several cards" in messages(result)


@pytest.mark.parametrize(
    ("loss", "status"), [("You win! You lose!", "failed"), ("Congratulations!", "review")]
)
def test_a_loss_that_is_told_as_a_win_does_not_pass(marked, loss, status):
    assert not_passed(marked(f"LOSS = {loss!r}")) == {"result": status}


def test_the_smallest_stake_is_placed(marked):
    purse = """
        chips = 100
        plain = game
        def game():
            global chips
            chips -= int(input(f"Your bet (1-{chips}): "))
            plain()
            chips or sys.exit()
    """
    assert not_passed(marked(purse)) == {}


def test_a_person_can_show_keys_that_were_not_found(marked):
    secret = """
        def wants_hit(total):
            while (reply := input("> ")[::-1]) not in ("erom-eno", "od-lliw"):
                pass
            return reply == "erom-eno"
    """
    result = marked(secret)
    assert "failed" not in not_passed(result).values()
    (key,) = {k.wording.key for c in result.criteria for k in c.checks if k.wording}
    shown = Demonstration(keys={"hit": "one-more", "stand": "will-do"})
    assert not_passed(marked(secret, answers={key: shown.to_answer()})) == {}
