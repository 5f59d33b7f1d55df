"""Whatever bytes a program writes, the reader gives bounded, printable text."""

import unicodedata

from hypothesis import given, settings
from hypothesis import strategies as st

from grader.play.output import LONGEST_LINE, decode_output, plain_text

TRICKY = [b"\x1b", b"[", b"]", b";", b"999", b"C", b"H", b"J", b"m", b"\\", b"\a", b"\b", b"\r"]
TRICKY += [b"\n", b"\0", b"\f", b"\xc3", b"\xc2\x9b", b"\xed\xa0\x80", b"\x1b[999C", b"x" * 1500]
OUTPUT = st.lists(st.sampled_from(TRICKY) | st.binary(max_size=5), max_size=30).map(b"".join)
WORDS = st.text(st.characters(categories=("L", "N", "P", "S", "Zs")), max_size=20)
COLOURS = st.sampled_from(["", "\x1b[0m", "\x1b[1;31m", "\x1b[38;5;208m", "\x1b]0;title\a", "\0"])


def read(data):
    return plain_text(decode_output(data))


@settings(max_examples=300)
@given(OUTPUT)
def test_any_bytes_become_bounded_printable_text(data):
    text = read(data)
    assert not [c for c in text if unicodedata.category(c) in ("Cc", "Cs") and c not in "\n\t"]
    assert max(map(len, text.split("\n"))) <= LONGEST_LINE
    assert plain_text(text) == text


@given(st.lists(st.tuples(COLOURS, WORDS), max_size=10))
def test_colours_and_nul_bytes_hide_no_text(pieces):
    styled = "".join(colour + words for colour, words in pieces)
    assert read(styled.encode()) == "".join(words for _, words in pieces)


@given(OUTPUT, WORDS)
def test_nothing_on_one_line_spoils_the_next(noise, words):
    assert read(noise + b"\n" + words.encode()).split("\n")[-1] == words


def test_moving_the_cursor_cannot_multiply_the_output_past_a_terminals_width():
    assert len(read(b"\x1b[1;999H" * 1000)) <= 201 * 1000
