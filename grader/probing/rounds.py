"""Plays games in which the user repeats one move until they stop, and may then play again."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import pairwise
from typing import NoReturn

from grader.marking.checks import Failed, Objection
from grader.marking.submission import Source, Submission
from grader.probing.dialogue import Dialogue, Manner
from grader.probing.effects import GUESS, Effect, Effects
from grader.probing.entrance import OTHER_LUCK, Explorer
from grader.probing.intervals import Intervals
from grader.probing.introductions import introductions
from grader.probing.luck import Luck
from grader.probing.replays import Replays
from grader.probing.reply import Move, Reply, Steering, Typed
from grader.probing.round import Round
from grader.probing.spots import Spot
from grader.probing.streaks import StreakKeys
from grader.probing.ways import Ways
from grader.reading.actions import Actions
from grader.reading.clauses import lines_in
from grader.reading.vocabulary import Vocabulary

# How often to go on, or a test of the replies so far that says whether to.
Plan = int | Callable[[Sequence[Reply]], bool]

_MOST_ASIDES = 30
_AMOUNTS = ("1", "5", "10", "25", "100")  # the smallest first, so that a purse lasts
_NO_WAY_IN = "no way was found into the game"


class Rounds(Dialogue):
    """The move that goes on is the reply after which the same question comes back."""

    def __init__(
        self,
        submission: Submission,
        words: Vocabulary,
        source: Source,
        *,
        go: str,
        stop: str,
        name: str = Manner.name,
        aside: Callable[[Reply], str | None] = lambda reply: None,
    ) -> None:
        """`go` and `stop` name word lists. `aside` answers the game's own side questions."""
        super().__init__(
            submission, words, Actions({m: words[m] for m in (go, stop)}, words), source
        )
        self.go, self.stop, self._own_answer = go, stop, aside
        self.manner = Manner(way=(), name=name)
        self.effects = Effects(words, self.questions, self._literals, self._past_the_obvious)
        self._keys = self._streaks = StreakKeys(words, self.effects, go, stop)
        self.intervals = Intervals(words, self.effects, self._streaks)
        self.replays = Replays(self)
        self._amounts: dict[object, str | None] = {}
        self._played: dict[object, list[Round]] = {}
        explorer = Explorer(words, self._streaks, self._start, self._ways)
        self.entrance, self.levels = explorer.explore()
        self._obstacle: Objection | None = None
        self.first: Spot | None = None  # where play begins, if a way was found
        self._enter()

    def steady(self, level: int, at: Mapping[int, int] | None = None, length: int = 48) -> Luck:
        """Every draw at one level, from 0 for the lowest value to 9, except those `at` others."""
        luck = Luck((self.levels[level],), length=length)
        return luck.choosing({place: self.levels[other] for place, other in (at or {}).items()})

    def round(self, luck: Luck, plan: Plan = 0) -> Round:
        return self.session(luck, plan)[0]

    def session(self, luck: Luck, *plans: Plan) -> list[Round]:
        """One round for each plan in a single run, or as many as the program allows."""
        if (luck, plans) not in self._played:
            played = [self._round(self.play(luck=luck), plans[0])]
            for plan in plans[1:]:
                start = self.again(played[-1])
                if start is None or (start.ended and not any(t.draws for t in start.turns)):
                    break
                played.append(self._round(start, plan))
            self._played[luck, plans] = played
        return self._played[luck, plans]

    def again(self, last: Round) -> Reply | None:
        """What comes of asking for another round. None if there is no way to ask."""
        reply = last.ending
        if last.restarted:
            return reply.excerpt("\n".join(lines_in(_all_of(reply))[-self._opening_lines :]))
        if not last.asks_what_next:
            return None
        keys = self.keys_at(reply)
        onward = None if keys else self.intervals.role(reply.spot).onward
        text = keys.typed.get(self.go) if keys else onward.text if onward else None
        if text is None:
            return None
        spot, doubt = self._advance(reply.spot.type(text), passed=[reply.question.identity])
        if onward and onward.form == GUESS and spot.accident and not spot.turn.draws:
            doubt = _guessed(text)
        return Reply(
            self, spot, reply.spot, reply, (*reply.moves, Typed(text)), reply.doubt or doubt
        )

    def effect_of(self, move: str) -> Reply | None:
        """What the move did at the first choice. None if no reply was found that makes it."""
        choice = self._streaks.choice
        effect = choice and (choice.go if move == self.go else choice.stop)
        return self.as_reply(effect) if effect else None

    @property
    def tried(self) -> list[Reply]:
        """What each reply did at the first choice, the likeliest to go on first. Guesses last."""
        choice = self._streaks.choice
        return [self.as_reply(effect) for effect in choice.tried] if choice else []

    @property
    def is_guesswork(self) -> bool:
        """Whether going on rests on a reply that was not offered, or on skipping a question."""
        choice = self._streaks.choice
        if not (choice and choice.go) or self.manner.exact_way:
            return False
        offered = [offer.text.lower() for offer in choice.spot.question.offers]
        return choice.go.offer.text.lower() not in offered or bool(self.entrance.passed_in_play)

    @property
    def is_confirmed(self) -> bool:
        """Whether going on was seen to bring the choice again."""
        choice = self._streaks.choice
        return bool(choice and choice.go and (choice.repeats or not choice.stop))

    def ask_to_be_shown(self) -> NoReturn:
        """For when the keys that were found, if any, do not bear out the game."""
        self._shown_way(self.entrance.start, self._ways())
        self.play().unsure("What was shown does not play the game. Please mark this by hand.")

    def introductions(self, keeps: Callable[[str], bool], on_request: bool) -> Iterator[Reply]:
        """The prose before play that chance leaves alone; then that behind each offer of help.

        A sentence in a question, or after the first random numbers, is left out unless `keeps`.
        """
        doubt = _NO_WAY_IN if self.first is None and not isinstance(self._obstacle, Failed) else ""
        return introductions(self, keeps, on_request, doubt)

    def as_reply(self, effect: Effect) -> Reply:
        move = Typed(effect.offer.text, guess=not effect.is_offered)
        doubt = _guessed(move.text) if move.guess else self.manner.doubt
        return Reply(self, effect.spot, effect.asked, moves=(move,), doubt=doubt)

    def play(
        self, *moves: Move, luck: Luck | Steering | None = None, pictures: bool = False
    ) -> Reply:
        if self._obstacle:
            raise self._obstacle
        if luck is not None and not isinstance(luck, Luck):
            return luck.play(self, None, moves)
        start = self._start(luck or Luck(), pictures)
        if start not in self._openings:
            spot, doubt = self._advance(start, passed=[])
            self._openings[start] = Reply(self, spot, doubt=self.manner.doubt or doubt)
        return self._openings[start].then(*moves)

    def make(self, before: Reply, move: Move) -> Reply:
        if isinstance(move, str) and not before.asks(move):
            before.unsure(f"The next move would be '{move}', but no key for it was found here.")
        text = move.text if isinstance(move, Typed) else str(move)
        text = self._key_for(move, before.spot, before.doubt) if isinstance(move, str) else text
        spot, doubt = self._advance(before.spot.type(text), has_stopped=move == self.stop)
        if isinstance(move, Typed) and move.guess:
            doubt = _guessed(text)
        return Reply(self, spot, before.spot, before, (*before.moves, move), before.doubt or doubt)

    def _enter(self) -> None:
        """What a person has shown comes before anything that play did not confirm."""
        found = self.entrance
        if found.choice:
            self._streaks.adopt(found.choice)
        self.first = found.way.spot if found.way else None
        if found.way and not found.way.is_offered and not self.is_confirmed:
            self.manner = replace(self.manner, doubt="the way into the game had to be guessed")
        if not (self.is_confirmed and self.effect_of(self.stop)) or self.is_guesswork:
            try:
                self.manner = self._shown_way(
                    found.start, self._ways() if found.way else found.ways
                )
                self.first = found.start.type(*self.manner.way or ())
            except Objection as objection:
                if found.way is None or self._passed_the_choice():
                    self._obstacle = objection
        turns = self.first.turns() if self.first else ()
        for turn, later in pairwise(turns):
            question = self.questions.asked_in(turn)
            self.intervals.before_play.setdefault(question.identity, later.typed or "")

    def _passed_the_choice(self) -> bool:
        """Whether a question that names both moves came before one that names neither."""
        named = self._streaks.moves_named_in
        passed = any(named(way.spot.question) == 2 for way in self.entrance.passed_in_play)
        return passed and self.first is not None and not named(self.first.question)

    def _ways(self) -> Ways:
        onward = self._past_the_obvious
        return Ways(self.words, self._pauses, onward, self.manner.name, self._literals)

    def _past_the_obvious(self, spot: Spot) -> Spot:
        """Pauses, stakes, and the game's own side questions."""
        for _ in range(_MOST_ASIDES):
            spot = self._pauses.past(spot)
            if spot.ended or self._streaks.at(spot):
                break
            text = self._own_answer(Reply(self, spot))
            if (text := self._amount(spot) if text is None else text) is None:
                break
            spot = spot.type(text)
        return spot

    def _amount(self, spot: Spot) -> str | None:
        question = spot.question
        if question.identity not in self._amounts:
            is_open = len(question.offers) < 2 and not self._streaks.moves_named_in(question)
            asks = is_open and self.words.says("amount_prompt", question.text)
            taken: list[str] = []
            for text in _AMOUNTS if asks else ():
                after = self._pauses.past(spot.type(text))
                if any(turn.draws for turn in after.turns(spot)):
                    taken.insert(0, text)
                    break
                moves_on = not after.ended and after.question.key != question.key
                taken += [text] if moves_on and not self._pauses.is_refusal(after, spot) else []
            self._amounts[question.identity] = next(iter(taken), None)
        return self._amounts[question.identity]

    def _advance(
        self, start: Spot, passed: list[object] | None = None, has_stopped: bool = False
    ) -> tuple[Spot, str]:
        """To the next choice or the end of the round, with any doubt that arose on the way.

        `passed` is given for the opening of a round, and holds the questions answered so far.
        """
        spot, doubt, intervals = start, "", self.intervals
        for _ in range(_MOST_ASIDES):
            spot = self._past_the_obvious(spot)
            if spot.ended or self._streaks.at(spot):
                break
            asked = spot.question.identity
            is_fresh = passed is not None and asked not in passed
            text = intervals.before_play.get(asked) if is_fresh else None
            if text is None:
                is_new = asked not in intervals.roles and not has_stopped
                if is_new and self._streaks.learn_rewording(spot):
                    break
                role = intervals.role(spot)
                is_dealt = any(turn.draws for turn in spot.turns()[start.place :])
                if role.onward is None or (role.is_an_interval and (is_dealt or not is_fresh)):
                    break
                text = role.onward.text
                if role.onward.form == GUESS and not role.is_an_interval:
                    doubt = _guessed(text)
                if self._streaks.moves_named_in(spot.question) == 2 and not role.is_an_interval:
                    doubt = f'the question "{spot.question.text}" was not understood'
            passed = None if passed is None else [*passed, asked]
            spot = spot.type(text)
        return spot, doubt

    def _round(self, start: Reply, plan: Plan) -> Round:
        steps, is_over = [start], False
        while not is_over and steps[-1].asks(self.go):
            if not (len(steps) <= plan if isinstance(plan, int) else plan(steps)):
                break
            reply = steps[-1].then(self.go)
            is_over = self.keys_at(reply) is not None and self._is_past_the_end(reply)
            steps.append(self._without_the_next(reply) if is_over else reply)
        offered = not is_over and self.keys_at(steps[-1]) is not None
        stopped = steps[-1].then(self.stop) if offered and steps[-1].asks(self.stop) else None
        if stopped and self.keys_at(stopped):
            is_over, stopped = True, self._without_the_next(stopped)
        return Round(tuple(steps), stopped, offered, is_over and not self._asks_twice_alike)

    @cached_property
    def _asks_twice_alike(self) -> bool:
        """Whether the question between rounds is worded just like the choice."""
        stop = self._streaks.choice and self._streaks.choice.stop
        if not (stop and stop.comes_back):
            return False
        twice = self.effects.of(stop.spot, stop.offer)
        return twice.exited and not twice.draws

    def _is_past_the_end(self, reply: Reply) -> bool:
        """Whether the choice that follows going on belongs to something later."""
        choice = self._streaks.choice
        if not (choice and choice.go and choice.stop):
            return False
        if not self.keys_at(self.play(luck=choice.spot.luck).then(self.stop)):
            return False
        find, usual = self.words.find, choice.go.text
        kinds = ("win_verb", "lose_verb", "setback")
        says_more = any(len(find(kind, reply.text)) > len(find(kind, usual)) for kind in kinds)
        return says_more or sum(len(turn.draws) for turn in reply.turns) > choice.go.draws

    def _without_the_next(self, reply: Reply) -> Reply:
        if self._asks_twice_alike:
            return reply
        return reply.excerpt("\n".join(reply.lines[: -self._opening_lines]))

    @cached_property
    def _opening_lines(self) -> int:
        """How many lines a round's opening prints, from its first random value to the choice."""
        lines = self.play(luck=self._streaks.home.luck).lines
        fixed = set(lines).intersection(*(self.play(luck=luck).lines for luck in OTHER_LUCK))
        return len(lines) - next((n for n, line in enumerate(lines) if line not in fixed), 0)


def _all_of(reply: Reply) -> str:
    return reply.spot.text(reply.since)


def _guessed(text: str) -> str:
    return f"'{text}' was only a guess at what to type"
