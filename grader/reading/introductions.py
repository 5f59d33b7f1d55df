"""What a program says of its author and its rules, before the first move."""

import re
import unicodedata
from collections.abc import Sequence, Set

from grader.reading.numbers import mask_numbers
from grader.reading.vocabulary import Vocabulary

# Matched with accents taken off: Ann Lee, A. Lee, Mei-Ling O'Neil, Jan van Dijk.
_NAME = r"(?:O'|Ma?c)?[A-Z][a-z]+(?:-[A-Za-z][a-z]+)?"
_PERSON = re.compile(rf"\b(?:[A-Z]\. ?|{_NAME} ?)(?:[A-Z]\. ?|(?:van|von|de|da|del) )?{_NAME}\b")
_FIELD_END = re.compile(r"\s*[,|/()\[\]]\s*|:\s*|\s+[-\u2013\u2014~*]+\s+|\s{2,}|\t")
_INITIALLED = re.compile(r"\b[A-Z]\. ?[A-Z][A-Za-z]+")
_COURSE_OR_LOGIN = re.compile(r"\b[A-Za-z]{2,4} ?\d{3}\b|\b(?:[a-z]{3,}|[a-z]+\d{3})\d+\b|\w@\w")
_WORD = re.compile(r"[\u3040-\u9fff]|[^\W\d_]+(?:'\w+)?")
_LONGEST_HEADING = 14  # in words, like the rest
_PLAIN_INSTRUCTIONS, _NO_INSTRUCTIONS = 10, 5


class Introduction:
    """Each answer is True, False, or None if only a person could tell."""

    def __init__(self, lines: Sequence[str], waits: bool, in_play: Set[str], words: Vocabulary):
        """`in_play` has the lines that ordinary moves bring, with their numbers masked."""
        self._lines, self._in_play, self._words = lines, in_play, words.in_language(None)
        self._waits = waits  # then the last line is a prompt

    @property
    def is_signed(self) -> bool | None:
        """Whether it names a person, a lab or a course."""
        if any(map(self._signs, self._lines)):
            return True
        return None if any(map(self._may_be_a_name, self._lines)) else False

    def explains(self) -> bool | None:
        """Whether it has sentences enough to be instructions."""
        lines = [line for line in self._lines if mask_numbers(line) not in self._in_play]
        lines = lines if len(lines) > 1 else list(self._lines)
        if self._waits and lines and lines[-1] == self._lines[-1]:
            lines = lines[:-1] if _length(lines[-1]) < _PLAIN_INSTRUCTIONS else lines
        count = self._words_in_sentences(lines)
        # Instructions may come again with every move, but so may a few words on the score.
        repeated = self._words_in_sentences([x for x in self._lines[:-1] if x not in lines])
        is_headed = self._words.says("instructions_word", " ".join(self._lines[:-1]))
        if count >= _PLAIN_INSTRUCTIONS or repeated >= 2 * _PLAIN_INSTRUCTIONS:
            return True
        if (count or repeated >= _PLAIN_INSTRUCTIONS) and is_headed:
            return True
        is_long_prompt = _length("".join(self._lines[-1:])) > _LONGEST_HEADING
        is_doubtful = count > _NO_INSTRUCTIONS or repeated > _PLAIN_INSTRUCTIONS or is_long_prompt
        return None if is_doubtful else False

    def _words_in_sentences(self, lines: Sequence[str]) -> int:
        return sum(_length(line) for line in lines if _length(line) > 3 and not self._signs(line))

    def _signs(self, line: str) -> bool:
        letters = unicodedata.normalize("NFD", line)
        line = "".join(c for c in letters if not "\u0300" <= c <= "\u036f").strip(" \t*=-#|~")
        if _length(line) > _LONGEST_HEADING:
            return False
        fields = _FIELD_END.split(line.rstrip(":"))
        if line.endswith(("?", ":")):  # a question, though a heading may lead up to it
            return len(fields) > 1 and bool(_PERSON.fullmatch(fields[0])) and self._signs(fields[0])
        found = [*_COURSE_OR_LOGIN.findall(line), *_INITIALLED.findall(line)]
        found += filter(None, map(self._name_ending, fields))
        if any(not self._words.says("title_word", name) for name in found):
            return True
        is_by = re.search(r"\b(?:[Bb]y|BY):? +[A-Z]|^by:? ", line)
        return self._words.says("author_label", line) or bool(is_by)

    def _name_ending(self, field: str) -> str:
        """Capitals that stand out from the word before, on words that the game has no use for."""
        name = next((m for m in _PERSON.finditer(field) if m.end() == len(field)), None)
        if name is None or not (lead := field[: name.start()].split()[-1:]):
            return name[0] if name else ""
        elsewhere = "\n".join((*self._in_play, *self._lines)).replace(name[0], "", 1).lower()
        is_used = not set(_WORD.findall(elsewhere)).isdisjoint(name[0].lower().split())
        is_an_object = any(self._words.is_just(k, lead[0]) for k in ("against", "filler_word"))
        stands_out = lead[0].isalpha() and lead[0].islower()
        return name[0] if stands_out and not (is_used or is_an_object) else ""

    def _may_be_a_name(self, line: str) -> bool:
        """A short line that is no title, rule or prompt is enough to ask about, and no more."""
        says, length = self._words.says, _length(line)
        is_labelled = re.match(r"\s*\w+ ?: *[^\W\d]", line) and length <= 6
        is_foreign = any(not letter.isascii() for letter in line if letter.isalpha())
        is_by = re.search(r"\bby:? +\w+(?: \w+)?\W*$", line) and length <= 7
        if is_by or (re.search(r"\d{3}", line) and length <= 8):
            return True
        if is_labelled or is_foreign or (1 < length <= 3 and line[-1].isalpha()):
            return not says("title_word", line)
        return any(not says("title_word", name) for name in _PERSON.findall(line))


def _length(line: str) -> int:
    return len(_WORD.findall(line))
