"""The public API: all that an assignment's checks may import."""

import grader.platforms  # noqa: F401
from grader.marking.checks import Failed, Finding, Unsure, check
from grader.marking.shrinking import shrink
from grader.marking.submission import Source, Submission
from grader.play.chance import Draw
from grader.play.game import Game, Turn
from grader.play.setup import Setup
from grader.probing.chance import Chance
from grader.probing.classes import Classes, expect_classes, expect_extra_message
from grader.probing.closings import expect_no_wrong_winner
from grader.probing.dialogue import Dialogue
from grader.probing.dials import Dial, Dials
from grader.probing.die import Die
from grader.probing.ending import expect_ending
from grader.probing.luck import Luck
from grader.probing.reply import Reply, Typed
from grader.probing.results import Results
from grader.probing.round import Round
from grader.probing.rounds import Rounds
from grader.probing.tally import Tally
from grader.probing.totals import RunningTotal
from grader.probing.tracking import expect_number, track
from grader.reading.clauses import words_in
from grader.reading.numbers import mask_numbers, numbers_in
from grader.reading.vocabulary import Vocabulary

__all__ = [
    "Chance",
    "Classes",
    "Dial",
    "Dialogue",
    "Dials",
    "Die",
    "Draw",
    "Failed",
    "Finding",
    "Game",
    "Luck",
    "Reply",
    "Results",
    "Round",
    "Rounds",
    "RunningTotal",
    "Setup",
    "Source",
    "Submission",
    "Tally",
    "Turn",
    "Typed",
    "Unsure",
    "Vocabulary",
    "check",
    "expect_classes",
    "expect_ending",
    "expect_extra_message",
    "expect_no_wrong_winner",
    "expect_number",
    "mask_numbers",
    "numbers_in",
    "shrink",
    "track",
    "words_in",
]
