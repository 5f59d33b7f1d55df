"""A rubric's actions, and where a text names them."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from grader.reading.vocabulary import Vocabulary, matcher


@dataclass(frozen=True, order=True)
class Mention:
    start: int  # in the folded text
    end: int
    action: str


class Actions:
    def __init__(self, phrases: Mapping[str, Sequence[str]], words: Vocabulary) -> None:
        self._given, self._words = phrases, words

    def __iter__(self) -> Iterator[str]:
        return iter(self._given)

    def __len__(self) -> int:
        return len(self._given)

    @cached_property
    def phrases(self) -> dict[str, tuple[str, ...]]:
        """Each action's name, its phrases, and their translations."""
        listed = {name: (name, *phrases) for name, phrases in self._given.items()}
        translate = self._words.translations
        return {
            name: (*own, *(word for phrase in own for word in translate(phrase.rstrip("*"))))
            for name, own in listed.items()
        }

    def mentions(self, text: str) -> list[Mention]:
        """In order. Where two overlap, as "stop rolling" and "rolling" do, the longer is kept."""
        folded = Vocabulary.fold(text)
        found = [
            Mention(*match.span(), action)
            for action, phrases in self.phrases.items()
            for match in matcher(phrases).finditer(folded)
        ]
        kept: list[Mention] = []
        for one in sorted(found, key=lambda one: one.start - one.end):
            if all(one.end <= other.start or other.end <= one.start for other in kept):
                kept.append(one)
        return sorted(kept)

    def named_by(self, label: str) -> list[str]:
        return list(dict.fromkeys(mention.action for mention in self.mentions(label)))

    def leaves(self, action: str) -> bool:
        """Whether it is the way out of the program, and not a move."""
        return self._words.is_just("quit_word", action) and action != "stop"

    @property
    def moves(self) -> list[str]:
        return [action for action in self if not self.leaves(action)]
