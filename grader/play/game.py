"""One run of a program, as a list of turns."""

import base64
import copy
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Literal

from grader.play import protocol
from grader.play.chance import Draw
from grader.play.endings import Ending
from grader.play.folder import Written
from grader.play.output import Cell, coloured_cells, decode_output, plain_text
from grader.play.protocol import Event
from grader.play.script import Script, Step

Exchange = Callable[[bytes], tuple[bytes, Event]]

NO_ENTER = "␄"  # ends a text that is sent as Ctrl-D sends it, with no line break


@dataclass(frozen=True)
class Turn:
    """What was typed, and all that the program showed until it next needed input or ended."""

    typed: str | None  # None for the opening, and for the end of input
    text: str  # console output and dialogs' messages, as plain text
    styled: str = ""  # the same, with its colour codes
    draws: tuple[int, ...] = ()  # for each random draw, its number of outcomes (0 if unknown)
    wants: Literal["line", "key", "choice"] | None = None  # None once the program has ended
    options: tuple[str, ...] = ()  # a dialog's buttons, when it wants a choice
    screen: tuple[str, ...] = ()  # the text that can be seen in a sketch's window
    pictures: Mapping[str, bytes] = field(default_factory=dict)  # a sketch's window, as PNG
    frames: int | None = None  # how many frames a sketch finished; None for other programs
    in_window: bool = False  # whether the next input goes to a sketch's window, key by key
    places: tuple[tuple[str, int, int], ...] = ()  # with pictures: each text, and its middle
    files: Mapping[str, Written] = field(default_factory=dict)  # all that it has written so far

    @property
    def lines(self) -> list[str]:
        """The window's text, then the console's, without blank lines or outer spaces."""
        pieces = "\n".join((*self.screen, self.text)).split("\n")
        return [line for piece in pieces if (line := piece.strip())]

    @property
    def cells(self) -> list[list[Cell]]:
        """The rows of all that text, as pairs of a character and its colour codes."""
        return coloured_cells("\n".join((*self.screen, self.styled or self.text)))


class Game:
    """Get one from `Submission.start`. It stays readable after the next game has started."""

    def __init__(self, exchange: Exchange, opening: bytes, script: Script) -> None:
        self._exchange: Exchange | None = exchange
        self._start = script
        self._steps: list[Step] = []
        self.turns: list[Turn] = []
        self.ending: Ending | None = None  # None if it was still waiting for input
        self.doubt = ""  # why this game may not be fair. One that has a doubt can fail nobody.
        self.played_by: object = None  # the Program
        self._take_turn(None, opening)

    @property
    def running(self) -> bool:
        """Whether the program was waiting for input after the last turn."""
        return self.ending is None

    @property
    def accident(self) -> str | None:
        """The crash or endless loop that ended the game, explained for a beginner."""
        return self.ending.explanation if self.ending and self.ending.is_accident else None

    @property
    def hung(self) -> bool:
        """Whether it ended in an endless loop."""
        return self.ending is not None and self.ending.how in ("hung", "flooded")

    @property
    def is_live(self) -> bool:
        """Whether it can be played on, which it cannot once a later game has started."""
        return self._exchange is not None and self.running

    @property
    def last(self) -> Turn:
        return self.turns[-1]

    def send(self, text: str | int, *, draws: Iterable[Draw] | None = None) -> Turn:
        """Type `text`, and Enter unless single keys are read. `draws` replace those to come."""
        typed = str(text)
        step = Step(typed, None if draws is None else tuple(draws))
        keys = (typed or "\r") if self.last.wants == "key" else typed + "\n"
        if typed.endswith(NO_ENTER) and typed != NO_ENTER:
            keys = typed.removesuffix(NO_ENTER)
        return self._step(step, protocol.type_command(keys, step.draws))

    def close_input(self) -> Turn:
        """End the input, as Ctrl-D does."""
        return self._step(Step(None), protocol.END_OF_INPUT)

    def script(self, turns: int | None = None) -> Script:
        """What plays this game again, up to and including turn number `turns`."""
        drawn = sum(len(turn.draws) for turn in self.turns)
        cut_short = self.ending is not None and self.ending.how != "exited"
        tape = self._start.draws if cut_short else self._start.draws[:drawn]
        return replace(self._start, draws=tape, steps=tuple(self._steps[:turns]))

    def until(self, turn: int, doubt: str = "") -> "Game":
        """A copy, to read only, of the game as it stood after that turn."""
        earlier = copy.copy(self)
        earlier.turns, earlier._steps = self.turns[: turn + 1], self._steps[:turn]
        earlier.ending = self.ending if turn == len(self.turns) - 1 else None
        earlier._exchange, earlier.doubt = None, doubt
        return earlier

    def detach(self) -> None:
        self._exchange = None

    def _step(self, step: Step, command: bytes) -> Turn:
        if self.ending is not None:
            raise RuntimeError("This game has ended. Test `game.running` before sending.")
        self._steps.append(step)
        return self._take_turn(step.text, command)

    def _take_turn(self, typed: str | None, command: bytes) -> Turn:
        if self._exchange is None:
            raise RuntimeError("This game was left when a later one started.")
        output, event = self._exchange(command)
        if event["event"] == "end":
            self.ending = Ending(
                event["how"],
                event.get("status", 0) % 256,
                event.get("signal", 0),
                plain_text(event.get("error", "")),
                plain_text(event.get("where", "")),
            )
        styled = decode_output(output)
        turn = Turn(
            typed,
            plain_text(styled),
            styled,
            tuple(event.get("draws", ())),
            event.get("wants"),
            tuple(event.get("options", ())),
            tuple(map(plain_text, event.get("screen", ()))),
            {name: base64.b64decode(png) for name, png in event.get("pictures", {}).items()},
            event.get("frames"),
            event.get("in_window", False),
            tuple((text, x, y) for text, x, y in event.get("places", ())),
            files=event.get("files", {}),
        )
        self.turns.append(turn)
        return turn
