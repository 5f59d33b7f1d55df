"""Plays one program at length, steering its score."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from grader import Dial, Dialogue, Luck, Reply
from reference.guess01.python import model
from rubrics.guess01.entry import enter
from rubrics.guess01.fitting import Row
from rubrics.guess01.settings import Settings

DEPTHS = (1, 2, 3)
_OPENINGS = ((0, 0, 0), (1, 1, 1), (0, 1, 1), (1, 0, 0), (0, 1, 0), (1, 0, 1), (0, 0, 1), (1, 1, 0))
_SITUATIONS = 3 * sum(2**depth for depth in DEPTHS)
_FEWEST_MOVES, _MOST_GAMES, _MOST_RESTARTS = 640, 60, 40


@dataclass
class Run:
    """A game, with the steps that were read for as long as they could be."""

    opening: Reply
    last: Reply
    moves: list[int] = field(default_factory=list)
    steps: list[int] = field(default_factory=list)
    score: int = 0

    @property
    def readable(self) -> bool:
        return not self.last.ended and len(self.steps) == len(self.moves)


class Tipster:
    """Guesses the program's next forecast, from whichever simple model has done best so far."""

    def __init__(self) -> None:
        self._merit = [0] * (len(DEPTHS) + 2)
        self.tables: list[model.Table] = []

    def move_for(self, step: int) -> int:
        merit, tip = max(zip(self._merit, self._tips(), strict=True), key=lambda x: abs(x[0]))
        return tip ^ (merit < 0) ^ (step > 0)

    def learn(self, move: int, step: int) -> None:
        for index, tip in enumerate(self._tips()):
            self._merit[index] += step * model.score_change(tip, move)
        for table in self.tables:
            table.record(move)

    def _tips(self) -> list[int]:
        return [*(table.forecast() for table in self.tables), self.tables[0].row[-1], 1]


class Player:
    def __init__(self, dialogue: Dialogue, settings: Settings) -> None:
        samples = enter(dialogue, settings)
        self.samples, self.settings, self.dialogue = samples, settings, samples.dialogue
        self.dials, self.scores, self.first = samples.dials, samples.scores, samples.games[0]
        self.goal = settings.winning_score
        self.most_moves = max(len(game.moves) for game in samples.games)
        self.usual_lines = {shape for reply in self.dials.replies for shape in reply.shapes}
        self.move_prompts = {"".join(reply.shapes[-1:]) for reply in self.dials.replies}
        self.dial = max(self.scores[:1] or samples.telling_signs, key=_merit, default=None)
        self.runs: list[Run] = []
        self._tipster, self._chance = Tipster(), self.dialogue.submission.random("games")
        self.long_runs = self._play_long_games() if self.dial else []

    def require_moves(self, count: int) -> None:
        """Fail unless the program takes this many moves. Nothing else can be seen without them."""
        if self.most_moves >= count:
            return
        if self.first.accident:
            self.first.fail(self.first.accident, fault="Crashes or hangs at the start.")
        if self.most_moves == 0:
            self.first.fail("Your program ended without asking for a move.", fault="No input.")
        played = "one move" if self.most_moves == 1 else f"{self.most_moves} moves"
        self.first.fail(f"Your program ended after {played}.", fault="No game loop.")

    def asks_for_move(self, reply: Reply) -> bool:
        return not reply.ended and reply.prompt in self.move_prompts

    def news_in(self, reply: Reply) -> list[str]:
        """The lines that no ordinary move brings."""
        return [line for line in reply.shapes if line not in self.usual_lines]

    def play(self, moves: Iterable[int], luck: Luck) -> Run:
        """Play the moves, for as long as the game lasts and can be read."""
        opening = self.dialogue.afresh(luck)
        self.runs.append(run := Run(opening, opening))
        self._tipster.tables = [model.Table(depth) for depth in DEPTHS]
        for move in moves:
            if self._in_play(run):
                self.play_on(run, move)
        return run

    def play_on(self, run: Run, move: int) -> int | None:
        """One more move in the latest game. Returns its step, if that could be read."""
        was_readable, run.last = run.readable, run.last.then(move)
        run.moves.append(move)
        step = self.dial.step(run.last) if self.dial else None
        if step and was_readable and not run.last.ended:
            run.steps.append(step)
            run.score += step
            self._tipster.learn(move, step)
        return step

    def drive(self, direction: int) -> Run | None:
        """A game pushed up or down to the winning score, or as far as it lets itself be read.

        A move that goes the wrong way is changed and the game is played again, so this works
        on any forecast at all. None if the score cannot be moved that way.
        """
        run, restarts = self.play((), Luck(seed=self.dialogue.submission.seed)), 0
        while self._in_play(run):
            if restarts > _MOST_RESTARTS or len(run.steps) >= self.settings.longest_game:
                return None
            move = self._tipster.move_for(direction)
            if self.play_on(run, move) == -direction and run.readable:
                run, restarts = self.play([*run.moves[:-1], 1 - move], run.last.luck), restarts + 1
        return run

    def _in_play(self, run: Run) -> bool:
        return run.readable and abs(run.score) < self.goal

    def _play_long_games(self) -> list[Run]:
        """Until every row of every table has been met with both majorities and a tie."""
        runs: list[Run] = []
        met: Counter[tuple[Row, int]] = Counter()
        while len(runs) < _MOST_GAMES and sum(r.last.game.hung for r in runs) < len(_OPENINGS):
            runs.append(self._long_game(_OPENINGS[len(runs) % len(_OPENINGS)], met))
            # Some programs cannot be steered everywhere.
            rounds = 1 if len(met) == _SITUATIONS else 2
            enough = sum(len(run.steps) for run in runs) >= _FEWEST_MOVES
            if enough and len(runs) >= rounds * len(_OPENINGS):
                break
        return runs

    def _long_game(self, opening: Sequence[int], met: Counter[tuple[Row, int]]) -> Run:
        run = self.play(opening, Luck(seed=self._chance.getrandbits(20)))
        habits = self._habits()
        while self._in_play(run) and len(run.steps) < self.settings.longest_game:
            for table in self._tipster.tables if len(met) < _SITUATIONS else ():
                zeros, ones = table.counts
                met[table.row, (ones > zeros) - (ones < zeros)] += 1
            habits = habits if len(run.steps) % 24 else self._habits()
            if abs(run.score) >= self._chance.randint(4, 7) * self.goal / 10:
                move = self._tipster.move_for(-run.score)
            else:
                move = int(self._chance.random() < habits[self._tipster.tables[-1].row])
            self.play_on(run, move)
        return run

    def _habits(self) -> dict[Row, float]:
        """A leaning for each row, so that counts build up and later have to be overturned."""
        return {row: self._chance.choice((0.15, 0.5, 0.5, 0.85)) for row in _OPENINGS}


def _merit(sign: Dial) -> tuple[bool, bool, bool]:
    return bool(sign.labelled), sign.prints_a_secret, sign.keys[0][0] == "word"
