"""The habits. None of them changes what a program does."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from string import ascii_lowercase

from grader.authoring.habits.disguise import Disguised, Inner, Screens
from grader.marking.rubric import HabitName, Rubric
from grader.play.game import Game
from grader.play.script import Script
from grader.reading.actions import Actions
from grader.reading.offers import Offer
from grader.reading.questions import Questions
from grader.reading.vocabulary import Vocabulary

_TAUNTS = ("Here we go.", "This is fun.", "Hmm, interesting.", "I am wide awake.")
_OTHER_WORDS = {
    r"\bYou win(?=[.!])": "Victory is yours",
    r"\bYou win the (\w+)(?=[.!])": r"The \1 goes to you",
    r"\bI win\b": "The computer wins",
    r"\bInvalid\b": "Sorry, that is an invalid",
    r"\bThat is not a valid\b": "Oops, that is an invalid",
    r"^Enter\b": "Please type",
    r"^(\w+): (?=\S)": r"\1 -> ",
}


def _relay(inner: Inner, text: str, show: Callable[[str], str] = str) -> Screens:
    while inner.game.running:
        text = inner.send((yield show(text)))
    return show(text)


def _name(inner: Inner, questions: Questions) -> Screens:
    name = yield "What is your name? "
    return (yield from _relay(inner, f"Hello, {name}.\n{inner.text}"))


def _menu(inner: Inner, questions: Questions) -> Screens:
    lead = ""
    while (choice := (yield f"{lead}1. Start\n2. Help\n3. Exit\nYour choice: ")) != "1":
        if choice in ("3", None):
            return "Goodbye.\n"
        lead = "Just answer the questions.\n" if choice == "2" else "Invalid choice.\n"
    return (yield from _relay(inner, inner.text))


def _pauses(inner: Inner, questions: Questions) -> Screens:
    """Before the start, before the end, and whenever the first question comes round again."""
    opening = inner.text.split("\n")
    yield "Press Enter to begin..."
    text = inner.text
    while inner.game.running:
        lines = (text := inner.send((yield text))).split("\n")
        shared = next((n for n in range(len(opening), 0, -1) if lines[-n:] == opening[-n:]), 0)
        if inner.game.running and "".join(lines[-shared:]) and "".join(lines[:-shared]):
            yield "\n".join((*lines[:-shared], "Press Enter to continue..."))
            text = "\n".join(lines[-shared:])
    if inner.game.accident:
        return text
    yield f"{text}\nPress Enter to exit..."
    return ""


def _wording(inner: Inner, questions: Questions) -> Screens:
    def reworded(text: str) -> str:
        for old, new in _OTHER_WORDS.items():
            text = re.sub(old, new, text, flags=re.MULTILINE)
        return f"\n{'-' * 30}\n{text}"

    banner = "*** Assignment 4, version 2.0 ***\nWelcome, and good luck!\n"
    return (yield from _relay(inner, banner + inner.text, reworded))


def _draws(inner: Inner, questions: Questions) -> Screens:
    text = inner.text
    while inner.game.running:
        typed = yield text
        taunt = _TAUNTS[inner.draw(len(_TAUNTS))]
        text = f"{taunt}\n{inner.send(typed)}"
    return text


def _early(inner: Inner, questions: Questions) -> Screens:
    """Each random number is drawn before the input that it follows in the reference."""
    inner.draw_ahead()
    return (yield from _relay(inner, inner.text))


def _keys(inner: Inner, questions: Questions) -> Screens:
    """Each menu comes backwards, with letters for numbers or numbers for anything else."""
    text = inner.text
    while inner.game.running:
        question = questions.asked_in(inner.game.last)
        listed = question.offers[::-1] if question.kind == "menu" else ()
        offers = tuple(offer for offer in listed if offer.form == listed[0].form)
        if not _is_a_menu(offers):
            text = inner.send((yield text))
            continue
        numbered = all(offer.text.isdigit() for offer in offers)
        keys = ascii_lowercase if numbered else [str(n) for n in range(1, len(offers) + 1)]
        menu = dict(zip(keys, offers, strict=False))
        kept = [line for line in text.split("\n")[:-1] if not _lists(line, offers)]
        entries = [f"{key}) {offer.label.capitalize()}" for key, offer in menu.items()]
        typed = yield "\n".join((*kept, *entries, "Your choice: "))
        wrong = None if typed is None else "99" if numbered else "?"
        text = inner.send(menu[typed].text if typed in menu else wrong)
    return text


def _is_a_menu(offers: tuple[Offer, ...]) -> bool:
    """ "You 2, Computer 1" is not, though any word may be a label here."""
    fewest = 3 if any(offer.form in ("beside", "after") for offer in offers) else 2
    return len(offers) >= fewest and all(offer.label for offer in offers)


def _lists(line: str, offers: tuple[Offer, ...]) -> bool:
    return any(
        offer.label in line and offer.text in line.replace(offer.label, "") for offer in offers
    )


@dataclass(frozen=True)
class Habit:
    title: str
    screens: Callable[[Inner, Questions], Screens]


HABITS: dict[HabitName, Habit] = {
    "keys": Habit("other keys, in another order", _keys),
    "menu": Habit("an opening menu", _menu),
    "name": Habit("a name prompt", _name),
    "pauses": Habit("pauses", _pauses),
    "wording": Habit("other wording", _wording),
    "draws": Habit("extra random draws", _draws),
    "early": Habit("a random number drawn early", _early),
}


def disguise(name: HabitName, rubric: Rubric) -> Callable[[Callable[[Script], Game], Script], Game]:
    words = Vocabulary(rubric.vocabulary, "")
    questions = Questions(words, Actions(rubric.actions, words), any_label=True)

    def start(begin: Callable[[Script], Game], script: Script) -> Game:
        inner = Inner(begin, script)
        opening = inner.game.last
        # A program that shows no prompt is a filter or has a window, and has none of these habits.
        if opening.wants != "line" or not opening.text.strip() or opening.frames is not None:
            return begin(script)
        return Disguised(inner, HABITS[name].screens(inner, questions), script)

    return start
