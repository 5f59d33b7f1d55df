"""What a program is asking, and which replies it offers."""

import re
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal

from grader.play.game import Turn
from grader.reading.actions import Actions
from grader.reading.clauses import lines_in, mask, words_in
from grader.reading.offers import Offer, OfferReader, is_run, relabelled
from grader.reading.vocabulary import Vocabulary

Kind = Literal["pause", "name", "yes_no", "menu", "open"]
Menu = tuple[Offer, ...]

_MOST_LINES = 40
_MOST_LINES_BEFORE_A_PROMPT = 3
_SENTENCE_END = re.compile(r"(?<=[^\W\d]{2}[.!])\s+(?=[A-Z¿])|(?<=\d[.!])\s+(?=[A-Z]\w+ )")
_RUN_ON = re.compile(r"(?<=[a-z]{2}\.\.\.) ?(?=[A-Z¿][a-z])")  # a pause that did not wait
_LABELS = ("go_on", "quit_word", "help_word", "back_word", "yes_word", "no_word")


@dataclass(frozen=True)
class Question:
    text: str  # the last sentence, and the one before if that asks and this only lists the keys
    key: str  # the same each time that this question is asked
    prompt: str  # the last line, masked, even if it is only ">"
    kind: Kind
    offers: Menu

    @cached_property
    def identity(self) -> object:
        """Tells apart two menus that end in the same prompt."""
        return self.key, tuple(mask(offer.label) for offer in self.offers)

    @cached_property
    def wording(self) -> str:
        """The text, and the labels of any menu above it."""
        return "\n".join((*(o.label for o in self.offers if o.label not in self.text), self.text))


NO_QUESTION = Question("", "", "", "open", ())


class Questions:
    def __init__(self, words: Vocabulary, actions: Actions, any_label: bool = False) -> None:
        """With `any_label`, every capitalised word may label a menu's entry."""
        self._any_label = any_label
        self._words, self.actions = words, actions
        self._reader = OfferReader(words, self._is_label)
        self._read: dict[tuple[str, tuple[str, ...]], Question] = {}

    def asked_in(self, turn: Turn) -> Question:
        shown = ("\n".join(turn.lines[-_MOST_LINES:]), turn.options)
        if shown not in self._read:
            self._read[shown] = self._question(lines_in(shown[0]), turn.options)
        question = self._read[shown]
        if turn.in_window and not turn.text.strip():
            # A window keeps all its text up at once, so its last line is seldom a question.
            menus = (question.offers, *self.menus_in(shown[0]))
            keyed = (tuple(offer for offer in menu if offer.text) for menu in menus)
            offers = next(filter(None, keyed), ())
            kind: Kind = "name" if question.kind == "name" else "menu" if offers else "open"
            return replace(question, kind=kind, offers=offers)
        return question

    def menus_in(self, text: str) -> list[Menu]:
        """Every menu in the text, the latest first."""
        return [menu for _, menu in self._menus(_worded(lines_in(text)))]

    def answer(self, question: Question, kind: Literal["yes_word", "no_word"]) -> Offer | None:
        is_just = self._words.is_just
        named = (o for o in question.offers if is_just(kind, o.text) or is_just(kind, o.label))
        return next(named, None)

    def _question(self, lines: list[str], buttons: tuple[str, ...]) -> Question:
        worded = _worded(lines)
        last = worded[-1] if worded else ""
        text = _SENTENCE_END.split(last)[-1]
        if len(worded) > 1 and worded[-2].endswith("?") and len(words_in(text)) < 4:
            text = f"{_SENTENCE_END.split(worded[-2])[-1]}\n{text}"
        pressed = tuple(Offer(button, button, "button") for button in buttons)
        offers = pressed or self._offers(worded, text)
        if not pressed and self._only_asks_an_amount(text, offers):
            offers = ()
        key, prompt = mask(" ".join((text, *buttons))), mask("".join(lines[-1:]))
        return Question(text, key, prompt, self._kind(text, offers), offers)

    def _offers(self, lines: list[str], asked: str) -> Menu:
        near = [m for gap, m in self._menus(lines) if gap <= _MOST_LINES_BEFORE_A_PROMPT]
        own = self._reader.on_line(asked.rpartition("\n")[2])
        menu = near[0] if near else ()
        if self._is_pause(asked, own):
            choices = [offer for offer in menu if offer.text]
            named = {a for offer in choices for a in self.actions.named_by(offer.label)}
            # "h to hold", then "Enter to roll", is one menu. A pause after the keys is not.
            is_a_choice = named and set(self.actions.named_by(asked)) - named
            return (*choices, Offer("", asked, "told")) if is_a_choice else (Offer("", asked),)
        if not own and self._words.says("name_prompt", asked):
            return ()
        if not any(offer.text for offer in menu):  # an earlier pause, or "... and press Enter"
            return ()
        return tuple(relabelled(offer, tuple(o for m in near for o in m)) for offer in menu)

    def _only_asks_an_amount(self, text: str, offers: Menu) -> bool:
        """As "Amount [EUR]:" and "Amount to pay (or 'c' to cancel):" do."""
        if not self._words.says("amount_prompt", text) or self._kind(text, offers) != "menu":
            return False
        named = {action for offer in offers for action in self.actions.named_by(offer.label)}
        return len(named) < 2 and not is_run([o.text for o in offers if o.text.isdigit()])

    def _is_pause(self, asked: str, own: Menu) -> bool:
        told = self._words.says("pause_prompt", asked) or any(not offer.text for offer in own)
        # "Type your guess and press Enter" asks for more than the key.
        pauses = self._words.find("pause_prompt", asked)
        lead = Vocabulary.fold(asked)[: pauses[0].start()] if pauses else ""
        asks_more = self._words.says("type_verb", lead) and len(words_in(lead)) > 2
        return told and not asks_more and not any(offer.text for offer in own)

    def _kind(self, text: str, offers: Menu) -> Kind:
        is_just = self._words.is_just
        if len(offers) == 1 and (not offers[0].text or offers[0].form == "button"):
            return "pause"
        if not offers:
            return "name" if self._words.says("name_prompt", text) else "open"
        answers = [
            any(is_just(kind, offer.label or offer.text) for offer in offers)
            for kind in ("yes_word", "no_word")
        ]
        return "yes_no" if all(answers) else "menu"

    def _menus(self, lines: list[str]) -> list[tuple[int, Menu]]:
        """Runs of lines with offers, each with the number of lines that follow it."""
        found: list[tuple[int, Menu]] = []
        run: list[Offer] = []
        for gap, line in enumerate((*reversed(lines), "")):
            offers = self._reader.on_line(line)
            if run and not _continues(offers, run):
                found[-1] = (found[-1][0], self._sifted(run))
                run = []
            if offers and not run:
                found.append((gap, ()))
            run[:0] = offers
        return [(gap, menu) for gap, menu in found if menu]

    def _sifted(self, run: list[Offer]) -> Menu:
        """Without the numbers and letters that only look like keys."""
        kept: dict[str, Offer] = {}
        for offer in run:
            alike = [o.text for o in run if o.form == offer.form]
            if offer.text.isdigit():
                is_key = offer.form == "told" or is_run([t for t in alike if t.isdigit()])
                ends_a_sentence = offer.form == "before." and len(alike) < 2
                ends_a_sentence &= sum(o.text.isdigit() for o in run) < 2
                is_labelled = len(run) > 1 and all(self._is_label(o.label) for o in run)
                is_key |= is_labelled and not ends_a_sentence
            else:
                is_key = len(run) > 1 or offer.form in ("told", "enclosed", "explained")
            if is_key and offer.text not in kept:
                kept[offer.text] = offer
        return tuple(kept.values())

    def _is_label(self, text: str) -> bool:
        named = bool(self.actions.mentions(text)) or (
            self._any_label and text.strip()[:1].isupper()
        )
        return named or any(self._words.says(kind, text) for kind in _LABELS)


def _continues(offers: Menu, run: list[Offer]) -> bool:
    """Whether a line's offers and those below it are one menu."""
    taken = {offer.text.lower() for offer in run}
    if not offers or any(offer.text.lower() in taken for offer in offers):
        return False
    if offers[-1].form == "after" != run[0].form and offers[-1].text.isdigit():
        return False  # "Roll: 4", above the real keys
    return run[0].form != "listed" and (run[0].form == "word") == (offers[0].form == "word")


def _worded(lines: list[str]) -> list[str]:
    pieces = (piece for line in lines for piece in _RUN_ON.split(line))
    return [piece for piece in pieces if any(map(str.isalnum, piece))]
