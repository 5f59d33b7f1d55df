"""Reads text whichever way an editor saved it."""

import codecs
import re
from contextlib import suppress

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_SAMPLE = 100_000
_WESTERN = re.compile("[À-ÖØ-öø-ÿŠšŽžŒœ¡¿«»°ºª€£©®±×÷²³½·´§‘’“”„–—…•™\xa0]")
_DOS_BOX = re.compile(rb"[\xc8\xc9]\xcd{4}|[\xc0\xda]\xc4{4}")  # a corner and its edge
# A character that ends in a backslash's byte, which any other reading would make an escape.
_BIG5_BACKSLASH = re.compile(rb"[\xa4-\xc6]\\(?![nrt])")
# Each double-byte encoding, with the codes of its punctuation and its everyday characters. Text
# in one often decodes in another, but to rare characters. Of equally good ones, the first wins.
_EVERYDAY = {
    "cp949": re.compile(rb"[\xa1-\xa3\xb0-\xc8][\xa1-\xfe]"),
    "cp950": re.compile(rb"[\xa1-\xc5].|\xc6[\x40-\x7e]", re.DOTALL),
    "gbk": re.compile(rb"[\xa1-\xa3\xb0-\xd7][\xa1-\xfe]"),
    "cp932": re.compile(rb"[\x81-\x83\x88-\x98].", re.DOTALL),
}


def _as_windows_characters(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeDecodeError)
    return error.object[error.start : error.end].decode("cp1252", errors="replace"), error.end


codecs.register_error("grader-windows", _as_windows_characters)


def decode_text(data: bytes) -> str:
    """The text, with `\\n` line ends and no byte-order mark."""
    text = _decode(data).lstrip("\ufeff").rstrip("\x1a")  # DOS ended a file with Ctrl-Z
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")


def _decode(data: bytes) -> str:
    if wide := _wide_encoding(data):
        return data.decode(wide, errors="replace")
    with suppress(UnicodeDecodeError):
        return data.decode()
    if data.startswith(codecs.BOM_UTF8) or _is_mostly_utf8(data[:_SAMPLE]):
        return data.decode(errors="grader-windows")
    return data.decode(_legacy_encoding(data), errors="replace")


def _wide_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    even, odd = data[0:2000:2], data[1:2000:2]
    for high, low, encoding in ((odd, even, "utf-16-le"), (even, odd, "utf-16-be")):
        if high.count(0) > len(high) / 2 and low.count(0) < len(low) / 10:
            return encoding
    return None


def _is_mostly_utf8(data: bytes) -> bool:
    """As when a line from another editor was pasted in."""
    text = data.decode(errors="replace")
    broken = text.count("\ufffd")
    return len(re.findall(r"[^\x00-\x7f]", text)) - broken >= 2 * broken


def _legacy_encoding(data: bytes) -> str:
    sample = b"\n".join(line for line in data.splitlines() if not line.isascii())[:_SAMPLE]
    runs = re.findall(r"[^\x00-\x7f]+", sample.decode("cp1252", errors="replace"))
    if _DOS_BOX.search(sample):
        return "cp437"
    if _share_of_western(runs) >= 0.8 and not _BIG5_BACKSLASH.search(sample):
        return "cp1252"
    best = max(_EVERYDAY, key=lambda encoding: _share_of_everyday(sample, encoding))
    if _share_of_everyday(sample, best) >= 0.8:
        return best
    cyrillic = re.findall("[а-яё]{3,}", sample.decode("cp1251", errors="replace"), re.IGNORECASE)
    words = [word for word in cyrillic if len(set(word)) > 2]
    return "cp1251" if len("".join(words)) > 0.6 * len("".join(runs)) else "cp1252"


def _share_of_western(runs: list[str]) -> float:
    """Accents and signs come in ones and twos among plain letters, or as a repeated rule."""
    western = [
        run
        for run in runs
        if all(map(_WESTERN.match, run)) and (len(set(run)) == 1 or _is_western_cluster(run))
    ]
    return len("".join(western)) / max(1, len("".join(runs)))


def _is_western_cluster(run: str) -> bool:
    letters = run.strip("¡¿«»‘’“”„…\xa0")
    return len(run) <= 3 and (len(letters) <= 1 or letters.isalpha())


def _share_of_everyday(sample: bytes, encoding: str) -> float:
    text = sample.decode(encoding, errors="replace")
    if "\ufffd" in text[:-1]:  # the sample may end in half a character
        return 0
    codes = [c.encode(encoding, errors="replace") for c in text if not c.isascii()]
    return sum(bool(_EVERYDAY[encoding].fullmatch(code)) for code in codes) / max(1, len(codes))
