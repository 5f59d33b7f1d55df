"""Ways to see a reply as a picture, so that one judge serves pixels and characters alike."""

import io
import re
import zlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from PIL import Image, ImageChops, ImageFilter

from rubrics.guessing_game.clauses import LETTERS, is_word
from rubrics.guessing_game.table import Reply

_VISIBLE_DIFFERENCE = 12  # of 255, in any one colour channel
_SHORTEST_BAR = 10
_GRID = (512, 128)
_COLOUR = re.compile(r"\x1b\[([0-9;]*)m")
_OTHER_CODES = re.compile(r"\x1b\[[0-?]*[ -/]*[@-ln-~]|[\r\ufe0f]")

Cell = tuple[str, str]  # a character and its colour codes


@dataclass(frozen=True)
class View:
    draw: Callable[[Reply], Image.Image]
    has_text: bool  # so a change may be no more than a different number


class Mask:
    """The places where two pictures differ."""

    def __init__(self, image: Image.Image) -> None:
        self._image = image
        self.size = image.histogram()[-1]
        self.box = image.getbbox()

    @classmethod
    def between(cls, first: Image.Image, second: Image.Image) -> "Mask":
        if first.size != second.size:
            second = second.resize(first.size)
        red, green, blue = ImageChops.difference(first, second).split()
        largest = ImageChops.lighter(ImageChops.lighter(red, green), blue)
        return cls(_above(largest, _VISIBLE_DIFFERENCE))

    def __and__(self, other: "Mask") -> "Mask":
        return Mask(ImageChops.darker(self._image, other._image))

    def __or__(self, other: "Mask") -> "Mask":
        return Mask(ImageChops.lighter(self._image, other._image))

    def blurred(self) -> "Mask":
        """Coarse enough that two digits drawn at one place cover each other."""
        return Mask(_above(self._image.reduce(6), 0))

    @property
    def span(self) -> int:
        left, top, right, bottom = self.box or (0, 0, 0, 0)
        return right - left + bottom - top


def _above(image: Image.Image, level: int) -> Image.Image:
    return image.point([0] * (level + 1) + [255] * (255 - level))


def _window(name: str) -> Callable[[Reply], Image.Image]:
    def draw(reply: Reply) -> Image.Image:
        png = next((turn.pictures[name] for turn in reply.turns if name in turn.pictures), None)
        return Image.open(io.BytesIO(png)).convert("RGB") if png else Image.new("RGB", (1, 1))

    return draw


def _outlines(name: str) -> Callable[[Reply], Image.Image]:
    def draw(reply: Reply) -> Image.Image:
        edges = _window(name)(reply).filter(ImageFilter.FIND_EDGES).convert("L")
        return _above(edges, _VISIBLE_DIFFERENCE).convert("RGB")

    return draw


def _rows(reply: Reply) -> Iterator[list[Cell]]:
    for turn in reply.turns:
        text = _OTHER_CODES.sub("", turn.styled) if _COLOUR.search(turn.styled) else turn.text
        style = ""
        for line in "\n".join((*turn.screen, text)).expandtabs().split("\n"):
            row: list[Cell] = []
            for place, piece in enumerate(_COLOUR.split(line)):
                if place % 2 == 0:
                    row += [("0" if c.isdigit() else c, style) for c in piece]
                elif not piece.strip("0"):
                    style = ""
                else:
                    # Only the last code of each kind counts: text colour, background, weight.
                    kind = piece[0] if len(piece) > 1 else "-"
                    kind = {"9": "3", "1": "4"}.get(kind, kind) if piece[1:2] != ";" else "3"
                    kept = [code for code in style.split() if code[0] != kind]
                    style = " ".join(sorted([*kept, f"{kind}:{piece}"]))
            yield row


def _without_prose(row: list[Cell]) -> list[Cell]:
    text = "".join(character for character, _ in row)
    words = [m.span() for m in LETTERS.finditer(text) if len(m[0]) > 1 and is_word(m[0])]
    if not words:
        return row if text.strip("0 ") or len(text) > _SHORTEST_BAR else []
    edges = [0, *(edge for word in words for edge in word), len(row)]
    longest = max((row[a:b] for a, b in zip(edges[::2], edges[1::2], strict=True)), key=len)
    return longest if len(longest) >= _SHORTEST_BAR else []


def _characters(keep: Callable[[list[Cell]], list[Cell]]) -> Callable[[Reply], Image.Image]:
    def draw(reply: Reply) -> Image.Image:
        width, height = _GRID
        rows = [kept for row in _rows(reply) if (kept := keep(row))][-height:]
        data = b"".join(b"".join(map(_colour, row[:width])).ljust(3 * width, b"\0") for row in rows)
        return Image.frombytes("RGB", _GRID, data.ljust(3 * width * height, b"\0"))

    return draw


def _colour(cell: Cell) -> bytes:
    return (
        b"\0\0\0" if cell == (" ", "") else zlib.crc32(repr(cell).encode()).to_bytes(4, "big")[:3]
    )


@dataclass(frozen=True)
class Window:
    shapes: View
    whole: View  # for a cue made of text, such as a grid of numerals
    outlines: View  # for a cue whose colours change as the range narrows

    @classmethod
    def of(cls, shapes: str, whole: str) -> "Window":
        return cls(
            View(_window(shapes), has_text=False),
            View(_window(whole), has_text=True),
            View(_outlines(shapes), has_text=False),
        )


SHOWN = Window.of("shown_shapes", "shown")
BUFFER = Window.of("shapes", "buffer")  # the frame that is being drawn while a dialog waits
DRAWN_CHARACTERS = View(_characters(_without_prose), has_text=False)
ALL_CHARACTERS = View(_characters(list), has_text=False)
