"""Correct programs with the habits of real beginners keep every mark."""

import pytest

from tests.assignments.guessing_game.programs import console, explained, marked, objections, says
from tests.support import CORPUS, mark, statuses

REPLAY = """
while True:
    play()
    if input({question!r}) {test}:
        break
"""
LEVELS = """
print('1) Easy, 1 to 10')
print('2) Hard, 1 to 100')
print('3) Silly, 1 to 1000')
top = {'1': 10, '2': 100, '3': 1000}[input('Level? ')]
"""
WARMTH = """
if n > 1:
    print('Warmer' if abs(g - secret) < abs(previous - secret) else 'Colder')
previous = g
"""
HABITS = {
    "name": {"start": "name = input('Who are you? ')", "prompt": "name + ', your guess? '"},
    "name after the draw": {"opening": "print('Hello', input('Name: '))"},
    "name, age and consent": {
        "start": """
        input('Name? ')
        int(input('Age? '))
        if input('Shall we play (yes/no)? ') != 'yes':
            exit()
        """
    },
    "enter to start and to leave": {"main": "input('Press Enter')\nplay()\ninput('Press Enter')"},
    "numbered levels": {"start": LEVELS, "secret": "random.randint(1, top)"},
    "named levels": {
        "start": """
        while (level := input('Choose easy or hard: ')) not in ('easy', 'hard'):
            pass
        """,
        "secret": "random.randint(1, 20 if level == 'easy' else 100)",
    },
    "main menu": {
        "main": """
        while (choice := input('1. Rules\\n2. Play\\n3. Quit\\n> ')) != '3':
            if choice == '2':
                play()
            else:
                print('I say higher or lower until you guess my number.')
        """
    },
    "limits asked for": {
        "start": "a = int(input('Lowest number? '))\nb = int(input('Highest number? '))",
        "secret": "random.randint(a, b)",
    },
    "number of guesses asked for": {
        "start": "most = int(input('Kuinka monta arvausta? '))",
        "after_miss": "if n == most:\n    return",
    },
    "pause after each miss": {"after_miss": "input('Press Enter to go on')"},
    "asked whether to go on": {"after_miss": "if input('Keep trying? y/n ') != 'y':\n    return"},
    "replay on y": {"main": REPLAY.format(question="Play again? (y/n) ", test="!= 'y'")},
    "replay unless no": {"main": REPLAY.format(question="Another round? ", test="== 'no'")},
    "replay in Czech": {"main": REPLAY.format(question="Znovu? ", test="== 'ne'")},
    "five guesses": {
        "prompt": "f'{5 - n} guesses left: '",
        "after_miss": "if n == 5:\n    print('The correct number was', secret)\n    return",
    },
    "three guesses": {"after_miss": "if n == 3:\n    print('You lose')\n    return"},
    **{
        f"{cap} guesses, then a new game": {
            "after_miss": f"if n == {cap}:\n    return",
            "main": REPLAY.format(question="1 for more: ", test="!= '1'"),
        }
        for cap in (4, 10)
    },
    "secret from 0": {"secret": "random.randint(0, 100)"},
    "secret to 99": {"secret": "int(random.random() * 99) + 1"},
    **{
        f"secret to {top}": {"secret": f"random.randint(1, {top})", "start": "input('Name? ')"}
        for top in (20, 50, 1000)
    },
    "secret by remainder": {"secret": "random.randrange(32768) % 100 + 1"},
    "secret by shuffling": {"secret": "random.sample(range(1, 101), 100)[0]"},
    "fixed secret": {"secret": "42"},
    "secret drawn late": {
        "secret": "0",
        "after_guess": "secret = secret or random.randint(1, 100)",
    },
    "secret printed": {"opening": "print('psst', secret)", "after_guess": "print(secret, g, n)"},
    "many draws first": {"start": "stars = [random.random() for _ in range(200)]"},
    "no prompt": {"prompt": "''"},
    "warmer and colder": {"after_miss": WARMTH},
    "bands of heat": {
        "after_miss": "print(['Boiling', 'Hot', 'Warm', 'Cold'][min(abs(g - secret) // 4, 3)])"
    },
    "very close": {"after_miss": "if abs(g - secret) == 1:\n    print('So close, almost right!')"},
    "varied messages": {
        "too_low": "print(random.choice(['Too low', 'Go up', 'Mine is bigger']))",
        "too_high": "print(random.choice(['Too high', 'Go down', 'Mine is smaller']))",
        "bad": "print(random.choice(['Really?', 'Think!', 'Pay attention']))",
        "after_miss": "print(random.choice(['Keep going', 'Never give up', 'One more try']))",
    },
    "messages in rotation": {"bad": "print(['Really?', 'Think!', 'Pay attention'][n % 3])"},
    "history": {
        "opening": "log = []",
        "too_low": "log.append(f'{g} was too low')",
        "too_high": "log.append(f'{g} was too high')",
        "bad": "log.append(f'{g} was a waste')",
        "after_miss": "print(*log, sep='\\n')",
    },
    "bad guess with a hint": {
        "bad": "print('I told you already.', 'Guess higher.' if g < secret else 'Guess lower.')"
    },
    "competing numbers": {
        "win": "print(f'Yes, {secret}! Score: {100 - 10 * n}. Best: 2. You took {n}',"
        " 'try' if n == 1 else 'tries', f'with {20 - n} tries left')"
    },
    "count of a limit": {"win": says("Correct on attempt {n} of 20")},
    "count on its own line": {"win": "print('You win! That was guess number:')\nprint(n)"},
    "hole in one": {"win": "print('Psychic!' if n == 1 else f'That is it, in {n} goes')"},
    "praise by count": {
        "win": "print('Wow' if n < 3 else 'Fine' if n < 7 else 'Slow', n, 'guess' + 'es' * (n > 1))"
    },
    "misses counted too": {
        "win": "print('Right!', n, 'guess' + 'es' * (n > 1), 'in all,', n - 1, 'wrong')"
    },
    "not correct": {
        "too_low": says("Not correct, go higher"),
        "too_high": says("Not right, lower"),
    },
    "secret counted down": {"secret": "100 - random.randrange(100)"},
    "guess number": {"win": says("Correct on guess number {n}!")},
    "cries for messages": {"bad": says("Booo!"), "error": says("哎哎哎！")},
    "irony": {"bad": says("Well done, you wasted a guess"), "error": says("Nice try!")},
    "Enter would quit": {"prompt": "'Guess, or press Enter to quit: '"},
    "errors counted": {"error": "n += 1\nprint('Invalid')"},
    "error ends the game": {"error": "print('That is not between 1 and 100')\nreturn"},
    "bad guesses not counted": {"bad": "n -= 1\nprint('Bad guess')"},
    "repeats allowed": {"raise_low": "low = g", "lower_high": "high = g"},
}
HINTS = [
    ("Too low", "Too high"),
    ("Low", "High"),
    ("Higher", "Lower"),
    ("{g} is less than my number", "{g} is more than my number"),
    ("It's more than {g}", "It's less than {g}"),
    ("You guessed lower than the answer", "You guessed higher than the answer"),
    ("Your guess is lower", "Your guess is higher"),
    ("Your guess should be higher", "Your guess should be lower"),
    ("The number you are looking for is larger", "The number you are looking for is smaller"),
    ("You guessed {g}: higher", "You guessed {g}: lower"),
    ("You're under, aim high", "You're over, aim low"),
    ("The number entered is smaller", "The number entered is larger"),
    ("Your guess has to be bigger", "Your guess has to be smaller"),
    ("Not high enough", "Not low enough"),
    ("Your guess is\nLOWER\nthan mine", "Your guess is\nHIGHER\nthan mine"),
    ("Don't give up! It is above that", "Don't give up! It is below that"),
    ("⬆", "⬇"),
    ("C'est plus !", "C'est moins !"),
    ("Die gesuchte Zahl ist größer", "Die gesuchte Zahl ist kleiner"),
    ("Tu número es menor que el mío", "Tu número es mayor que el mío"),
    ("太小了", "太大了"),
]


@pytest.mark.parametrize("habit", HABITS)
def test_a_habit_costs_nothing(tmp_path, habit):
    assert explained(marked(tmp_path, console(**HABITS[habit]))) == []


@pytest.mark.parametrize(("low", "high"), HINTS)
def test_hints_may_describe_the_guess_the_move_or_the_secret(tmp_path, low, high):
    assert explained(marked(tmp_path, console(too_low=says(low), too_high=says(high)))) == []


@pytest.mark.parametrize(
    ("parts", "note"),
    [
        ({"secret": "random.randint(0, 100)"}, "The secret can be below 1."),
        ({"secret": "random.randrange(1, 100)"}, "The secret can never be 100."),
        ({"secret": "random.randrange(100)"}, "can be below 1 and can never be 100."),
        ({"secret": "random.randint(2, 101)"}, "can never be 1 and can be above 100."),
        ({"secret": "42"}, "it was 42 in every game"),
        (HABITS["five guesses"], "stops after 5 wrong guesses"),
    ],
)
def test_what_carries_no_marks_is_noted(tmp_path, parts, note):
    assert note in " ".join(marked(tmp_path, console(**parts)).notes)


def test_a_remainder_by_101_is_noted():
    result = mark("guessing_game", CORPUS / "unseen/round10/guessing_game/u06")
    assert "The secret can be below 1." in " ".join(result.notes)


def test_no_end_is_said_to_be_missing_unless_the_number_beside_it_wins(tmp_path):
    result = marked(tmp_path, console(secret="random.getrandbits(31) % 101"))
    assert "never" not in " ".join(result.notes)


def test_a_cap_that_starts_a_new_game_unasked_does_not_cost_the_count():
    result = mark("guessing_game", CORPUS / "unseen/round5/guessing_game/u07")
    assert statuses(result)["guess-count"] == "passed"


@pytest.mark.parametrize(
    "parts",
    [
        {"secret": "random.shuffle(pile := list(range(1, 101))) or pile[0]"},
        {"secret": "__import__('time').time_ns() // 1000 % 100 + 1"},
        {"after_guess": "if input('Are you sure? (y/n) ') != 'y': continue"},
        {"bad": "print('GUESS HIGHER!!' if g < secret else 'GUESS LOWER!!')"},
    ],
)
def test_what_cannot_be_played_or_read_goes_to_a_person(tmp_path, parts):
    assert set(objections(marked(tmp_path, console(**parts))).values()) == {"review"}


def test_a_menu_in_a_window_swallows_no_digit_of_a_guess():
    result = mark("guessing_game", CORPUS / "unseen/round11/guessing_game/u19")
    assert explained(result) == []
