"""The rules of the guessing game, with no input, output or chance."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import Enum

LOWEST = 1
HIGHEST = 100


class Verdict(Enum):
    OUT_OF_RANGE = "out of range"
    RULED_OUT = "already ruled out"
    TOO_LOW = "too low"
    TOO_HIGH = "too high"
    CORRECT = "correct"


@dataclass(frozen=True)
class State:
    """A game so far. The secret can still be any number from `low` to `high`."""

    secret: int
    low: int = LOWEST
    high: int = HIGHEST
    guesses: int = 0
    won: bool = False


def judge(state: State, guess: int) -> Verdict:
    """What the player must be told about this guess."""
    if guess < LOWEST or guess > HIGHEST:
        return Verdict.OUT_OF_RANGE
    if guess == state.secret:
        return Verdict.CORRECT
    if guess < state.low or guess > state.high:
        return Verdict.RULED_OUT
    return Verdict.TOO_LOW if guess < state.secret else Verdict.TOO_HIGH


def after(state: State, guess: int) -> State:
    """The game after this guess. One that is out of range is not counted."""
    verdict = judge(state, guess)
    if state.won or verdict is Verdict.OUT_OF_RANGE:
        return state
    counted = replace(state, guesses=state.guesses + 1)
    if verdict is Verdict.TOO_LOW:
        return replace(counted, low=guess + 1)
    if verdict is Verdict.TOO_HIGH:
        return replace(counted, high=guess - 1)
    if verdict is Verdict.CORRECT:
        return replace(counted, low=guess, high=guess, won=True)
    return counted


def play(secret: int, guesses: Iterable[int]) -> State:
    """The game after all of these guesses."""
    state = State(secret)
    for guess in guesses:
        state = after(state, guess)
    return state
