"""Turns whatever was handed in into a private folder of ordinary files."""

from grader.intake.handin import HandIn, open_handin
from grader.intake.text import decode_text

__all__ = ["HandIn", "decode_text", "open_handin"]
