"""Names the keys that a rubric types, by the labels in the reference's own menu.

A rubric with no `actions` can then be fair to a program that has other keys for the same things.
"""

from collections import Counter
from collections.abc import Sequence

from grader.checks.compare.attempts import prompt_of
from grader.checks.compare.cases import Case
from grader.checks.compare.plan import DO
from grader.play.game import Turn
from grader.reading.actions import Actions
from grader.reading.clauses import words_in
from grader.reading.questions import Menu, Questions
from grader.reading.vocabulary import Vocabulary

_STEM = 6


def offers_in(text: str, words: Vocabulary) -> Menu:
    """With no actions to look for, any word may be a label, as in "1 Add, 2 Remove"."""
    for labels in ((), words_in(text)[-60:]):
        questions = Questions(words, Actions(dict.fromkeys(labels, ()), words))
        offers = questions.asked_in(Turn(None, text)).offers
        if len(offers) > 1 and (not labels or all(len(offer.text) == 1 for offer in offers)):
            return offers
    return ()


class OwnMenu:
    def __init__(self, words: Vocabulary, cases: Sequence[Case]) -> None:
        self._words = words
        questions = Questions(words, Actions({}, words))
        opening = cases[0].replies[0].text
        offers = offers_in(opening, words)
        self._prompt = prompt_of(opening)
        self.is_shown = bool(offers)
        self.actions: dict[str, list[str]] = {}
        self._by_key: dict[str, str] = {}
        waits = (r.text for case in cases for r in case.replies if r.waiting)
        has_asides = any(
            questions.asked_in(Turn(None, text)).kind in ("pause", "name", "yes_no")
            for text in waits
        )
        if has_asides or any(line.startswith(DO) for case in cases for line in case.offered):
            return
        labels = {offer.text.lower(): self._label(offer.label) for offer in offers}
        uses = Counter(word for label in labels.values() for word in set(label))
        telling = {key: [w for w in label if uses[w] == 1] for key, label in labels.items()}
        if self.is_shown and all(telling.values()):
            self._by_key = {key: " ".join(label) for key, label in labels.items()}
            self.actions = {
                self._by_key[key]: [*own, *(f"{word[:_STEM]}*" for word in own if word[_STEM:])]
                for key, own in telling.items()
            }

    def named(self, case: Case) -> Case:
        if not self.actions:
            return case
        replies = [case.replies[0].model_copy(update={"at_menu": True})]
        for typed, reply in zip(case.inputs, case.replies[1:], strict=True):
            action = self._by_key.get(typed.lower(), "") if replies[-1].at_menu else ""
            at_menu = reply.waiting and prompt_of(reply.text) == self._prompt
            replies.append(reply.model_copy(update={"action": action, "at_menu": at_menu}))
        return case.model_copy(update={"replies": tuple(replies)})

    def _label(self, label: str) -> list[str]:
        if self._words.is_just("quit_word", label):
            return ["quit"]
        own = words_in(Vocabulary.fold(label))
        return [word for word in own if not self._words.is_just("filler_word", word)]
