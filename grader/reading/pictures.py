"""A reply as a picture, so that one check serves pixels and characters alike."""

import io
import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby, pairwise

from PIL import Image, ImageChops, ImageFilter

from grader.errors import GraderError
from grader.play.game import Turn
from grader.play.output import Cell
from grader.reading.phrases import LETTERS, is_word

Point = tuple[float, float]

_VISIBLE_DIFFERENCE = 12  # of 255, in any one colour channel
_SHORTEST_BAR = 10
_GRID = (512, 128)
# The buffer is the frame that is being drawn while a dialog waits.
_PNG_NAMES = {
    "window shapes": "shown_shapes",
    "window outlines": "shown_shapes",
    "window all": "shown",
    "buffer shapes": "shapes",
    "buffer outlines": "shapes",
    "buffer all": "buffer",
}
_CONSOLE_VIEWS = ("console shapes", "console all")


class Mask:
    """The places where two pictures differ."""

    def __init__(self, image: Image.Image) -> None:
        self._image = image
        self.size = image.histogram()[-1]

    def __and__(self, other: "Mask") -> "Mask":
        return Mask(ImageChops.darker(self._image, other._image))

    def __or__(self, other: "Mask") -> "Mask":
        return Mask(ImageChops.lighter(self._image, other._image))

    def blurred(self) -> "Mask":
        """Coarse enough that two digits drawn at one place cover each other."""
        return Mask(_above(self._image.reduce(6), 0))

    @property
    def box(self) -> tuple[int, int, int, int]:
        return self._image.getbbox() or (0, 0, 0, 0)

    @property
    def span(self) -> int:
        left, top, right, bottom = self.box
        return right - left + bottom - top


@dataclass(frozen=True)
class Picture:
    image: Image.Image
    has_text: bool  # so a change may be no more than a different number
    numerals: frozenset[tuple[int, Point]]  # those that stand apart from words, and where

    def change(self, other: "Picture") -> Mask:
        second = other.image
        if self.image.size != second.size:
            second = second.resize(self.image.size)
        red, green, blue = ImageChops.difference(self.image, second).split()
        largest = ImageChops.lighter(ImageChops.lighter(red, green), blue)
        return Mask(_above(largest, _VISIBLE_DIFFERENCE))

    def advances(self, *later: "Picture") -> bool:
        """Whether each step changes a new place, as when an area grows or a marker moves."""
        steps = [one.change(other) for one, other in pairwise((self, *later))]
        if not all(step.size for step in steps):
            return False
        first, last = steps[0], steps[-1]
        if self.has_text:
            first, last = first.blurred(), last.blurred()
        if (first & last).size < 0.3 * min(first.size, last.size):
            return True
        spans = [self.change(other).span for other in later]
        return not self.has_text and all(a + 2 < b for a, b in pairwise(spans))

    def on_scale(self, other: "Picture") -> float | None:
        """What the pictures' own straight scale reads where they differ. None without one."""
        still = sorted(self.numerals & other.numerals)
        if len(still) < 2 or still[0][0] == still[-1][0]:
            return None
        (low, start), (high, end) = still[0], still[-1]
        origin, axis = complex(*start), complex(*end) - complex(*start)
        if not axis:
            return None

        def place(x: float, y: float) -> complex:
            """How far along the scale, and how far off it, in lengths of the scale."""
            return (complex(x, y) - origin) / axis

        is_even = all(abs(place(*at) - (n - low) / (high - low)) < 0.1 for n, at in still)
        left, top, right, bottom = self.change(other).box
        middle = place((left + right) / 2, (top + bottom) / 2)
        is_beside = 0 < middle.real < 1 and abs(middle.imag) < 0.3
        return low + middle.real * (high - low) if is_even and is_beside else None


def picture_of(turns: Sequence[Turn], view: str) -> Picture:
    if view in _CONSOLE_VIEWS:
        rows = [row for turn in turns for row in turn.cells]
        if view == "console shapes":
            rows = [_without_prose(row) for row in rows]
        return _of_characters([row for row in rows if row][-_GRID[1] :])
    if view not in _PNG_NAMES:
        views = ", ".join((*_PNG_NAMES, *_CONSOLE_VIEWS))
        raise GraderError(f"There is no view '{view}'. Choose from: {views}.")
    turn = next((turn for turn in turns if turn.pictures), turns[-1])
    image = _opened(turn.pictures.get(_PNG_NAMES[view]), view.endswith("outlines"))
    return Picture(image, view.endswith("all"), _numerals(turn.places))


def _numerals(places: Sequence[tuple[str, float, float]]) -> frozenset[tuple[int, Point]]:
    short = ((text.strip(), x, y) for text, x, y in places if len(text) < 10)
    return frozenset((int(text), (x, y)) for text, x, y in short if text.isdecimal())


@lru_cache(maxsize=16)
def _opened(png: bytes | None, as_outlines: bool) -> Image.Image:
    image = Image.open(io.BytesIO(png)).convert("RGB") if png else Image.new("RGB", (1, 1))
    if as_outlines:
        edges = image.filter(ImageFilter.FIND_EDGES).convert("L")
        return _above(edges, _VISIBLE_DIFFERENCE).convert("RGB")
    return image


def _above(image: Image.Image, level: int) -> Image.Image:
    return image.point([0] * (level + 1) + [255] * (255 - level))


def _words_in(row: list[Cell]) -> list[tuple[int, int]]:
    found = LETTERS.finditer("".join(character for character, _ in row))
    return [match.span() for match in found if len(match[0]) > 1 and is_word(match[0])]


def _without_prose(row: list[Cell]) -> list[Cell]:
    if not (words := _words_in(row)):
        is_a_number = all(character.isdigit() or character == " " for character, _ in row)
        return [] if is_a_number and len(row) <= _SHORTEST_BAR else row
    edges = [0, *(edge for word in words for edge in word), len(row)]
    longest = max((row[a:b] for a, b in zip(edges[::2], edges[1::2], strict=True)), key=len)
    # A row that is cut out of prose keeps no digits, so that it is never taken for a scale.
    return [_masked(cell) for cell in longest] if len(longest) >= _SHORTEST_BAR else []


def _of_characters(rows: list[list[Cell]]) -> Picture:
    width, height = _GRID
    data = b"".join(b"".join(map(_colour, row[:width])).ljust(3 * width, b"\0") for row in rows)
    image = Image.frombytes("RGB", _GRID, data.ljust(3 * width * height, b"\0"))
    places = []
    for y, row in enumerate(rows):
        runs = groupby(enumerate(row), key=lambda cell: cell[1][0].isdecimal())
        for cells in (list(run) for is_number, run in runs if is_number):
            if not _words_in(row):
                text = "".join(character for _, (character, _) in cells)
                places.append((text, cells[0][0] + len(cells) / 2, y + 0.5))
    return Picture(image, False, _numerals(places))


def _masked(cell: Cell) -> Cell:
    return ("\0", cell[1]) if cell[0].isdigit() else cell


@lru_cache(maxsize=1024)
def _colour(cell: Cell) -> bytes:
    """All digits look alike, so that a changing number is no drawing."""
    if cell == (" ", ""):
        return b"\0\0\0"
    return zlib.crc32(repr(_masked(cell)).encode()).to_bytes(4, "big")[:3]
