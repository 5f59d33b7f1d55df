"""Turns the bytes that a program wrote into the text that a person would read."""

import codecs
import re

LONGEST_LINE = 2000
_COLUMNS = 200  # a cursor stops at the edge of the terminal
_STYLE_MARKS = range(0xF0000, 0xFFFFE)  # private characters, which stand in for colour codes

Cell = tuple[str, str]  # a character, and its colour codes

_COLOUR = re.compile(r"\x1b\[([0-9;]*)m")
_CURSOR_RIGHT = re.compile(r"\x1b\[(\d{0,3})C")
_CURSOR_TO = re.compile(r"\x1b\[\d{0,3};(\d{1,3})[Hf]")
_CLEAR = re.compile(r"\x1b\[[23]J|\x1bc|\f")
_ESCAPE = re.compile(r"\x1b(?:\[[0-?]*[ -/]*[@-~]|\][^\x07\x1b\n]*(?:\x07|\x1b\\)|[ -/]*[0-~])?")
_CONTROL = re.compile(r"[\x00-\x07\x0b-\x1f\x7f-\x9f\ufeff]")


def _as_dos_characters(error: UnicodeError) -> tuple[str, int]:
    # Bytes that are not UTF-8 are mostly a Windows console's box and block characters.
    assert isinstance(error, UnicodeDecodeError)
    return error.object[error.start : error.end].decode("cp437"), error.end


codecs.register_error("grader-dos", _as_dos_characters)


def decode_output(data: bytes) -> str:
    return data.decode("utf-8", errors="grader-dos")


def plain_text(styled: str) -> str:
    """The text without colour, cursor movement or control characters, and with bounded lines."""
    text = styled
    if "\x1b" in text or "\f" in text:
        text = _CURSOR_RIGHT.sub(lambda match: " " * min(int(match[1] or 1), _COLUMNS), text)
        text = _CURSOR_TO.sub(lambda match: "\n" + " " * min(int(match[1]) - 1, _COLUMNS), text)
        text = _ESCAPE.sub("", _CLEAR.sub("\n", text))
    text = _CONTROL.sub("", text.replace("\r\n", "\n").replace("\r", "\n"))
    if "\b" in text:
        text = _apply_backspaces(text)
    if len(text) > LONGEST_LINE:
        text = "\n".join(map(_shorten, text.split("\n")))
    return text


def coloured_cells(styled: str) -> list[list[Cell]]:
    """The rows of the plain text, with the colours of each character."""
    marks = {"": chr(_STYLE_MARKS[0])}
    style = ""

    def mark(code: re.Match[str]) -> str:
        nonlocal style
        style = _restyled(style, code[1])
        return marks.setdefault(style, chr(_STYLE_MARKS[len(marks) % len(_STYLE_MARKS)]))

    text = plain_text(_COLOUR.sub(mark, styled)).replace("\ufe0f", "")
    styles, style = {mark: style for style, mark in marks.items()}, ""
    rows: list[list[Cell]] = [[]]
    for character in text:
        if character in styles:
            style = styles[character]
        elif character == "\n":
            rows.append([])
        elif character == "\t":
            rows[-1] += [(" ", style)] * (8 - len(rows[-1]) % 8)
        else:
            rows[-1].append((character, style))
    return rows


def _restyled(style: str, code: str) -> str:
    """Only the last code of each kind counts: text colour, background, weight."""
    if not code.strip("0"):
        return ""
    kind = code[0] if len(code) > 1 else "-"
    kind = {"9": "3", "1": "4"}.get(kind, kind) if code[1:2] != ";" else "3"
    kept = [earlier for earlier in style.split() if earlier[0] != kind]
    return " ".join(sorted([*kept, f"{kind}:{code}"]))


def _apply_backspaces(text: str) -> str:
    kept: list[str] = []
    for character in text:
        if character != "\b":
            kept.append(character)
        elif kept and kept[-1] != "\n":
            kept.pop()
    return "".join(kept)


def _shorten(line: str) -> str:
    half = LONGEST_LINE // 2 - 3
    return line if len(line) <= LONGEST_LINE else f"{line[:half]} ... {line[-half:]}"
