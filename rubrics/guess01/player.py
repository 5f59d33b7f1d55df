"""Learns how to play one program and read its replies, then plays it at length."""

import random
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace

from grader import Failed, Submission, Unsure, Vocabulary, mask_numbers
from reference.guess01.python import model
from rubrics.guess01 import dials
from rubrics.guess01.conversation import MANNERS, Manner, Match, offered_letters, prompt_of
from rubrics.guess01.dials import Dial, Samples
from rubrics.guess01.features import Reply
from rubrics.guess01.fitting import Record
from rubrics.guess01.settings import Settings

DEPTHS = (1, 2, 3)
_TWINNED_MOVES = (0, 7, 1, 4, 8, 5)
_OPENINGS = ((0, 0, 0), (1, 1, 1), (0, 1, 1), (1, 0, 0), (0, 1, 0), (1, 0, 1), (0, 0, 1), (1, 1, 0))
_FEWEST_MOVES = 640
_MOST_GAMES = 60
_MOST_RESTARTS = 40
_MOST_MANNERS_THAT_HANG = 7


@dataclass
class Run:
    """A game, with the steps that were read for as long as they could be."""

    match: Match
    steps: list[int] = field(default_factory=list)

    @property
    def score(self) -> int:
        return sum(self.steps)

    @property
    def readable(self) -> bool:
        return self.match.game.running and len(self.steps) == len(self.match.moves)

    @property
    def record(self) -> Record:
        return record_of(self.match, self.steps)


def record_of(match: Match, steps: Sequence[int]) -> Record:
    moves = tuple(match.moves[: len(steps)])
    forecasts = (move if step < 0 else 1 - move for move, step in zip(moves, steps, strict=True))
    before_play = match.game.turns[: match.turns[0]] if match.turns else []
    return Record(match.seed, moves, tuple(forecasts), any(turn.draws for turn in before_play))


def read_with(dial: Dial, match: Match) -> list[int]:
    steps = []
    for move in range(dials.usual(match)):
        if (step := dial.step(match, move)) is None:
            break
        steps.append(step)
    return steps


class Tipster:
    """Guesses the program's next forecast, from whichever simple model has done best so far."""

    def __init__(self) -> None:
        self._merit = [0] * (len(DEPTHS) + 2)
        self.new_game()

    def new_game(self) -> None:
        self.tables = [model.Table(depth) for depth in DEPTHS]

    def _tips(self) -> list[int]:
        return [*(table.forecast() for table in self.tables), self.tables[0].row[-1], 1]

    def move_for(self, step: int) -> int:
        merit, tip = max(zip(self._merit, self._tips(), strict=True), key=lambda x: abs(x[0]))
        return tip ^ (merit < 0) ^ (step > 0)

    def learn(self, move: int, step: int) -> None:
        for index, tip in enumerate(self._tips()):
            self._merit[index] += step * model.score_change(tip, move)
        for table in self.tables:
            table.record(move)


class Player:
    def __init__(self, submission: Submission, words: Vocabulary, settings: Settings) -> None:
        self.submission = submission
        self.words = words
        self.settings = settings
        self.runs: list[Run] = []
        self._tipster = Tipster()
        self._chance = submission.random("games")
        self.manner, self.samples, self.scores = self._find_manner()
        submission.show(self.first.game)
        self.signs = dials.other_signs(self.samples)
        self.dial = self.scores[0] if self.scores else self._likeliest_sign()
        ordinary = [m.replies[: dials.usual(m)] for m in self.samples.matches]
        self.usual_lines = {shape for game in ordinary for r in game for shape in r.shapes}
        self.move_prompts = {"".join(r.shapes[-1:]) for game in ordinary for r in game}
        self.long_runs = self._play_long_games() if self.dial else []

    @property
    def first(self) -> Match:
        return self.samples.matches[0]

    @property
    def most_moves(self) -> int:
        return max(len(match.moves) for match in self.samples.matches)

    def require_moves(self, count: int) -> None:
        """Fail unless the program takes this many moves. Nothing else can be seen without them."""
        if self.most_moves >= count:
            return
        game = self.first.game
        if game.accident:
            raise Failed(game.accident, game, fault="Crashes or hangs at the start.")
        if self.most_moves == 0:
            raise Failed("Your program ended without asking for a move.", game, fault="No input.")
        played = "one move" if self.most_moves == 1 else f"{self.most_moves} moves"
        raise Failed(f"Your program ended after {played}.", game, turn=-1, fault="No game loop.")

    def require_dial(self) -> Dial:
        if self.dial is None:
            raise Unsure(
                "Neither a score nor a forecast could be found in the replies. "
                "Does the program show them, and are they right?",
                self.first.game,
            )
        return self.dial

    def asks_for_move(self, match: Match) -> bool:
        return match.game.running and mask_numbers(prompt_of(match.game.last)) in self.move_prompts

    def start(self, seed: int) -> Match:
        return Match(self.submission, self.words, self.manner, seed)

    def play(self, moves: Iterable[int], seed: int) -> Run:
        """Play the moves, for as long as the game lasts and can be read."""
        run = Run(self.start(seed))
        self.runs.append(run)
        self._tipster.new_game()
        for move in moves:
            if not self._in_play(run):
                break
            self.play_on(run, move)
        return run

    def play_on(self, run: Run, move: int) -> int | None:
        """One more move in the latest game. Returns its step, if that could be read."""
        was_readable = run.readable
        run.match.play(move)
        step = self.require_dial().step(run.match, len(run.match.moves) - 1)
        if step and was_readable and run.match.game.running:
            run.steps.append(step)
            self._tipster.learn(move, step)
        return step

    def drive(self, direction: int, seed: int) -> Run | None:
        """A game pushed up or down to the winning score, or as far as it lets itself be read.

        A move that goes the wrong way is changed and the game is played again, so this works
        on any forecast at all. None if the score cannot be moved that way.
        """
        run = self.play((), seed)
        restarts = 0
        while self._in_play(run):
            if restarts > _MOST_RESTARTS or len(run.steps) >= self.settings.longest_game:
                return None
            move = self._tipster.move_for(direction)
            if self.play_on(run, move) == -direction and run.readable:
                restarts += 1
                run = self.play([*run.match.moves[:-1], 1 - move], seed)
        if direction * run.score < 0 and run.readable:
            return None
        return run

    def _in_play(self, run: Run) -> bool:
        return run.readable and abs(run.score) < self.settings.winning_score

    def _find_manner(self) -> tuple[Manner, Samples, list[Dial]]:
        tried = []
        for manner in self._manners():
            samples = self._sample(manner)
            scores = dials.numeric_scores(samples, self.words)
            if manner.before:  # a score that starts elsewhere, or lags, means that these were moves
                scores = [d for d in scores if d.start == 0 and any(samples.contrasts(d))]
            if not any(dial.start == 0 for dial in scores):
                pictured = None if _began_with_a_move(samples) else dials.pictured_score(samples)
                labelled = [d for d in scores if dials.is_labelled_score(d.keys, self.words)]
                scores = labelled or ([pictured] if pictured else scores)
            if scores:
                return manner, samples, scores
            tried.append((manner, samples))
            # With a sign of the outcome from the first move on, the moves are getting through.
            if any(dial.kind != "forecast" for dial in self._telling_signs(samples)):
                return manner, samples, []
            hangs = sum(each.matches[0].hung for _, each in tried)
            if not samples.matches[0].game.turns[0].wants or hangs >= _MOST_MANNERS_THAT_HANG:
                break
        manner, samples = tried[0]
        return manner, samples, []

    def _manners(self) -> Iterator[Manner]:
        yield from MANNERS
        yield from (Manner((letter,)) for letter in reversed(self._menu_letters()))

    def _menu_letters(self) -> list[str]:
        return offered_letters(self.submission.start().last)

    def other_opening(self) -> Match | None:
        """A game that another answer to an opening menu makes go differently, if there is one."""
        if len(self.manner.before) != 1 or not self.long_runs or self.dial is None:
            return None
        run = max(self.long_runs, key=lambda each: len(each.steps))
        for answer in ("4", "3", "2", "1", *self._menu_letters()):
            manner = replace(self.manner, before=(answer,))
            match = Match(self.submission, self.words, manner, run.match.seed)
            steps = read_with(self.dial, match.play_all(run.match.moves))
            if len(steps) > 3 and any(a != b for a, b in zip(steps, run.steps, strict=False)):
                return match
        return None

    def _sample(self, manner: Manner) -> Samples:
        """Games too short for anyone to win, each with a twin."""
        chance = self.submission.random("samples")
        matches, twins = [], []
        for twinned in _TWINNED_MOVES:
            seed = chance.getrandbits(20)
            moves = [chance.getrandbits(1) for _ in range(self.settings.winning_score - 1)]
            changed = [*moves[:twinned], *(1 - move for move in moves[twinned : twinned + 1])]
            pair = [
                Match(self.submission, self.words, manner, seed).play_all(script)
                for script in (moves, changed)
            ]
            matches.append(pair[0])
            twins.append((pair[0], pair[1]))
            if len(matches) > 1 and all(m.game.accident and not m.replies[1:] for m in matches):
                break
        return Samples(matches, twins)

    def _telling_signs(self, samples: Samples) -> list[Dial]:
        """An echo of the move reads as a constant forecast, and one of the move before as a
        forecast that follows it. Neither tells anything, nor does a word that merely comes
        and goes."""
        telling = []
        for dial in dials.other_signs(samples):
            if dial.kind == "forecast" and not dials.is_printed_forecast(dial):
                continue
            records = [record_of(match, read_with(dial, match)) for match in samples.matches]
            if not follows_recent_moves(records, first_judged=3):
                telling.append(dial)
        return telling

    def _likeliest_sign(self) -> Dial | None:
        def rank(dial: Dial) -> tuple[bool, bool, bool]:
            is_score = dials.is_labelled_score(dial.keys, self.words)
            return is_score, dials.is_printed_forecast(dial), dial.keys[0][0] == "word"

        return max(self._telling_signs(self.samples), key=rank, default=None)

    def _play_long_games(self) -> list[Run]:
        """Until every row of every table has been met with both majorities and a tie."""
        runs: list[Run] = []
        met: Counter[tuple[tuple[int, ...], int]] = Counter()
        situations = 3 * sum(2**depth for depth in DEPTHS)
        while len(runs) < _MOST_GAMES:
            runs.append(self._long_game(_OPENINGS[len(runs) % len(_OPENINGS)], met))
            enough = sum(len(run.steps) for run in runs) >= _FEWEST_MOVES
            if enough and len(runs) >= len(_OPENINGS) and len(met) == situations:
                break
            if enough and len(runs) >= 2 * len(_OPENINGS):
                break  # some programs cannot be steered everywhere
            if sum(run.match.hung for run in runs) >= len(_OPENINGS):
                break
        return runs

    def _long_game(self, opening: Sequence[int], met: Counter[tuple[tuple[int, ...], int]]) -> Run:
        run = self.play(opening, self._chance.getrandbits(20))
        habits = _habits(self._chance)
        while self._in_play(run) and len(run.steps) < self.settings.longest_game:
            for table in self._tipster.tables:
                zeros, ones = table.counts
                met[table.row, (ones > zeros) - (ones < zeros)] += 1
            if len(run.steps) % 24 == 0:
                habits = _habits(self._chance)
            if abs(run.score) >= self._chance.randint(4, 7) * self.settings.winning_score / 10:
                move = self._tipster.move_for(-run.score)
            else:
                move = int(self._chance.random() < habits[self._tipster.tables[-1].row])
            self.play_on(run, move)
        return run


def _began_with_a_move(samples: Samples) -> bool:
    """Whether a digit meant for a menu got the kind of reply that moves get."""
    ordinary = [reply.shapes for reply in samples.replies]
    return any(
        (turn.typed or "").isdigit() and Reply(turn.text).shapes in ordinary
        for match in samples.matches
        if match.turns
        for turn in match.game.turns[: match.turns[0]]
    )


def _habits(chance: random.Random) -> dict[tuple[int, ...], float]:
    """A leaning for each row, so that counts build up and later have to be overturned."""
    return {row: chance.choice((0.15, 0.5, 0.5, 0.85)) for row in _OPENINGS}


def follows_recent_moves(records: Sequence[Record], first_judged: int, depth: int = 3) -> bool:
    """Whether the same last few moves always bring the same forecast: nothing is learnt."""
    seen = {
        (record.moves[move - depth : move], record.forecasts[move])
        for record in records
        for move in range(max(first_judged, depth), len(record.forecasts))
    }
    return len(seen) == len(dict(seen))
