"""Range cues of many designs, in pixels and in characters."""

import pytest

from tests.assignments.guessing_game.programs import (
    BAR,
    console,
    explained,
    marked,
    objections,
    sketch,
)

CELLS = "print(''.join({} if low <= i <= high else {} for i in range(1, 101)))"
MIRRORED = "print('.' * (100 - high) + '#' * (high - low + 1) + '.' * (low - 1))"
CHARACTER_CUES = {
    "letters": (CELLS.format("'O'", "'x'"), None),
    "emoji": (CELLS.format("'🟥'", "'⬛'"), None),
    "colour alone": (CELLS.format(r"'\033[41m \033[0m'", r"'\033[40m \033[0m'"), None),
    "coloured blocks": (CELLS.format(r"'\033[31m█'", r"'\033[90m█'"), None),
    "ten cells": (
        "print('Range:', *('#' if low <= i + 9 and i <= high else '-' for i in range(1, 101, 10)))",
        None,
    ),
    "carets": (
        "print('-' * 50)\nprint(' ' * (low // 2) + '^' + ' ' * ((high - low) // 2) + '^')",
        None,
    ),
    "grid of numbers": (
        """
        for row in range(0, 100, 10):
            print(*(f'{i:3}' if low <= i <= high else '  .' for i in range(row + 1, row + 11)))
        """,
        None,
    ),
    "upright": (
        "for i in range(100, 0, -5):\n    print(i, '|#|' if low <= i <= high else '| |')",
        None,
    ),
    "mirrored on a scale to match": (MIRRORED + "\nprint(100, f'{1:>96}')", None),
    "mirrored against its scale": (MIRRORED + "\nprint(1, f'{100:>98}')", "failed"),
    "numbers only": ("print('Between', low, 'and', high)", "review"),
    "none": ("pass", "failed"),
    "static": ("print('#' * 100)", "failed"),
    "lower bound only": ("print('.' * low + '#' * (100 - low))", "failed"),
    "width only": ("print('#' * (high - low))", "failed"),
    "width taken from the upper bound": ("print('.' * low + '#' * high)", "failed"),
}
PIXEL_CUES = {
    "ring": (
        "noStroke(); ellipse(260, 160, high * 2.6, high * 2.6); fill(255);"
        "ellipse(260, 160, low * 2.6, low * 2.6);",
        None,
    ),
    "greyed numerals": (
        "for (int i = 1; i <= 100; i++) { fill(i >= low && i <= high ? 0 : 210);"
        "text(i, 20 + (i - 1) % 10 * 40, 60 + (i - 1) / 10 * 24); }",
        None,
    ),
    "brackets in text": ('text("[", low * 5, 100); text("]", high * 5, 100);', None),
    "colour follows the width": (
        "fill(255 - (high - low) * 2, (high - low) * 2, 0);"
        "rect(low * 5, 99, (high - low) * 5, 30);",
        None,
    ),
    "bar among sparkles": (
        BAR + "for (int i = 0; i < 60; i++) point(random(width), random(200, 300));",
        None,
    ),
    "numbers only": ('textSize(40); text(low + " to " + high, 100, 150);', "review"),
    "last guess only": ("rect(last * 5, 100, 5, 30);", "failed"),
    "ticks at the guesses": ("for (int g : past) rect(g * 5, 100, 3, 30);", "failed"),
    "count of guesses": ("rect(10, 100, n * 40, 30); text(past.toString(), 10, 200);", "failed"),
    "width only": ("rect(260 - (high - low) * 2, 100, (high - low) * 4, 30);", "failed"),
    "width taken from the upper bound": ("rect(low * 5, 100, high * 5, 30);", "failed"),
}


def expect(result, status):
    assert objections(result) == ({"range-graphic": status} if status else {}), explained(result)


@pytest.mark.parametrize("design", CHARACTER_CUES)
def test_a_cue_in_characters(tmp_path, design):
    cue, status = CHARACTER_CUES[design]
    expect(marked(tmp_path, console(cue=cue)), status)


@pytest.mark.parametrize("design", PIXEL_CUES)
def test_a_cue_in_pixels(tmp_path, design):
    cue, status = PIXEL_CUES[design]
    result = marked(tmp_path, sketch(cue))
    expect(result, status)
    if status:
        (check,) = next(c for c in result.criteria if c.id == "range-graphic").checks
        assert [bool(game.turns[-1].picture) for game in check.evidence] == [True, True]


def test_drawing_before_asking_is_noted_as_lag(tmp_path):
    result = marked(tmp_path, sketch(frame="paint(); ask(); if (last == secret) paint();"))
    expect(result, None)
    assert "one guess behind" in " ".join(result.notes)


def test_clearing_before_asking_is_no_lag(tmp_path):
    result = marked(tmp_path, sketch(frame="background(0); if (frameCount > 1) ask(); paint();"))
    expect(result, None)
    assert result.notes == ()


def test_a_cue_drawn_inside_a_loop_is_never_seen(tmp_path):
    frame = "while (last != secret) { paint(); ask(); println(message); }"
    result = marked(tmp_path, sketch(frame=frame))
    expect(result, "failed")
    assert "never sees it" in explained(result)[0]
