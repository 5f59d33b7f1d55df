import pytest

from grader import Chance, Failed, Luck

DICE = """
import random
sides = [1, 2, 3, 4, 5, 6]
def shuffled():
    fresh = list(sides)
    random.shuffle(fresh)
    return fresh[0]
while True:
    {before}
    input("r to roll, q to quit: ") == "q" and exit()
    for _ in range(2):
        {taunt}
        print("You rolled", {roll})
"""
SIDES = range(1, 7)


def dice(roll="random.randint(1, 6)", taunt="pass", before="pass"):
    return DICE.format(roll=roll, taunt=taunt, before=before)


def die_of(talk, program):
    dialogue = talk(program, "roll", "quit")
    return dialogue, Chance(dialogue).source("roll", shows=SIDES)


@pytest.mark.parametrize(
    "program",
    [
        dice(),
        dice("6 - int(random.random() * 6)"),
        dice("random.randrange(120) % 6 + 1"),
        dice("shuffled()"),
        dice("'one two three four five six'.split()[random.randrange(6)]"),
        dice(taunt="print(random.choice(['Ha!', 'You have 0 chance', 'Boo', 'Eh', 'No', 'Oh']))"),
        dice(taunt="random.random() < 0.6 and print(random.choice(['Ha!', 'Boo']))"),
        dice("random.randint(1, 6) if _ else 6 - random.randrange(6)"),
        dice("(random.shuffle(sides), sides[0])[1]"),
        dice("early.pop(0)", before="early = [random.choice(sides), random.choice(sides)]"),
    ],
)
def test_values_are_chosen_however_they_are_drawn(talk, program):
    dialogue, die = die_of(talk, program)
    die.require_fair("a roll")
    reply = dialogue.play("roll", luck=die.giving(6, 1)).then("roll", luck=die.giving(2, 5))
    rolls = [dialogue.words.with_digits(line) for past in reply.history for line in past.lines]
    assert [int(line.split()[-1]) for line in rolls if "rolled" in line] == [6, 1, 2, 5]
    assert reply.rolled == (2, 5)


@pytest.mark.parametrize(
    ("roll", "message"),
    [
        ("random.randrange(1, 6)", "is never 6"),
        ("random.randrange(6)", "a roll is 0, but it should be from 1 to 6"),
        ("round(random.uniform(1, 6))", "1 10%, 2 20%"),
        ("4", "No new random number decides a roll"),
    ],
)
def test_an_unfair_die_is_named(talk, roll, message):
    with pytest.raises(Failed, match=message):
        die_of(talk, dice(roll))[1].require_fair("a roll")


def test_a_remainder_in_c_is_swept_evenly(talk):
    program = """#include <stdio.h>
    #include <stdlib.h>
    int main(void) { printf("Rolled %d\\n", rand() % 99 % 3 + 1); }"""
    die = Chance(talk(program, name="main.c")).source(shows=[1, 2, 3])
    assert die.faces == pytest.approx(dict.fromkeys([1, 2, 3], 1 / 3), abs=0.02)


def test_luck_knows_the_draws_that_a_seed_gives(talk):
    dialogue = talk("import random\nprint([random.randrange(1000) for _ in range(5)])")
    seeded = dialogue.play(luck=Luck(seed=9))
    assert dialogue.play(luck=Luck(seeded.luck.first(5))).text == seeded.text


def test_a_value_that_was_drawn_early_can_still_be_chosen(talk):
    program = dice("early.pop(0)", before="early = [random.choice(sides), random.choice(sides)]")
    dialogue = talk(program, "roll", "quit")
    die = Chance(dialogue).source("roll", shows=SIDES, after=dialogue.play())
    assert dialogue.play().then("roll", luck=die.giving(6, 2)).numbers == [6, 2]


def test_dice_that_are_shown_only_as_a_total_fail_but_can_be_chosen(talk):
    dialogue = talk("import random\nprint('Total', random.randint(1, 6) + random.randint(1, 6))")
    die = Chance(dialogue).source(shows=SIDES)
    assert dialogue.play(luck=die.giving(2, 1)).numbers == [3]
    with pytest.raises(Failed, match="does not show a die"):
        die.require_fair("a die")


def test_the_second_of_two_dice_is_found(talk):
    chance = Chance(talk("import random\nprint(random.randint(1, 6), random.randint(1, 5))"))
    chance.source(shows=SIDES).require_fair("the first die")
    with pytest.raises(Failed, match="the second die is never 6"):
        chance.source(shows=SIDES, skip=1).require_fair("the second die")
