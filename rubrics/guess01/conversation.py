"""Plays moves, and gets past everything else that a program asks."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from grader import Submission, Turn, Vocabulary, mask_numbers, numbers_in
from rubrics.guess01.features import Reply

NAME = "Sam"
_YES_OR_NO = re.compile(
    r"\b(y|yes|s|si|o|oui|j|ja)\W{0,3}(?:/|or|\bo\b|ou|oder)\W{0,3}(n|no|non|nein)\b", re.IGNORECASE
)
_LETTER_KEY = re.compile(r"(?m)(?:^\s*|(?<!\w)[(\['])([A-Za-z])[)\]']")
_MOST_ASIDES = 4


@dataclass(frozen=True)
class Manner:
    """What has to be typed besides moves."""

    before: tuple[str, ...] = ()  # before the first move
    between: tuple[str, ...] = ()  # after each move
    reads_prompts: bool = True  # whether pauses and questions are told by their words


# Tried in order, until the score can be seen to follow the moves.
MANNERS = (
    Manner(),
    Manner(reads_prompts=False),
    *(Manner(before) for before in (("1",), ("",), (NAME,), ("y",), ("start",), ("2",))),
    *(Manner(before) for before in (("1", "1"), (NAME, ""), (NAME, "1"), (NAME, "y"))),
    Manner(("0", "0", "0")),  # moves that only fill the history, and are not scored
    *(Manner(between=(answer,)) for answer in ("", "y", "1")),
    *(Manner((answer,), (answer,)) for answer in ("", "y", "1")),
)


def prompt_of(turn: Turn) -> str:
    return "".join(turn.lines[-1:])


def offered_letters(turn: Turn) -> list[str]:
    """The keys of a menu such as "(e)asy, (h)ard" or "a) Easy"."""
    return list(dict.fromkeys(_LETTER_KEY.findall("\n".join(turn.lines[-5:]))))[:4]


class Match:
    """One game, as moves and the replies to them."""

    def __init__(self, submission: Submission, words: Vocabulary, manner: Manner, seed: int):
        self.seed = seed
        self.game = submission.start(seed=seed)
        self.moves: list[int] = []
        self.replies: list[Reply] = []
        self.turns: list[int] = []  # the turn in which each move was typed
        self._words = words
        self._manner = manner
        self._questions_each_move: set[str] = set()
        self._skip_asides()
        self._type_all(manner.before)
        self.opening = self.shown_since(0)

    @property
    def hung(self) -> bool:
        return self.game.ending is not None and self.game.ending.how in ("hung", "flooded")

    def play(self, move: int) -> Reply:
        self.turns.append(len(self.game.turns))
        self.game.send(move)
        self.moves.append(move)
        self._skip_asides()
        self._type_all(self._manner.between)
        self.replies.append(self.shown_since(self.turns[-1]))
        return self.replies[-1]

    def play_all(self, moves: Iterable[int]) -> "Match":
        """As many of the moves as the game lasts for."""
        for move in moves:
            if self.game.running:
                self.play(move)
        return self

    def leave(self, quit_input: int | str) -> Reply:
        """Ask to leave, confirming it if asked to."""
        first = len(self.game.turns)
        self.game.send(quit_input)
        for _ in range(_MOST_ASIDES):
            prompt = prompt_of(self.game.last)
            offered = _YES_OR_NO.search(prompt)
            if not self.game.running or not (offered or self._is_pause(prompt)):
                break
            confirms = not self._words.says("not_a_result", prompt)  # as "play again?" does not
            self.game.send(offered[1 if confirms else 2] if offered else "")
        return self.shown_since(first)

    def shown_since(self, turn: int) -> Reply:
        shown = ("\n".join((*each.screen, each.text)) for each in self.game.turns[turn:])
        return Reply("\n".join(shown))

    def _type_all(self, answers: tuple[str, ...]) -> None:
        for answer in answers:
            if self.game.running:
                self.game.send(answer)
                self._skip_asides()

    def _skip_asides(self) -> None:
        for _ in range(_MOST_ASIDES if self._manner.reads_prompts else 0):
            answer = self._answer_to(self.game.last) if self.game.running else None
            if answer is None:
                return
            self.game.send(answer)

    def _is_pause(self, prompt: str) -> bool:
        return self._words.says("pause", prompt) and not {0, 1} <= set(numbers_in(prompt))

    def _answer_to(self, turn: Turn) -> str | None:
        """What gets past this prompt, or None if it may be asking for a move."""
        prompt = prompt_of(turn)
        if self._is_pause(prompt):
            return ""
        if offered := _YES_OR_NO.search(prompt):
            # A question that first comes late in a game is about a new one, so it is left.
            if len(self.moves) <= 1:
                self._questions_each_move.add(mask_numbers(prompt))
            if mask_numbers(prompt) not in self._questions_each_move:
                return None
            return offered[2 if self._words.says("asks_to_stop", prompt) else 1]
        if self.moves:
            return None
        if self._words.says("asks_stage", prompt):
            stages = [abs(n) for n in numbers_in("\n".join(turn.lines[-6:])) if 2 <= abs(n) <= 4]
            if stages and set(numbers_in(prompt)) - {-1} != {0, 1}:
                return str(max(stages))
        asks_name = self._words.says("asks_name", prompt) and not numbers_in(prompt)
        return NAME if asks_name else None
