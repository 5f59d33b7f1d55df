"""A game, laid out as what was typed and what was shown."""

from collections.abc import Sequence
from dataclasses import dataclass

from grader.marking.result import Evidence
from grader.reports.safe import printable_record
from grader.reports.style import Ink, Style

_LAST_TURNS = 4
_MOST_LINES = 8
_MOST_LINES_WHEN_WRONG = 20
_LONGEST_LINE = 240
_MOST_INPUTS_LISTED = 60


@dataclass(frozen=True)
class Step:
    """One turn, ready to show."""

    number: int  # 0 is the opening
    typed: str | None
    screen: Sequence[str]
    lines: Sequence[str]
    wrong: bool
    picture: str | None
    is_call: bool = False

    @property
    def keys(self) -> str:
        """What was typed, in words if it cannot be seen."""
        if self.typed is None:
            return "(end of input)" if self.number else ""
        return self.typed if self.typed.strip() else "(space)" if self.typed else "(Enter)"


@dataclass(frozen=True)
class Transcript:
    first: Sequence[Step]
    skipped: Sequence[Step]  # the middle of a long game
    last: Sequence[Step]
    ending: str
    given: Sequence[tuple[str, Sequence[str]]] = ()  # what it began with: a label, and lines

    @property
    def steps(self) -> list[Step]:
        return [*self.first, *self.skipped, *self.last]

    @property
    def skipped_summary(self) -> str:
        keys = [_cut(step.keys, 20) for step in self.skipped]
        more = ", ..." if len(keys) > _MOST_INPUTS_LISTED else ""
        return f"{len(keys)} more turns, typing {', '.join(keys[:_MOST_INPUTS_LISTED])}{more}"


def lay_out(evidence: Evidence, *, abridge: bool = True) -> Transcript:
    evidence = printable_record(evidence)
    steps = []
    for number, turn in enumerate(evidence.turns):
        wrong = number == evidence.wrong_turn
        lines = [line.rstrip().expandtabs() for line in turn.text.split("\n")]
        screen = [line for piece in turn.screen for line in piece.split("\n") if line.strip()]
        if abridge:
            most = _MOST_LINES_WHEN_WRONG if wrong else _MOST_LINES
            lines, screen = _abridged(lines, most), _abridged(_side_by_side(screen), most)
        while lines and not lines[-1]:
            lines.pop()
        steps.append(Step(number, turn.typed, screen, lines, wrong, turn.picture, turn.is_call))
    given = []
    for item in evidence.given:
        lines = item.text.expandtabs().splitlines()
        lines = _abridged(lines, _MOST_LINES) if abridge and len(lines) > _MOST_LINES else lines
        named = [f"{item.name}, at the start:", *(f"  {line}" for line in lines or ["(nothing)"])]
        given.append((item.kind, named if item.name else lines))
    focus = len(steps) - 1 if evidence.wrong_turn is None else evidence.wrong_turn
    resume = focus + 1 - _LAST_TURNS
    if not abridge or resume < 4:  # leaving out a turn or two saves nothing
        return Transcript(steps, (), (), evidence.ending, given)
    return Transcript(steps[:1], steps[1:resume], steps[resume:], evidence.ending, given)


def _side_by_side(pieces: list[str]) -> list[str]:
    """A window's short labels, such as the numbers along a bar, share a line."""
    lines: list[str] = []
    joining = False
    for piece in pieces:
        short = len(piece) <= 4
        if short and joining:
            lines[-1] += f"  {piece}"
        else:
            lines.append(piece)
        joining = short
    return lines


def _abridged(lines: list[str], most: int) -> list[str]:
    lines = [_cut(line, _LONGEST_LINE) for line in lines if line]
    if len(lines) <= most + 1:
        return lines
    head = most // 2 - 1
    return [*lines[:head], f"[{len(lines) - most + 1} lines left out]", *lines[-(most // 2) :]]


def _cut(text: str, longest: int) -> str:
    return text if len(text) <= longest else f"{text[: longest - 6]} [...]"


def render_transcript(evidence: Evidence, *, abridge: bool = False, colour: bool = False) -> str:
    """One game as text, ending in a newline."""
    lines = transcript_lines(lay_out(evidence, abridge=abridge), Style(colour=colour))
    return "".join(f"{line}\n" for line in lines)


def transcript_lines(transcript: Transcript, style: Style) -> list[str]:
    def row(label: str, text: str, ink: Ink | None = None) -> str:
        gutter = style.paint(f"{label:>9}", ink or "dim") if label else " " * 9
        return f"{gutter} {style.paint('|', 'dim')} {style.paint(text, ink)}".rstrip()

    def rows(step: Step) -> list[str]:
        typed = [row("call" if step.is_call else "typed", step.keys, "cyan")] if step.keys else []
        shown = [("" if at else "window", line) for at, line in enumerate(step.screen)]
        shown += [
            ("printed" if step.screen and not at else "", line)
            for at, line in enumerate(step.lines)
        ]
        if not step.wrong:
            return typed + [row(label, line) for label, line in shown]
        shown = shown or [("", "(nothing was shown)")]
        return typed + [
            row(f"{label or ('' if at else 'here')} >", line, "red")
            for at, (label, line) in enumerate(shown)
        ]

    lines = [
        row("" if at else label, line, "cyan")
        for label, given in transcript.given
        for at, line in enumerate(given)
    ]
    lines += [line for step in transcript.first for line in rows(step)]
    if transcript.skipped:
        lines.append(row("", f"[{transcript.skipped_summary}]", "dim"))
    lines += [line for step in transcript.last for line in rows(step)]
    for at, line in enumerate(transcript.ending.splitlines()):
        lines.append(row("" if at else "stopped", line, "red"))
    return lines or [row("", "(nothing was shown)")]
