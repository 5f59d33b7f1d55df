"""Every check that rubric.yaml names. Each criterion has a module of its own."""

# ruff: noqa: F401
from rubrics.guessing_game.counting import counts_consistently, reports_the_number_of_guesses
from rubrics.guessing_game.cue import shows_the_range_that_is_left
from rubrics.guessing_game.grammar import uses_singular_and_plural
from rubrics.guessing_game.hints import hints_stay_right, says_higher_or_lower
from rubrics.guessing_game.objections import (
    flags_a_guess_already_too_high,
    flags_a_guess_already_too_low,
    follows_the_chosen_reading,
    leaves_fair_guesses_alone,
    remembers_every_hint,
)
from rubrics.guessing_game.out_of_range import rejects_guesses_above_100, rejects_guesses_below_1
from rubrics.guessing_game.secret import picks_a_secret_from_1_to_100, shows_an_ordinary_game
from rubrics.guessing_game.settings import Settings
from rubrics.guessing_game.winning import announces_the_win, stops_after_the_win
