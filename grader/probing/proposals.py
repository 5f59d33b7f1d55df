"""Which keys a program's own text suggests for the rubric's actions. Play has the last word."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

from grader.reading.actions import Actions
from grader.reading.offers import Offer
from grader.reading.questions import Menu, Question, Questions
from grader.reading.vocabulary import Vocabulary

_SPELLINGS: tuple[Callable[[str], str], ...] = (str, str.lower, str.upper, str.title)
_ENTRY = re.compile(r"(?:#(?=\d)|[(\[])?(?P<key>\w{1,8}|[-+=?$*/<>!])\W* (?P<label>\w.*)")


@dataclass(frozen=True)
class Keys:
    """What to type for each action, at one question."""

    typed: dict[str, str]
    spare: Menu = ()  # offers that no action claimed
    is_listed: bool = False  # whether they come from a menu, and not from words in a sentence

    def respelt(self, spell: Callable[[str], str]) -> "Keys":
        return replace(self, typed={action: spell(key) for action, key in self.typed.items()})

    def spellings(self) -> Iterator["Keys"]:
        """As shown first, then in other cases, then by initials."""
        whole = [self.respelt(spell) for spell in _SPELLINGS]
        initials = [keys.respelt(lambda key: key[:1] if key.isalpha() else key) for keys in whole]
        seen = []
        for keys in (*whole, *initials):
            if keys not in seen and len(set(keys.typed.values())) == len(keys.typed):
                seen.append(keys)
                yield keys


class Proposals:
    def __init__(
        self, words: Vocabulary, actions: Actions, questions: Questions, literals: Sequence[str]
    ) -> None:
        self._words, self._actions, self._questions = words, actions, questions
        self._literals = literals

    def offered(self, question: Question, transcript: str) -> Keys | None:
        """What the question itself offers, if that includes a move."""
        keys = self._from_menu(self._spelt_out(question, transcript))
        if question.kind == "yes_no" and not self.is_enough(keys):
            keys = self._from_yes_or_no(question)
        return keys if any(action in self._actions.moves for action in keys.typed) else None

    def told(self, transcript: str) -> Iterator[Keys]:
        """What earlier menus, the words of the text, and those of the source suggest."""
        recent = transcript[-4000:]
        menus = map(self._from_menu, self._questions.menus_in(recent))
        worded = (self._from_words(text) for text in (recent, "\n".join(self._literals)))
        return filter(self.is_enough, (*menus, *self._from_entries(recent), *worded))

    def completed(self, keys: Keys, transcript: str) -> Iterator[Keys]:
        """With a guess for the one move that "Type r to roll again" leaves unsaid."""
        missing = [move for move in self._actions.moves if move not in keys.typed]
        if len(missing) == 1:
            word = self._from_words(transcript[-4000:]).typed.get(missing[0], missing[0]).lower()
            digits = all(key.isdigit() for key in keys.typed.values())
            for guess in ("0", "2") if digits else (word[0], word, "n"):
                yield replace(keys, typed={**keys.typed, missing[0]: guess})

    def is_enough(self, keys: Keys) -> bool:
        moves = self._actions.moves
        return sum(move in keys.typed for move in moves) >= max(min(2, len(moves)), 1)

    def _spelt_out(self, question: Question, transcript: str) -> Menu:
        """ "Enter R, P or S" goes by the words that those letters begin."""
        if question.kind == "yes_no" or all(offer.label for offer in question.offers):
            return question.offers
        said = self._from_words(transcript[-4000:]).typed
        words = [said.get(action, action) for action in self._actions]
        menu = []
        for offer in question.offers:
            begun = [w for w in words if offer.text and w[0].lower() == offer.text.lower()]
            menu.append(
                replace(offer, label=begun[0]) if len(begun) == 1 and not offer.label else offer
            )
        return tuple(menu)

    def _from_menu(self, menu: Menu) -> Keys:
        """An offer goes to the first action that its label names: "Withdraw from balance"."""
        claims = sorted(
            (rank, self._remoteness(offer, action, named), place, action)
            for place, offer in enumerate(menu)
            for named in [self._actions.named_by(f"{_as_word(offer)} {offer.label}")]
            for rank, action in enumerate(named)
        )
        taken: dict[str, Offer] = {}
        for _, _, place, action in claims:
            if action not in taken and menu[place] not in taken.values():
                taken[action] = menu[place]
        spare = [o for o in menu if o not in taken.values() and not self._is_a_side_door(o, "")]
        missing = [action for action in self._actions if action not in taken]
        is_a_main_menu = not set(taken) & set(self._actions.moves)
        if len(missing) == len(spare) == 1 and not is_a_main_menu:
            taken[missing[0]] = spare.pop()
        typed = {action: taken[action].text for action in self._actions if action in taken}
        return Keys(typed, tuple(spare), any(offer.form != "word" for offer in menu))

    def _remoteness(self, offer: Offer, action: str, named: list[str]) -> tuple[int, ...]:
        """ "Withdraw" is a likelier entry for that action than "Quick withdrawal of 20"."""
        is_a_variant = self._words.says("variant_word", offer.label)
        length = len(offer.label.split())
        return is_a_variant, len(named), self._is_a_side_door(offer, action), length

    def _from_entries(self, text: str) -> Iterator[Keys]:
        """Whatever opens each line or part of a line, as in "+ add" and "del = remove"."""
        for separator in (r"\n", r"[\n,;|]|: +| {2,}| (?=[(\[])"):
            entries = (_ENTRY.fullmatch(piece.strip()) for piece in re.split(separator, text))
            menu = [Offer(e["key"], e["label"], "entry") for e in entries if e]
            keys = self._from_menu(tuple(o for o in menu if self._actions.named_by(o.label)))
            typed = list(keys.typed.values())
            if len(set(typed)) == len(typed) == len(self._actions):
                yield keys

    def _is_a_side_door(self, offer: Offer, action: str) -> bool:
        """Whether it reads like help or a way out, and the action is neither."""
        says = self._words.says
        leaves = says("quit_word", offer.label) and not self._actions.leaves(action)
        return leaves or says("help_word", offer.label)

    def _from_yes_or_no(self, question: Question) -> Keys:
        """ "Roll again?" is answered yes for the move that it names, and no for the other."""
        yes, no = (self._questions.answer(question, kind) for kind in ("yes_word", "no_word"))
        named, moves = self._actions.named_by(question.text), self._actions.moves
        if not (yes and no and named and named[0] in moves and len(moves) <= 2):
            return Keys({})
        others = [a for a in (moves if len(moves) == 2 else self._actions) if a != named[0]]
        return Keys({named[0]: yes.text, **dict.fromkeys(others[:1], no.text)}, is_listed=True)

    def _from_words(self, text: str) -> Keys:
        """The last word that names each action, or better, the one that is its very name."""
        found: dict[str, str] = {}
        for word in re.findall(r"[^\W\d_]+", text):
            for action in self._actions.named_by(word):
                if found.get(action, "").lower() != action:
                    found[action] = word
        return Keys({action: found[action] for action in self._actions if action in found})


def _as_word(offer: Offer) -> str:
    return offer.text if len(offer.text) > 1 else ""
