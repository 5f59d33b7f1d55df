"""The public API: all that an assignment's checks may import."""

from grader.marking.checks import Failed, Finding, Unsure, check
from grader.marking.shrinking import shrink
from grader.marking.submission import Source, Submission
from grader.play.chance import Draw
from grader.play.game import Game, Turn
from grader.reading.numbers import mask_numbers, numbers_in
from grader.reading.vocabulary import Vocabulary

__all__ = [
    "Draw",
    "Failed",
    "Finding",
    "Game",
    "Source",
    "Submission",
    "Turn",
    "Unsure",
    "Vocabulary",
    "check",
    "mask_numbers",
    "numbers_in",
    "shrink",
]
