"""A game in which a habit stands between the grader and the program, in any language."""

from collections.abc import Callable, Generator, Iterable
from dataclasses import replace

from grader.play.chance import Draw
from grader.play.endings import Ending
from grader.play.game import Game, Turn
from grader.play.script import Script, Step
from grader.probing.luck import Luck

_MOST_DRAWS_IN_A_TURN = 160

# It yields what to show, is sent what was typed (None at the end of input), and returns last words.
Screens = Generator[str, str | None, str]


class Inner:
    """The reference's own game. A habit may take draws of its own from the same luck."""

    def __init__(self, begin: Callable[[Script], Game], script: Script) -> None:
        self._seed, self._is_ahead = script.seed, False
        self.drawn: list[int] = []  # the sizes of the draws since the last screen
        self.renew(script.draws)
        self._game = begin(replace(script, draws=self._coming(), steps=()))
        self._count_draws()

    @property
    def game(self) -> Game:
        return self._game

    @property
    def text(self) -> str:
        return self._game.last.text

    def send(self, typed: str | None) -> str:
        if typed is None:
            self._game.close_input()
        else:
            self._game.send(typed, draws=self._coming())
        self._count_draws()
        return self.text

    def draw(self, outcomes: int) -> int:
        fraction = self._coming()[0].fraction
        self._used += 1
        self.drawn.append(outcomes)
        return int(fraction * outcomes)

    def draw_ahead(self) -> None:
        """From now on, one more draw is reported than has been used, and none has a known size."""
        self._is_ahead = True
        self.drawn = [0] * (len(self.drawn) + 1)

    def renew(self, tape: tuple[Draw, ...]) -> None:
        self._luck, self._used = Luck(tape, seed=self._seed, length=len(tape)), 0

    def _coming(self) -> tuple[Draw, ...]:
        return self._luck.first(self._used + _MOST_DRAWS_IN_A_TURN)[self._used :]

    def _count_draws(self) -> None:
        self._used += len(self._game.last.draws)
        self.drawn += [0 if self._is_ahead else size for size in self._game.last.draws]


class Disguised(Game):
    def __init__(self, inner: Inner, screens: Screens, script: Script) -> None:
        self._inner, self._screens = inner, screens
        super().__init__(self._never, b"", script)

    @property
    def is_live(self) -> bool:
        return super().is_live and self._inner.game.is_live

    def send(self, text: str | int, *, draws: Iterable[Draw] | None = None) -> Turn:
        step = Step(str(text), None if draws is None else tuple(draws))
        if step.draws is not None:
            self._inner.renew(step.draws)
        return self._step(step, b"")

    def _take_turn(self, typed: str | None, command: bytes) -> Turn:
        try:
            text = self._screens.send(typed)
        except StopIteration as end:
            text, self.ending = end.value, self._inner.game.ending or Ending("exited")
        drawn, self._inner.drawn = tuple(self._inner.drawn), []
        turn = Turn(typed, text, text, drawn, None if self.ending else "line")
        self.turns.append(replace(turn, files=self._inner.game.last.files))
        return self.last

    @staticmethod
    def _never(command: bytes) -> tuple[bytes, dict[str, object]]:
        raise AssertionError("The habit speaks to the program.")
