"""People's names and identifiers: comparing them, and making them safe to show and to store."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from itertools import takewhile

_LONGEST_FILE_NAME = 200  # bytes, leaving room for a suffix
# Controls, line separators, direction overrides, and the stand-ins for undecodable bytes.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
_MOST_WORDS = 8
_NOTHING = (
    *("n/a", "none", "null", "nil", "nobody", "tba", "tbc", "tbd", "unassigned", "unknown"),
    *("alone", "individual", "nogroup", "nopartner", "noteam", "notassigned", "solo"),
)


def printable(text: str) -> str:
    """One line that cannot command a terminal."""
    return _UNPRINTABLE.sub("\ufffd", re.sub(r"[\t\r\n]+", " ", text))


def file_name(text: str) -> str:
    """`text` as one path component. A long one keeps its end, where the suffix is."""
    name = re.sub(r"[/\\\ufffd]", "_", printable(text))
    name = name.encode()[-_LONGEST_FILE_NAME:].decode(errors="ignore")
    return name if name.strip(". ") else "_"


def identifier(text: str) -> str:
    """`text` as the name of a student's files, which are never hidden ones."""
    return file_name(unicodedata.normalize("NFC", text).strip().lstrip("."))


def key_form(text: str) -> str:
    """An identifier, without what spreadsheets and Brightspace add to it."""
    key = unicodedata.normalize("NFKC", text).strip().lstrip("#'").casefold()
    number = re.fullmatch(r"0*([0-9]+?)(?:[.,]0{1,2})?", key)
    return number[1] if number else key


def words_of(text: str) -> list[str]:
    """Lower case, without accents or punctuation."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    plain = "".join(letter for letter in letters if not "\u0300" <= letter <= "\u036f")
    return [word for word in re.split(r"[\s!-/:-@\[-`{-~‘’–—]+", plain) if word]


def squeezed(text: str) -> str:
    return run_together(words_of(text))


def run_together(words: Sequence[str]) -> str:
    """Numbers stay apart, so that `1 1` is not `11`."""
    return re.sub(r"(?<!\d) | (?!\d)", "", " ".join(words))


def title_form(text: str) -> str:
    """A column's or group's name, whatever its case and spacing. Every other sign counts."""
    return run_together(unicodedata.normalize("NFKC", text).casefold().replace("_", " ").split())


def is_nothing(cell: str) -> bool:
    """What people write in place of a blank."""
    return not any(map(str.isalnum, cell)) or title_form(cell).strip("()[]#.") in _NOTHING


def name_forms(name: str) -> Iterator[str]:
    """The name without spaces, from each of its words: `Jo Doe` is `jodoe` and `doejo`."""
    return map(run_together, _turns(words_of(name)))


def _turns(words: Sequence[str]) -> Iterator[tuple[str, ...]]:
    for start in range(min(len(words), _MOST_WORDS)):
        yield (*words[start:], *words[:start])


def same_name(one: str, other: str) -> bool:
    """Where both show their words, these must agree: `Ann Alee` is not `Anna Lee`."""
    if min(len(words_of(one)), len(words_of(other))) < 2:
        return not set(name_forms(one)).isdisjoint(name_forms(other))
    return not _spellings(one).isdisjoint(_spellings(other))


def _spellings(name: str) -> set[tuple[str, ...]]:
    """`O'Neil-Ray` is three words, two or one, since file names lose some punctuation."""
    ways = (name, re.sub("['’]", "", name), re.sub(r"['’]|(?<!\d)-|-(?!\d)", "", name))
    return {turn for way in ways for turn in _turns(words_of(way))}


def is_short_for(name: str, longer: str) -> bool:
    """`Doe` and `Jo Doe` may be `Jo Ann Doe`. `Jane Doe` is not."""
    return same_name(name, longer) or set(words_of(name)) <= set(words_of(longer))


def may_be_one_person(one: str, other: str) -> bool:
    return is_short_for(one, other) or is_short_for(other, one)


def shared_start(names: Sequence[str], separator: str) -> str:
    """What all the names begin with, up to and including a separator."""
    columns = zip(*(name.split(separator)[:-1] for name in names), strict=False)
    same = takewhile(lambda parts: len(set(parts)) == 1, columns)
    return "".join(parts[0] + separator for parts in same)


def listed(names: Sequence[str], most: int = 10) -> str:
    more = f" and {len(names) - most:,} more" if len(names) > most else ""
    return ", ".join(names[:most]) + more


def counted(count: float, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
