"""What the reference does in a check's games: played here, or read from a kit."""

import random
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from pydantic import TypeAdapter, ValidationError

from grader.checks.compare.generating import Dice, Lines, generated
from grader.checks.compare.plan import Plan
from grader.errors import GraderError, HandInError
from grader.languages import LANGUAGES
from grader.languages.base import BuildFailure
from grader.marking.assignment import Assignment
from grader.marking.result import Record
from grader.marking.workshop import accepted_projects, open_workshop
from grader.play.chance import Draw
from grader.play.game import Game
from grader.play.program import CannotPlay, Program
from grader.play.script import Script, Step
from grader.sandbox import Sandbox

RECORDED = "recorded.json"
_ENOUGH_FOR_CONTRAST = 12
_MOST_TAPES_TRIED = 40


class Reply(Record):
    text: str
    draws: int  # how many random draws the turn made
    waiting: bool


class Case(Record):
    """One game of the reference's. `replies[0]` is its opening; `replies[i]` answers input i."""

    offered: Lines  # the reference may have ended before it read them all
    seed: int
    tape: tuple[Draw, ...]
    replies: tuple[Reply, ...]
    generated: bool = False

    @property
    def inputs(self) -> Lines:
        return self.offered[: len(self.replies) - 1]

    def history(self, index: int) -> object:
        """All that reply number `index` can depend on."""
        return self.inputs[:index], self.tape[: sum(r.draws for r in self.replies[: index + 1])]


class Recording(Record):
    cases: tuple[Case, ...]
    probes: tuple[Case, ...]  # games near those, which show what varies; students never play them


class ReferenceBroke(GraderError):
    pass


@dataclass(frozen=True)
class Reference:
    program: Program
    name: str

    def play(self, plan: Plan, inputs: Lines, seed: int) -> Case:
        """Plays until each draw is chosen among the right number of outcomes.

        Only such a tape means the same to a program that scales and to one that takes remainders.
        """
        tape: tuple[Draw, ...] = ()
        for _ in range(_MOST_TAPES_TRIED):
            played, game = tape, self._start(Script(seed, tape, tuple(map(Step, inputs))))
            sizes = self._outcomes(plan, [size for turn in game.turns for size in turn.draws])
            fractions = random.Random(seed)
            tape = tuple(Draw(int(fractions.random() * size), size) for size in sizes)
            if played[: len(tape)] == tape:
                break
        if game.accident:
            what = game.accident.replace("Your program", "it")
            raise ReferenceBroke(f"{self.name} fails on the inputs {list(inputs)}: {what}")
        replies = tuple(
            Reply(text="\n".join((*t.screen, t.text)), draws=len(t.draws), waiting=bool(t.wants))
            for t in game.turns
        )
        return Case(offered=inputs, seed=seed, tape=played[: len(tape)], replies=replies)

    def record(self, plan: Plan, seed: int) -> Recording:
        seeds = Dice(f"{seed}:{plan.key}")
        listed, made = [tuple(inputs) for inputs in plan.inputs], generated(plan, seed)
        cases = [
            self.play(plan, inputs, seeds.below(10**6)).model_copy(
                update={"generated": position >= len(listed)}
            )
            for position, inputs in enumerate(listed + made or [()])
        ]
        # With chance, the same inputs make many games.
        with_chance = [case.offered for case in cases if case.tape]
        for turn in range(plan.games - len(cases) if with_chance else 0):
            inputs = with_chance[turn % len(with_chance)]
            cases.append(self.play(plan, inputs, seeds.below(10**6)))
        return Recording(cases=tuple(cases), probes=tuple(self._probes(plan, cases)))

    def _probes(self, plan: Plan, cases: Sequence[Case]) -> Iterator[Case]:
        if len(cases) >= _ENOUGH_FOR_CONTRAST:
            return
        for case in (*cases[:1], *cases[1:][-1:]):
            for position, typed in enumerate(case.inputs[:4]):
                for other in _near(typed):
                    inputs = (*case.offered[:position], other, *case.offered[position + 1 :])
                    try:
                        yield self.play(plan, inputs, case.seed)
                    except ReferenceBroke:
                        break  # such inputs are outside what the assignment promises

    def _start(self, script: Script) -> Game:
        try:
            return self.program.start(script)
        except CannotPlay as reason:
            raise GraderError(f"{self.name} cannot be played. {reason}") from reason

    def _outcomes(self, plan: Plan, reported: list[int]) -> list[int]:
        if 0 in reported and not plan.outcomes:
            raise GraderError(
                f"{self.name} draws a random number whose range cannot be seen from outside. "
                "Say how many outcomes it has, under `with`: for a die, `outcomes: 6`."
            )
        return [
            min(size or plan.outcomes[position % len(plan.outcomes)], 2**31)
            for position, size in enumerate(reported)
        ]


def _near(typed: str) -> list[str]:
    """Other inputs of the same shape."""
    wholes = list(re.finditer(r"(?<![.0-9])[0-9]{1,9}", typed))[:3]
    return [
        f"{typed[: whole.start()]}{other}{typed[whole.end() :]}"
        for whole in wholes
        for n in [int(whole[0])]
        for other in dict.fromkeys((n + 1, n // 3, 2 * n + 7, n + 16, abs(n - 1), 10 * n + 43))
    ] or [f"{typed}x", f"ab {typed}"]


def reference_folder(assignment: Assignment) -> Path | None:
    """Python's reference, whose draws say their ranges; else the handout's; else the first."""
    references = assignment.course.references(assignment.name)
    preferred = ("python", assignment.rubric.language, *references)
    return next((references[name] for name in preferred if name in references), None)


@contextmanager
def open_reference(assignment: Assignment, sandbox: Sandbox) -> Iterator[Reference]:
    if (folder := reference_folder(assignment)) is None:
        raise GraderError(
            f"There is nothing to compare with. Put a solution in "
            f"reference/{assignment.name}/<language>/."
        )
    name = f"reference/{assignment.name}/{folder.name}"
    with open_workshop(sandbox) as workshop:
        try:
            handin = workshop.unpack(folder)
            program, _ = workshop.build(handin, accepted_projects(handin, list(LANGUAGES))[0])
        except (BuildFailure, HandInError) as failure:
            raise GraderError(f"{name} cannot be built. Run `grader verify`.") from failure
        yield Reference(program, name)


_remembered: dict[object, Recording] = {}


def recording_of(assignment: Assignment, plan: Plan, seed: int, sandbox: Sandbox) -> Recording:
    """Played once for a whole class, and again only if the reference changes."""
    folder = reference_folder(assignment)
    files = sorted(folder.rglob("*")) if folder else []
    key = plan.key, seed, tuple((path, path.read_bytes()) for path in files if path.is_file())
    if key not in _remembered:
        with open_reference(assignment, sandbox) as reference:
            _remembered[key] = reference.record(plan, seed)
    return _remembered[key]


_RECORDINGS = TypeAdapter(dict[str, Recording])


def read_recordings(assignment: Assignment) -> dict[str, Recording] | None:
    """A kit's games, by the key of their plan. An instructor's course has none."""
    path = assignment.course.rubric_folder(assignment.name) / RECORDED
    try:
        return _RECORDINGS.validate_json(path.read_bytes()) if path.is_file() else None
    except ValidationError as error:
        raise GraderError(f"{path} is damaged. Get a fresh copy of the kit.") from error


def dump_recordings(recordings: dict[str, Recording]) -> bytes:
    return _RECORDINGS.dump_json(recordings)
