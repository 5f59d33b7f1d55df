"""Plays the reference program through a check's games."""

import random
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from grader.checks.compare.attempts import asking_for, luck_of
from grader.checks.compare.cases import Case, Recording, Reply
from grader.checks.compare.generating import Dice, generated
from grader.checks.compare.listed import split
from grader.checks.compare.own_menu import OwnMenu
from grader.checks.compare.plan import DO, Lines, Plan
from grader.checks.compare.written import record_of
from grader.errors import GraderError
from grader.marking.checks import Objection
from grader.marking.rubric import Rubric
from grader.marking.submission import Source, Submission
from grader.play.chance import Draw
from grader.play.endings import Ending
from grader.play.game import NO_ENTER, Game, Turn
from grader.play.program import CannotPlay
from grader.play.setup import NO_SETUP, Setup
from grader.probing.dialogue import Dialogue
from grader.probing.reply import Typed
from grader.reading.actions import Actions
from grader.reading.vocabulary import Vocabulary

_ENOUGH_FOR_CONTRAST = 12
_MOST_TAPES_TRIED = 40
_MOST_VALUES_LEFT_OUT = 60
_MORE_LINES = 30  # a program that takes this many more is taken to read until its input ends
_MOST_UNTERMINATED = 12


class ReferenceBroke(GraderError):
    pass


class Reference:
    def __init__(self, name: str, program: Submission, source: Source, rubric: Rubric) -> None:
        self._name, self._program = name, program
        self._words = Vocabulary(rubric.vocabulary, "\n".join(source.literals))
        self._dialogue = Dialogue(
            program, self._words, Actions(rubric.actions, self._words), source
        )

    def record(self, plan: Plan, seed: int) -> Recording:
        seeds = Dice(f"{seed}:{plan.key}")
        listed, made = [tuple(inputs) for inputs in plan.inputs], generated(plan, seed)
        cases = [
            self._play(plan, inputs, seeds.below(10**6), setup, may_raise=True).model_copy(
                update={"generated": position >= len(listed)}
            )
            for position, (setup, inputs) in enumerate(map(split, listed + made or [()]))
        ]
        # With chance, the same inputs make many games.
        with_chance = [case for case in cases if case.tape]
        for turn in range(plan.games - len(cases) if with_chance else 0):
            like = with_chance[turn % len(with_chance)]
            cases.append(
                self._play(plan, like.offered, seeds.below(10**6), like.setup, may_raise=True)
            )
        menu = OwnMenu(self._words, cases)
        if not menu.is_shown:
            cases = self._to_the_end(plan, cases) or cases
        probes = tuple(p.model_copy(update={"files": ()}) for p in self._probes(plan, cases))
        cases = list(self._with_ignored_values(plan, list(map(menu.named, cases))))
        pairs = list(self._without_last_line_break(plan, cases))
        return Recording(
            cases=(*cases, *_unterminated(pairs)),
            probes=probes,
            unbroken=_unbroken(pairs),
            actions=menu.actions,
        )

    def play_like(self, plan: Plan, case: Case, inputs: Lines) -> Case:
        """Other inputs, with that game's seed and in its way."""
        other = self._play(plan, inputs, case.seed, case.setup, case.closed)
        if case.has_actions:
            (other,) = self._with_ignored_values(plan, [OwnMenu(self._words, [case]).named(other)])
        return other

    def _play(
        self,
        plan: Plan,
        inputs: Lines,
        seed: int,
        setup: Setup = NO_SETUP,
        close: bool = False,
        may_raise: bool = False,
    ) -> Case:
        """Plays until each draw is chosen among the right number of outcomes.

        Only such a tape means the same to a program that scales and to one that takes remainders.
        """
        tape: tuple[Draw, ...] = ()
        for _ in range(_MOST_TAPES_TRIED):
            played, (game, replies) = tape, self._run(inputs, seed, tape, setup, close)
            sizes = self._outcomes(plan, [size for turn in game.turns for size in turn.draws])
            fractions = random.Random(seed)
            tape = tuple(Draw(int(fractions.random() * size), size) for size in sizes)
            if played[: len(tape)] == tape:
                break
        closed = len(game.turns) > 1 and game.last.typed is None
        ending, broke = game.ending or Ending("exited"), ""
        if game.accident or (closed and ending.status):
            what = (game.accident or "it gives up").replace("Your program", "it")
            given = f" with the arguments {setup.command}" * bool(setup.args)
            broke = f"{self._name} fails on the inputs {_shown(inputs)}{given}: {what}"
            if not (may_raise and ending.exception):
                raise ReferenceBroke(broke)
        return Case(
            offered=inputs,
            seed=seed,
            tape=played[: len(tape)],
            replies=tuple(replies),
            closed=closed,
            setup=setup,
            status=1 if ending.exception else ending.status,
            raised=ending.exception,
            broke=broke,
            files=tuple(record_of(name, file) for name, file in game.last.files.items()),
        )

    def _run(
        self, inputs: Lines, seed: int, tape: Sequence[Draw], setup: Setup, close: bool
    ) -> tuple[Game, list[Reply]]:
        try:
            if any(line.startswith(DO) for line in inputs):
                return self._run_actions(inputs, seed, tape, setup)
            game = self._program.play(inputs, draws=tape, seed=seed, setup=setup)
            if close and game.running:
                game.close_input()
        except CannotPlay as reason:
            raise GraderError(f"{self._name} cannot be played. {reason}") from reason
        return game, [_reply([turn], bool(turn.wants)) for turn in game.turns]

    def _run_actions(
        self, inputs: Lines, seed: int, tape: Sequence[Draw], setup: Setup
    ) -> tuple[Game, list[Reply]]:
        moves = [line.removeprefix(DO) if line.startswith(DO) else Typed(line) for line in inputs]
        try:
            last = self._dialogue.play(luck=luck_of(tape, seed, setup))
            for move in moves:
                last = (last if isinstance(move, str) else asking_for(move.text, last)).then(move)
        except Objection as reason:
            raise ReferenceBroke(
                f"{self._name} cannot be taken through {_shown(inputs)}. Its menu has to show a "
                f"key for each action, beside one of the action's words. {reason}"
            ) from reason
        return last.game, [
            _reply(reply.turns, not reply.ended).model_copy(
                update={
                    "action": move if isinstance(move, str) else "",
                    "at_menu": self._dialogue.keys_at(reply) is not None,
                }
            )
            for reply, move in zip(last.history, ["", *moves], strict=False)
        ]

    def _to_the_end(self, plan: Plan, cases: Sequence[Case]) -> list[Case]:
        """The games with their input ended, if the reference is meant to read to its end."""
        reading = [case for case in cases if len(case.replies) > 1 or case.replies[0].waiting]
        first = next((case for case in reading if case.inputs), None)
        if not first or not all(c.replies[-1].waiting and not c.has_actions for c in reading):
            return []
        with suppress(ReferenceBroke):
            longer = self._play(
                plan, first.offered + first.offered[-1:] * _MORE_LINES, first.seed, first.setup
            )
            if longer.replies[-1].waiting:
                closed = [
                    self._play(plan, case.offered, case.seed, case.setup, close=True).model_copy(
                        update={"generated": case.generated}
                    )
                    for case in cases
                ]
                more = self._play(plan, longer.offered, first.seed, first.setup, close=True)
                endings = {case.replies[-1].text for case in (*closed, more)}
                return closed if first.is_unprompted or len(endings) > 1 else []
        return []

    def _without_last_line_break(
        self, plan: Plan, cases: Sequence[Case]
    ) -> Iterator[tuple[Case, Case]]:
        for case in cases:
            if case.closed and case.offered and case.offered[-1]:
                with suppress(ReferenceBroke):
                    inputs = (*case.offered[:-1], case.offered[-1] + NO_ENTER)
                    other = self._play(plan, inputs, case.seed, case.setup, close=True)
                    if other.closed:
                        yield case, other

    def _with_ignored_values(self, plan: Plan, cases: Sequence[Case]) -> Iterator[Case]:
        """Marks each value that is refused, as shown by a game without it that goes the same."""
        budget = _MOST_VALUES_LEFT_OUT
        for case in cases:
            replies = list(case.replies)
            for index in range(2, len(replies) - 1):
                chosen, given = replies[index - 1 : index + 1]
                if chosen.action and not given.action and given.at_menu and budget:
                    budget -= 1
                    with suppress(ReferenceBroke):
                        inputs = case.offered[: index - 2] + case.offered[index:]
                        later = self._play(plan, inputs, case.seed, case.setup).replies[index - 1 :]
                        ignored = [r.text for r in later] == [r.text for r in replies[index + 1 :]]
                        replies[index] = given.model_copy(update={"ignored": ignored})
            yield case.model_copy(update={"replies": tuple(replies)})

    def _probes(self, plan: Plan, cases: Sequence[Case]) -> Iterator[Case]:
        if len(cases) >= _ENOUGH_FOR_CONTRAST:
            return
        for case in (*cases[:1], *cases[1:][-1:]):
            for position, typed in enumerate(case.offered[: min(4, len(case.inputs))]):
                for other in () if typed.startswith(DO) else _near(typed):
                    inputs = (*case.offered[:position], other, *case.offered[position + 1 :])
                    try:
                        yield self._play(plan, inputs, case.seed, case.setup, case.closed)
                    except ReferenceBroke:
                        break  # such inputs are outside what the assignment promises
            for position, arg in enumerate(args := case.setup.args[:4]):
                for other in _near(arg) if re.fullmatch(r"-?[0-9.]+", arg) else ():
                    others = (*args[:position], other, *case.setup.args[position + 1 :])
                    with suppress(ReferenceBroke):
                        setup = replace(case.setup, args=others)
                        yield self._play(plan, case.offered, case.seed, setup, case.closed)

    def _outcomes(self, plan: Plan, reported: list[int]) -> list[int]:
        if 0 in reported and not plan.outcomes:
            raise GraderError(
                f"{self._name} draws a random number whose range cannot be seen from outside. "
                "Say how many outcomes it has, under `with`: for a die, `outcomes: 6`."
            )
        return [
            min(size or plan.outcomes[position % len(plan.outcomes)], 2**31)
            for position, size in enumerate(reported)
        ]


def _unterminated(pairs: Sequence[tuple[Case, Case]]) -> list[Case]:
    """Games with no last line break, where the reference reads characters and needs none."""
    if not any(other.replies[-2].text for _, other in pairs):
        return []
    return [other for case, other in pairs if _whole(case) == _whole(other)][:_MOST_UNTERMINATED]


def _unbroken(pairs: Sequence[tuple[Case, Case]]) -> tuple[Case, ...]:
    """A reference that was written for files with no last line break may take it for data."""
    if all(_whole(case) == _whole(other) for case, other in pairs):
        return ()
    return tuple(other.model_copy(update={"offered": case.offered}) for case, other in pairs)


def _whole(case: Case) -> str:
    return "".join(reply.text for reply in case.replies).rstrip()


def _reply(turns: Sequence[Turn], waiting: bool) -> Reply:
    text = "\n".join(piece for turn in turns for piece in (*turn.screen, turn.text))
    return Reply(text=text, draws=sum(len(turn.draws) for turn in turns), waiting=waiting)


def _shown(inputs: Lines) -> list[str]:
    return [line.removeprefix(DO) for line in inputs]


def _near(typed: str) -> list[str]:
    """Other inputs of the same shape."""
    wholes = list(re.finditer(r"(?<![.0-9])[0-9]{1,9}", typed))[:3]
    return [
        f"{typed[: whole.start()]}{other}{typed[whole.end() :]}"
        for whole in wholes
        for n in [int(whole[0])]
        for other in dict.fromkeys((n + 1, n // 3, 2 * n + 7, n + 16, abs(n - 1), 10 * n + 43))
    ] or [f"{typed}x", f"ab {typed}"]
