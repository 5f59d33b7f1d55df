import pytest

from grader import Turn, Vocabulary
from grader.errors import GraderError
from grader.play.output import coloured_cells, plain_text
from grader.reading.counts import counts_among
from grader.reading.phrases import Said
from grader.reading.pictures import picture_of

WORDS = Vocabulary({"singular": ["move", "try"], "plural": ["moves", "tries"], "won": ["right"]})


def said(*lines):
    return Said(lines, WORDS)


def drawn(text, view="console shapes"):
    return picture_of([Turn(None, plain_text(text), text)], view)


def test_numbers_and_bars_are_no_message():
    assert said("Score: 3", "OOOOxxxx ###") == said("SCORE 41", "OOxxxxxx #")
    assert said("Wrong, go on. Next?").beyond(said("Next?"), said("go on")) == {"wrong"}


def test_a_negated_phrase_affirms_nothing():
    assert said("That's right!").affirms("won", ["that's right"])
    assert not said("Not right!").affirms("won", ["not right"])


@pytest.mark.parametrize(
    ("lines", "value", "agrees"),
    [
        (["Done in 1 move"], 1, True),
        (["Done in 1 moves"], 1, False),
        (["Done in three tries"], 3, True),
        (["Done in", "2", "try"], 2, False),
        (["Done in 2 move(s)"], 2, False),
        (["Done in 2 try/tries"], 2, False),
        (["Done on the 11th move"], 11, True),
        (["Done on the 2th move"], 2, False),
    ],
)
def test_a_count_and_its_noun(lines, value, agrees):
    (count,) = counts_among(said(*lines).phrases, WORDS, ())
    assert (count.value, not count.misfit) == (value, agrees)


def test_cells_keep_colours_and_follow_the_cursor():
    first, second = coloured_cells("\x1b[31ma\x1b[2Cb\x1b[32m\nc\x1b[0md")
    assert [character for character, _ in first] == list("a  b")
    assert len({style for _, style in first}) == 1
    assert first[0][1] != second[0][1] != second[1][1] == ""


def test_a_bar_of_colour_alone_advances_but_a_number_does_not():
    bars = [drawn(f"\x1b[41m{' ' * n}\x1b[40m{' ' * (30 - n)}\x1b[0m") for n in (5, 10, 15, 20)]
    assert bars[0].advances(*bars[1:])
    assert not drawn("Fuel left: 12").change(drawn("Fuel left: 47")).size


@pytest.mark.parametrize(
    ("scale", "reading"),
    [(f"0{'100':>49}", 20), (f"100{'0':>47}", 80), (f"from 0 up to{'100':>38}", None)],
)
def test_a_change_is_read_on_the_picture_s_own_scale(scale, reading):
    one, other = (drawn(f"{'#' * n:.<50}\n{scale}") for n in (5, 15))
    assert one.on_scale(other) == (reading and pytest.approx(reading, abs=3))


def test_an_unknown_view_is_explained():
    with pytest.raises(GraderError, match="window shapes"):
        drawn("", "window")
