"""Reads what a program prints before the first move."""

import re
import unicodedata

from grader import Vocabulary

# Matched with accents taken off: Ann Lee, A. Lee, Mei-Ling O'Neil, Jan van Dijk.
_NAME = r"(?:O'|Ma?c)?[A-Z][a-z]+(?:-[A-Za-z][a-z]+)?"
_PERSON = re.compile(rf"\b(?:[A-Z]\. ?|{_NAME} ?)(?:[A-Z]\. ?|(?:van|von|de|da|del) )?{_NAME}\b")
_FIELD_END = re.compile(r"\s*[,|/()\[\]]\s*|\s+[-\u2013\u2014~*]+\s+|\s{2,}|\t")
_LEADS_TO_A_NAME = re.compile(r"^(?:\w+: *|.*\b(?:von|por|par|door) )")
_INITIALLED = re.compile(r"\b[A-Z]\. ?[A-Z][A-Za-z]+")
_COURSE_OR_LOGIN = re.compile(r"\b[A-Za-z]{2,4} ?\d{3}\b|\b(?:[a-z]{3,}|[a-z]+\d{3})\d+\b|\w@\w")
_WORD = re.compile(r"[\u3040-\u9fff]|[^\W\d_]+(?:'\w+)?")
_LONGEST_HEADING = 14


def word_count(line: str) -> int:
    return len(_WORD.findall(line))


def _without_accents(line: str) -> str:
    return "".join(c for c in unicodedata.normalize("NFD", line) if not "\u0300" <= c <= "\u036f")


def identifies(line: str, words: Vocabulary) -> bool:
    """Whether it plainly names a person, a lab or a course."""
    line = _without_accents(line).strip(" \t*=-#|~")
    if word_count(line) > _LONGEST_HEADING:
        return False
    fields = _FIELD_END.split(line)
    if line.endswith(("?", ":")):  # a question, though a heading may lead up to it
        return (
            len(fields) > 1 and bool(_PERSON.fullmatch(fields[0])) and identifies(fields[0], words)
        )
    found = [*_COURSE_OR_LOGIN.findall(line), *_INITIALLED.findall(line)]
    found += filter(_PERSON.fullmatch, (_LEADS_TO_A_NAME.sub("", field) for field in fields))
    if any(not words.says("title", name) for name in found):
        return True
    labels = [match for match in words.find("identity", line) if match[0] != "by"]
    return bool(labels or re.search(r"\b(?:[Bb]y|BY):? +[A-Z]|^by:? ", line))


def may_be_a_name(line: str, words: Vocabulary) -> bool:
    """A short line that is no title, rule or prompt is enough to ask about, and no more."""
    is_labelled = re.match(r"\s*\w+ ?: *[^\W\d]", line) and word_count(line) <= 6
    is_foreign = any(not letter.isascii() for letter in line if letter.isalpha())
    is_signed = re.search(r"\bby:? +\w+(?: \w+)?\W*$", line) and word_count(line) <= 7
    if is_signed or (re.search(r"\d{3}", line) and word_count(line) <= 8):
        return True
    if is_labelled or is_foreign or (1 < word_count(line) <= 3 and line.strip()[-1].isalpha()):
        return not words.says("title", line) and not words.says("score", line)
    return any(not words.says("title", name) for name in _PERSON.findall(line))


def instruction_words(lines: list[str], words: Vocabulary) -> int:
    """How many words stand in sentences, leaving out headings and whatever identifies."""
    sentences = [line for line in lines if word_count(line) > 3 and not identifies(line, words)]
    return sum(map(word_count, sentences))
