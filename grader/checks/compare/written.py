"""What is recorded of a file that a program wrote: enough to compare, and little enough to ship."""

import hashlib
import io
import re
import warnings
from functools import lru_cache

from grader.marking.result import Record
from grader.play.folder import Written

_LONGEST_TEXT = 1_000_000
_HEAD_BYTES = 64
_MOST_PIXELS = 25_000_000
_PICTURES = {b"\x89PNG": "PNG", b"GIF8": "GIF", b"\xff\xd8\xff": "JPEG"}


class FileRecord(Record):
    name: str
    size: int
    digest: str
    text: str | None = None  # None for a binary file
    head: str = ""  # a binary file's first bytes, in hexadecimal
    pixels: str = ""  # a digest of a compressed picture, whose bytes may differ by the library
    is_as_given: bool = False


@lru_cache(maxsize=64)
def record_of(name: str, file: Written) -> FileRecord:
    data = file.data or b""
    text = _text(data) if file.data is not None and file.size <= _LONGEST_TEXT else None
    return FileRecord(
        name=name,
        size=file.size,
        digest=file.digest,
        text=text,
        head=data[:_HEAD_BYTES].hex() if text is None else "",
        pixels=_pixels(data),
        is_as_given=file.is_as_given,
    )


def _text(data: bytes) -> str | None:
    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return None
    return None if re.search(r"[\x00-\x08\x0e-\x1a]", text) else text


def _pixels(data: bytes) -> str:
    if not (formats := [name for mark, name in _PICTURES.items() if data.startswith(mark)]):
        return ""
    from PIL import Image

    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            picture = Image.open(io.BytesIO(data), formats=formats)
            if picture.width * picture.height > _MOST_PIXELS:
                return ""
            digest = hashlib.sha256(picture.convert("RGBA").tobytes()).hexdigest()[:32]
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError):
        return ""
    return f"{picture.width} by {picture.height} pixels {digest}"
