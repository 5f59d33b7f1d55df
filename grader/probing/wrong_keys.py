"""Inputs that a menu should refuse."""

from grader.probing.proposals import Keys
from grader.probing.reply import Typed
from grader.probing.spots import Spot
from grader.reading.clauses import lines_in
from grader.reading.numbers import numbers_in
from grader.reading.questions import Questions
from grader.reading.vocabulary import Vocabulary


def wrong_keys(spot: Spot, keys: Keys, questions: Questions, words: Vocabulary) -> list[Typed]:
    own = list(keys.typed.values())
    told = [offer.text for menu in questions.menus_in(spot.text()) for offer in menu]
    if all(key.isdigit() for key in own):
        return [Typed(str(number)) for number in _wrong_numbers(spot, [*own, *told], words)]
    initials = {key[:1].lower() for key in (*own, *told)}
    kinds = ("z", "k") if all(len(key) < 2 for key in own) else ("lizard", "zzz")
    # Few handouts say what an empty line should do, so a person judges what comes of one.
    blank = [] if "" in initials or spot.type("").is_silent else [Typed("", guess=True)]
    return [*(Typed(text) for text in kinds if text[0] not in initials), *blank]


def _wrong_numbers(spot: Spot, keys: list[str], words: Vocabulary) -> list[int]:
    """Just past each end of the menu, and well past it."""
    side_doors = [
        number
        for line in lines_in(spot.text())
        if words.says("quit_word", line) or words.says("help_word", line)
        for number in numbers_in(line)
    ]
    listed = [int(key) for key in keys if key.isdigit()]
    wrong = [n for n in (7, max(listed) + 1, 0) if n < 10 and n not in (*listed, *side_doors)]
    # A program that reads characters would take -2 for two inputs, and the second is a choice.
    reads_numbers = 7 in wrong and spot.type("7").look(spot) == spot.type("77").look(spot)
    return [*dict.fromkeys(wrong), *([-2] if reads_numbers else [])]
