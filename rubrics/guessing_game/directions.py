"""Reads which way a hint points, whether it describes the guess, the move or the secret."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

from grader import Reply, Vocabulary

_POINTERS = ("too_low", "too_high", "higher", "lower", "high", "low")
_SUBJECTS = ("the_guess", "the_secret", "a_move", "vague_subject")


@dataclass(frozen=True)
class Reading:
    up: bool  # the next guess should be higher
    firm: bool  # the words can hardly mean the opposite


def guesses_in(reply: Reply) -> list[int]:
    return [move for move in reply.moves if isinstance(move, int)]


def read_hint(reply: Reply, keys: Collection[str]) -> set[Reading]:
    """What the phrases with these keys say about the last guess. Firm readings hide weak ones."""
    words, phrases = reply.dialogue.words, reply.said.phrases
    guess = re.compile(rf"(?<!\d){[0, *guesses_in(reply)][-1]}(?:\.0)?(?!\d)")
    texts = [guess.sub("#", words.fold(one.text).replace("#", " ")) for one in phrases]
    places = (place for place, phrase in enumerate(phrases) if phrase.key in keys)
    readings = {one for n in places for one in _readings(words, _whole_sentence(words, texts, n))}
    return {reading for reading in readings if reading.firm} or readings


def _whole_sentence(words: Vocabulary, texts: Sequence[str], place: int) -> str:
    """Sketches often draw "Your guess is", "LOWER" and "than mine" as separate pieces."""
    text = texts[place]
    before = texts[place - 1].rstrip(" .:…") if place else ""
    if any(match.end() == len(before) for match in words.find("unfinished", before)):
        text = f"{before} {text}"
    following = "".join(texts[place + 1 : place + 2])
    if any(match.start() == 0 for match in words.find("than", following)):
        text = f"{text} {following}"
    return text


def _readings(words: Vocabulary, text: str) -> Iterator[Reading]:
    pointers = [one for one in words.spans(text, *_POINTERS, "idiom") if one.name != "idiom"]
    for place, pointer in enumerate(pointers):
        start = pointers[place - 1].end if place else 0
        before, word = text[start : pointer.start], text[pointer.start : pointer.end]
        if pointer.name in ("too_low", "too_high"):
            reading = Reading(pointer.name == "too_low", firm=True)
        else:
            subject, firm = _subject(words, before, text[pointer.end :])
            if subject is None:
                compares = pointer.name in ("higher", "lower")
                subject = "a_move" if compares else "the_guess"
                firm = words.says("plain_hint", word)
            elif pointer.name in ("high", "low") and subject != "the_guess":
                firm = False
            upward = pointer.name in ("higher", "high")
            reading = Reading(upward != (subject == "the_guess"), firm)
        if words.says("negation", " ".join(before.split()[-2:])):
            reading = Reading(not reading.up, firm=False)
        yield reading


def _subject(words: Vocabulary, before: str, after: str) -> tuple[str | None, bool]:
    """What is said to be higher or lower, and whether that is certain."""
    subjects = words.spans(before, *_SUBJECTS)
    last = subjects[-1] if subjects else None
    if last and last.name == "a_move":
        return "a_move", True
    objects = [one.name for one in words.spans(after, "the_guess", "the_secret")]
    if "the_guess" in objects or ("#" in after and not objects):
        return "the_secret", not (last and last.name == "the_guess")
    if objects:
        return "the_guess", not (last and last.name == "the_secret")
    # In "You guessed 40: higher", the hint is a remark of its own.
    if last is None or "#" in before[last.end :]:
        return None, False
    if last.name == "vague_subject":
        return "the_guess", False
    gap = before[last.end :]
    # With no verb, "your number bigger" may as well be an order.
    verbless = not gap.strip() and before[last.start :].startswith("your ")
    return last.name, len(gap.split()) <= 4 and ":" not in gap and not verbless
