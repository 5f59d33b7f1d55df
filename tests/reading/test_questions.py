import pytest

from grader.play.game import Turn
from grader.reading.actions import Actions
from grader.reading.questions import Questions
from grader.reading.vocabulary import Vocabulary

NAMES = ("rock", "paper", "scissors", "balance", "deposit", "withdraw", "quit", "roll", "hold")


def read(text, spoken=""):
    words = Vocabulary({}, spoken)
    actions = Actions(dict.fromkeys(NAMES, ()), words)
    question = Questions(words, actions).asked_in(Turn(None, text))
    return question, {o.text: "".join(actions.named_by(o.label)[:1]) for o in question.offers}


@pytest.mark.parametrize(
    ("text", "keys"),
    [
        ("rock, paper or scissors? ", {"rock": "rock", "paper": "paper", "scissors": "scissors"}),
        ("1. Deposit\n2. Quit\nBalance: 100.00\nChoice: ", {"1": "deposit", "2": "quit"}),
        ("Deposit (d), Withdraw (w): ", {"d": "deposit", "w": "withdraw"}),
        ("| 1 | Deposit |\n| 2 | Withdraw |\n+--+\n> ", {"1": "deposit", "2": "withdraw"}),
        ("To deposit, press 1\nTo withdraw, press 2\n", {"1": "deposit", "2": "withdraw"}),
        ("Rock 1 Paper 2 Scissors 3: ", {"1": "rock", "2": "paper", "3": "scissors"}),
        ("Choose: 1 rock 2 paper 3 scissors", {"1": "rock", "2": "paper", "3": "scissors"}),
        ("Rock = 1, Paper = 2, Scissors = 3", {"1": "rock", "2": "paper", "3": "scissors"}),
        ("  Paper.......1\n  Rock........2\n# ", {"1": "paper", "2": "rock"}),
        ("Enter 0 for Rock, 1 for Paper.\n> ", {"0": "rock", "1": "paper"}),
        ("[B]alance [D]eposit e[X]it\n:", {"B": "balance", "D": "deposit", "X": "quit"}),
        ("B - balance\nD - deposit\nSelect (B/D): ", {"B": "balance", "D": "deposit"}),
        ("1) Rock\n2) Paper\nEnter choice (1-2): ", {"1": "rock", "2": "paper"}),
        ("Roll: 2\nTurn total: 2   (R)oll/(H)old? ", {"R": "roll", "H": "hold"}),
        ("* 1 Show Balance *\n* 2 Deposit *\nChoice (1-2): ", {"1": "balance", "2": "deposit"}),
        (
            "Enter + for deposit, - for withdraw, x to exit:",
            {"+": "deposit", "-": "withdraw", "x": "quit"},
        ),
        ("Roll or hold at 5? (r/h, q to quit)", {"r": "roll", "h": "hold", "q": "quit"}),
        ("Roll or hold? (R/H, Q quits)", {"R": "roll", "H": "hold", "Q": "quit"}),
        ("1. Choose rock\n2. Choose paper\n> ", {"1": "rock", "2": "paper"}),
        ("d=deposit c=show balance q=quit", {"d": "deposit", "c": "balance", "q": "quit"}),
        ("Press Enter to roll or type h to hold: ", {"": "roll", "h": "hold"}),
        ("Press Enter to continue...Roll or hold (r/h)? ", {"r": "roll", "h": "hold"}),
        ("Type 'roll' to roll, anything else to hold", {"roll": "roll", "x": "hold"}),
        ("You are at 6. Do you roll or hold?", {"roll": "roll", "hold": "hold"}),
        ("Total: 6. Do you roll or hold?", {"roll": "roll", "hold": "hold"}),
        ("Choose 1. Roll 2. Hold", {"1": "roll", "2": "hold"}),
        ("Your turn total is 4. Enter r to roll or h to hold:", {"r": "roll", "h": "hold"}),
    ],
)
def test_a_menu_is_read_in_any_layout(text, keys):
    assert read(text)[1] == keys


def test_a_move_called_hit_is_no_order_to_type_what_follows():
    words = Vocabulary({}, "")
    questions = Questions(words, Actions({"hit": (), "stand": ()}, words))
    offers = questions.asked_in(Turn(None, "[9] [10] = 19\n1) Hit   2) Stand\n> ")).offers
    assert [(offer.text, offer.label) for offer in offers] == [("1", "Hit"), ("2", "Stand")]


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("You: 1  Computer: 2\nYour move: ", "open"),
        ("Dice run from 1 to 6. Roll to win.\nYou have 3 and 2. Hold on.\nMore? ", "open"),
        ("Enter amount to deposit: $", "open"),
        ("Enter a number (1-3): ", "open"),
        ("Type your guess and press Enter: ", "open"),
        ("Press any key to continue . . .", "pause"),
        ("r = roll, h = hold\nPress Enter to roll your first die", "pause"),
        ("Welcome to rock, paper or scissors!\nEnter your name: ", "name"),
        ("You rolled a 4. Roll again? (y/n)", "yes_no"),
        ("Continue? 1=yes 0=no", "yes_no"),
    ],
)
def test_what_only_looks_like_a_menu(text, kind):
    assert read(text)[0].kind == kind


def test_the_words_of_the_program_s_own_language_apply():
    menu = "Bitte wähle eine Zahl:\n1 Kontostand\n2 Einzahlen\n3 Beenden"
    assert read(menu, menu)[1] == {"1": "balance", "2": "deposit", "3": "quit"}


def test_a_word_is_read_by_the_language_of_the_program():
    french = Vocabulary({}, "Bienvenue! Entrez votre choix pour la partie")
    dutch = Vocabulary({}, "Welkom bij het spel, kies een getal")
    assert french.says("speaker", "je gagne") and not french.says("user_side", "je gagne")
    assert dutch.says("user_side", "je wint") and not dutch.says("speaker", "je wint")


def test_a_rubric_s_list_adds_to_the_engine_s():
    words = Vocabulary({"pause_prompt": ["tap along"]}, "")
    assert words.says("pause_prompt", "Tap along") and words.says("pause_prompt", "Press Enter")
