"""Games of actions, on the example cash machine."""

import pytest

from grader.checks.catalogue import load_assignment
from grader.errors import GraderError
from grader.marking.course import Course
from tests.authoring.courses import EXAMPLES, compared, write_course
from tests.support import mark, statuses, write_files

pytestmark = pytest.mark.slow

PARTS = {
    "opening": "",
    "menu": "1) Deposit  2) Withdraw  3) Balance  0) Exit\nChoice: ",
    "keys": "1230",
    "start": "10000",
    "ask": "round(float(input(f'Sum to {verb}: ')) * 100)",
    "bad": "cents <= 0",
    "over": "cents > balance",
    "refuse": "print('Not possible.'); return 0",
    "deposit": "balance += amount('deposit')",
    "withdraw": "balance -= amount('withdraw')",
    "show": "print(f'You have {balance / 100:.2f}')",
    "quit": "break",
    "after": "pass",
}
MACHINE = """
def amount(verb):
    cents = {ask}
    while {bad} or (verb == 'withdraw' and {over}):
        {refuse}
    print('Done.')
    return cents

{opening}
balance, turns, keys = {start}, 0, {keys!r}
while True:
    key = input({menu!r})
    if key == keys[0]: {deposit}
    elif key == keys[1]: {withdraw}
    elif key == keys[2]: {show}
    elif key == keys[3]: {quit}
    else: print('Pardon?')
    {after}
"""
ASKS_AGAIN = {"refuse": "cents = round(float(input('No good. Another sum: ')) * 100)"}
PRESETS = (
    "input('1) 20  2) 50  3) Other amount: ') == '3' and round(float(input('Amount: ')) * 100)"
)

CORRECT = {
    "plain": {},
    "asks again": ASKS_AGAIN,
    "signs for keys": {"menu": "+ deposit, - withdraw, = balance, q quit\n> ", "keys": "+-=q"},
    "commands, told once": {
        "opening": "print('dep - deposit\\nwd - withdraw\\nbal - balance\\nq - quit')",
        "menu": "> ",
        "keys": ["dep", "wd", "bal", "q"],
    },
    "German, with commas": {
        "menu": "(e) Geld einzahlen\n(a) Geld abheben\n(k) Kontostand\n(b) Beenden\nIhre Wahl: ",
        "keys": "eakb",
        "ask": "round(float(input('Betrag: ').replace('.', '').replace(',', '.')) * 100)",
        "show": "print(f'Es sind {balance / 100:.2f} EUR'.replace('.', ','))",
    },
    "a name, and another go": {
        "opening": "input('Your name? ')",
        "after": "if input('Anything else? (y/n) ') != 'y': break",
    },
    "a quick withdrawal beside it": {
        "menu": "1) Deposit\n2) Quick withdrawal\n3) Withdraw\n4) Balance\n5) Exit\nChoice: ",
        "keys": "1345",
    },
    "an opening menu with the same prompt": {
        "opening": "assert input('1) Start  2) Help  3) Exit\\nChoice: ') == '1'"
    },
    "questions with no keys listed": {
        "after": "if input('Carry on? ') != 'yes': break",
        "quit": "input('Really? ') == 'y' and exit()",
    },
    "thousands set apart": {"show": "print(f'{balance / 100:,.2f}'.replace(',', ' '))"},
    "preset amounts": {"ask": PRESETS},
    "a way to cancel": {"ask": "round(float(input(\"Amount (or 'c' to cancel): \")) * 100)"},
}
FAULTY = {
    "the withdrawal is lost": ("transact", {"withdraw": "amount('withdraw')"}),
    "a deposit counts twice": ("transact", {"deposit": "balance += 2 * amount('deposit')"}),
    "whole amounts only": ("transact", {"ask": "int(input('Sum: ')) * 100"}),
    "cents are dropped": ("transact", {"ask": "int(float(input('Sum: '))) * 100"}),
    "the balance shown is stale": ("balance", {"show": "print('You have 100.00')"}),
    "no cents are shown": ("balance", {"show": "print('You have', balance // 100)"}),
    "it opens with too much": ("balance", {"start": "100000"}),
    "a key is dead": ("menu", {"keys": "1290"}),
    "it never ends": ("menu", {"quit": "print('Bye')"}),
    "it ends after ten turns": ("menu", {"after": "if (turns := turns + 1) == 10: break"}),
    "keys are swapped": ("menu", {"keys": "2130"}),
    "it falls through": ("menu", {"deposit": f"{PARTS['deposit']}; {PARTS['withdraw']}"}),
    "it cannot be emptied": ("overdraft", {"over": "cents >= balance", **ASKS_AGAIN}),
    "any overdraft": ("overdraft", {"over": "False"}),
    "zero is taken": ("positive", {"bad": "cents < 0"}),
    "a sign is dropped": ("positive", {"ask": f"abs({PARTS['ask']})"}),
    "a bad amount crashes": ("positive", {"bad": "(cents <= 0 and oops)"}),
}


HIDING = (
    "it opens with too much",
    "a key is dead",
    "keys are swapped",
    "the balance shown is stale",
)


def marked(tmp_path, parts):
    work = write_files(tmp_path / "work", {"atm.py": MACHINE.format(**PARTS | parts)})
    result = mark("atm", work, course=EXAMPLES)
    others = {name: status for name, status in statuses(result).items() if status != "passed"}
    return others, [criterion.message for criterion in result.criteria]


@pytest.mark.parametrize("name", CORRECT)
def test_a_correct_machine_gets_every_mark(tmp_path, name):
    others, messages = marked(tmp_path, CORRECT[name])
    assert others == {}, messages


@pytest.mark.parametrize("name", FAULTY)
def test_one_fault_costs_one_criterion(tmp_path, name):
    criterion, parts = FAULTY[name]
    others, messages = marked(tmp_path, parts)
    assert others.pop(criterion, None) == "failed", messages
    # What the fault hides entirely goes to a person.
    assert set(others.values()) <= ({"review"} if name in HIDING else set()), messages


REFERENCE = MACHINE.format(**PARTS)
LETTERS = {"menu": "(B)alance (W)ithdraw (D)eposit (Q)uit: ", "keys": "DWBQ"}
UNKNOWN = {"menu": "1 Nosta\n2 Talleta\n3 Tili\n0 Lopeta\n: ", "keys": "2130"}


@pytest.mark.parametrize(
    ("parts", "status"),
    [
        (LETTERS, "passed"),
        ({**LETTERS, "deposit": "amount('deposit')"}, "failed"),
        (UNKNOWN, "review"),
    ],
)
def test_without_actions_the_references_keys_go_by_their_labels(tmp_path, parts, status):
    student = MACHINE.format(**PARTS | parts)
    result = compared(tmp_path, REFERENCE, student, "numbers", lines="have", inputs=[[1, 25, 3, 0]])
    assert result.status == status, result.message


def test_a_result_that_an_action_shows_is_not_demanded_sooner(tmp_path):
    chatty = MACHINE.format(**PARTS | {"deposit": f"{PARTS['deposit']}; {PARTS['show']}"})
    games = [[1, 25, 3, 0], [1, 7, 1, 8, 3, 0]]
    assert compared(tmp_path, chatty, REFERENCE, "numbers", inputs=games).status == "passed"


def test_an_action_must_be_one_of_the_rubrics(tmp_path):
    use = {"check": "compare.ending", "with": {"inputs": [[{"do": "qiut"}]]}}
    course = write_course(tmp_path, REFERENCE, {"only": use}, actions={"quit": []})
    with pytest.raises(GraderError, match=r"rubric.yaml:\d+.*'qiut' is not one of .* 'quit'"):
        load_assignment(Course.at(course), "task")
