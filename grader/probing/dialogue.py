"""Plays any program by the meaning of each move, whatever its prompts and keys."""

import copy
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import pairwise
from typing import Any

from grader.errors import GraderError, nearest_name
from grader.marking.checks import Failed, Unsure
from grader.marking.submission import Source, Submission
from grader.probing.asides import Asides
from grader.probing.demonstration import demonstration_for
from grader.probing.keys import KeyFinder
from grader.probing.luck import Luck
from grader.probing.manners import likely_manners, other_last_answers
from grader.probing.pauses import MOST_IN_A_ROW, Pauses
from grader.probing.proposals import Keys, Proposals
from grader.probing.reply import CRASH, Move, Reply, Steering, Typed
from grader.probing.spots import Spot, Spots
from grader.probing.ways import Tries, Way, Ways
from grader.probing.wrong_keys import wrong_keys
from grader.reading.actions import Actions
from grader.reading.clauses import mask
from grader.reading.questions import Questions
from grader.reading.vocabulary import Vocabulary
from grader.reading.winners import Referee

_NONE_OF_THEM = "none of these"


@dataclass(frozen=True)
class Manner:
    """What is typed besides the moves."""

    way: tuple[str, ...] | None = None  # before the first move. By default it is found.
    answers: Mapping[str, str] = field(default_factory=dict)  # by the key of their question
    reads_prompts: bool = True  # whether pauses and other asides are answered
    exact_way: bool = False  # whether `way` holds the answers to the opening's asides too
    arrival: str = ""  # the key of the question to which a person's way led
    name: str = "Sam"
    doubt: str = ""  # why games that begin in this way may not be fair
    after_each: tuple[str, ...] = ()  # typed after every move, for a pause that nothing announces
    move_prompts: frozenset[str] | None = None  # set by `Dialogue.accustomed`


class Dialogue:
    def __init__(
        self, submission: Submission, words: Vocabulary, actions: Actions, source: Source
    ) -> None:
        self.submission, self.words, self.actions = submission, words, actions
        self.manner = Manner()
        self.questions = Questions(words, actions)
        self._literals = [text for text in source.literals if 0 < len(text) <= 12]
        self._spots = Spots(submission, self.questions)
        self._pauses = Pauses(words)
        proposals = Proposals(words, actions, self.questions, self._literals)
        self._keys = KeyFinder(words, proposals, self._pauses) if actions else None
        self._asides = Asides(words, self.questions, self._pauses, self._keys)
        self._openings: dict[Spot, Reply] = {}

    def play(
        self, *moves: Move, luck: Luck | Steering | None = None, pictures: bool = False
    ) -> Reply:
        """Start a game, get into play, and make the moves for as long as it lasts."""
        if luck is not None and not isinstance(luck, Luck):
            return luck.play(self, None, moves)
        if self.manner.way is None:
            self.manner = self._find_way()
        start = self._start(luck or Luck(), pictures)
        if start not in self._openings:
            self._openings[start] = Reply(self, self._open(start), doubt=self._doubt_at(start))
        return self._openings[start].then(*moves)

    def afresh(self, luck: Luck) -> Reply:
        """The opening of a run of its own, for a program that may not go the same way twice."""
        if self.manner.way is None:
            self.manner = self._find_way()
        start = Spots(self.submission, self.questions).start(luck)
        return Reply(self, self._open(start), doubt=self._doubt_at(start))

    def accustomed(self, *first_moves: Move) -> "Dialogue":
        """For long games of one kind of move: what follows these first moves is the routine.

        Its prompts are not read again, and its questions are answered. Any other question is left
        open, since it may be about a new game.
        """
        answers, prompts = dict(self.manner.answers), set()
        for move in first_moves:
            reply = self.play(move)
            spot = reply.spot
            if self.manner.reads_prompts and not self.manner.after_each:
                for asked, answered in pairwise(reply.turns):
                    if (question := self.questions.asked_in(asked)).kind in ("yes_no", "menu"):
                        answers.setdefault(question.key, answered.typed or "")
                if spot.question.kind == "yes_no":  # "Play again?" may be the loop itself
                    yes = self.questions.answer(spot.question, "yes_word")
                    answers.setdefault(spot.question.key, yes.text.lower() if yes else "y")
                    spot = self._pauses.past(spot.type(answers[spot.question.key]))
            prompts |= set() if spot.ended else {spot.prompt}
        return self.variant(answers=answers, move_prompts=frozenset(prompts))

    def variant(self, **changes: Any) -> "Dialogue":
        """The same program, played in another `Manner`."""
        other = copy.copy(self)
        other.manner, other._openings = replace(self.manner, **changes), {}
        vars(other).pop("referee", None)
        return other

    def ways(
        self,
        luck: Luck | None = None,
        tries: Tries = lambda lines, kind: (),
        arrived: Callable[["Dialogue"], bool] = lambda dialogue: False,
    ) -> Iterator["Dialogue"]:
        """A dialogue for each way that may lead into play, the shortest and likeliest first.

        `tries` gives the rubric's own answers to a question. No way goes on once it has `arrived`.
        """
        ways = self._ways()
        ways.tries, ways.has_arrived = tries, lambda way: arrived(self.variant(way=way.typed))
        for way in ways.from_(self._start(luck or Luck())):
            guessed = "" if way.is_offered else "the way into the game had to be guessed"
            yield self.variant(way=way.typed, doubt=way.doubt or guessed)

    def entered(
        self, works: Callable[["Dialogue"], object], luck: Luck | None = None
    ) -> "Dialogue":
        """The first way in that `works` confirms. If none does, a person is asked to show one."""
        ways, start = self._ways(), self._start(luck or Luck())
        for way in ways.from_(start):
            if works(candidate := self.variant(way=way.typed, doubt=way.doubt)):
                return candidate
        return self.variant(**vars(self._shown_way(start, ways)))

    def manners(self, move: Move) -> Iterator["Dialogue"]:
        """As `ways`, and then with a reply after each move. `move` is any ordinary one."""
        return likely_manners(self, move)

    def other_openings(self) -> Iterator["Dialogue"]:
        """With each other answer to the last question before play, which may choose a level."""
        return other_last_answers(self)

    def answering(self, reply: Reply) -> Iterator["Dialogue"]:
        """A dialogue for each way to pass this reply's question, whenever it comes up."""
        for text in dict.fromkeys(("", *(one.text for one in reply.answers(agreeing=True)), " ")):
            if text or not reply.question.offers or reply.question.kind == "pause":
                yield self.variant(answers={**self.manner.answers, reply.question.key: text})

    def past_a_key_menu(self, luck: Luck | None = None) -> Iterator["Dialogue"]:
        """A window's menu swallows the first digit of a number, and so can look like play."""
        opening = self.play(luck=luck)
        for offer in opening.question.offers if opening.spot.turn.in_window else ():
            if offer.text.isdigit() and not self.words.says("quit_word", offer.label):
                onward = self.variant(way=(*(self.manner.way or ()), offer.text))
                if len(opening.said - onward.play(luck=luck).said) > 1:
                    yield onward

    def shown(self) -> "Dialogue":
        """Played in the way that a person showed. Until one has, it asks for that."""
        return self.variant(**vars(self._shown_way(self._start(Luck()), self._ways())))

    def wrong_keys(self, reply: Reply) -> list[Typed]:
        """Inputs of the same kind as the program's own keys, which it does not offer."""
        keys = self.keys_at(reply)
        return wrong_keys(reply.spot, keys, self.questions, self.words) if keys else []

    def keys_at(self, reply: Reply) -> Keys | None:
        return self._keys.at(reply.spot) if self._keys else None

    @cached_property
    def referee(self) -> Referee:
        return Referee(self.words, self.manner.name)

    def make(self, before: Reply, move: Move) -> Reply:
        """One move. Use `Reply.then`, which remembers."""
        spot, doubt, moves = before.spot, before.doubt, (*before.moves, move)
        if isinstance(move, str):
            if move not in list(self.actions):
                advice = nearest_name(move, list(self.actions))
                raise GraderError(
                    f"The rubric has no action '{move}'. To type it, use Typed. {advice}"
                )
            if self._is_asking_again(before, move):
                return replace(before, since=spot, before=before, moves=moves, next={})
            spot = self._at_a_choice(before, move)
            text = self._key_for(move, spot, doubt)
        else:
            text = move.text if isinstance(move, Typed) else str(move)
            doubt = doubt or self._doubt_about(move, text, spot)
        leaving = isinstance(move, str) and self.actions.leaves(move)
        after = self._onward(spot.type(text), leaving=leaving)
        for text in self.manner.after_each:
            after = self._onward(after.type(text), leaving=leaving)
        return Reply(self, after, spot, before, moves, doubt)

    def _start(self, luck: Luck, pictures: bool = False) -> Spot:
        seeded = luck if luck.seed is not None else replace(luck, seed=self.submission.seed)
        return self._spots.start(seeded, pictures)

    def _onward(self, spot: Spot, *, opening: bool = False, leaving: bool = False) -> Spot:
        answers = self.manner.answers
        if self.manner.move_prompts is not None and not opening:
            return self._through_the_routine(spot, self.manner.move_prompts)
        if self.manner.reads_prompts:
            return self._asides.past(spot, answers, opening=opening, leaving=leaving)
        return spot.type(answers[spot.question.key]) if spot.question.key in answers else spot

    def _through_the_routine(self, spot: Spot, move_prompts: frozenset[str]) -> Spot:
        for _ in range(MOST_IN_A_ROW if self.manner.reads_prompts else 0):
            if spot.ended or (spot.prompt in move_prompts and not self.manner.answers):
                break
            told = self.manner.answers.get(spot.question.key)
            if not (answer := self._pauses.answer(spot) if told is None else (told,)):
                break
            spot = spot.type(*answer)
        return spot

    def _open(self, start: Spot) -> Spot:
        way = self.manner.way or ()
        if self.manner.exact_way:
            return self._onward(start.type(*way), opening=True)
        spot = self._onward(start, opening=True)
        for text in way:
            spot = self._onward(spot.type(text), opening=True)
        return spot

    def _ways(self) -> Ways:
        def onward(spot: Spot) -> Spot:
            return self._onward(spot, opening=True)

        return Ways(self.words, self._pauses, onward, self.manner.name, self._literals)

    def _find_way(self) -> Manner:
        ways, start = self._ways(), self._start(Luck())
        if self._keys is None:
            way = ways.plainest(start)
            return replace(self.manner, way=way.typed, doubt=way.doubt)
        broken: tuple[Way, Keys] | None = None
        for way in ways.from_(start):
            if self._keys.at(way.spot):
                return replace(self.manner, way=way.typed, doubt=way.doubt)
            if not broken and way.is_offered and (keys := self._keys.plainly_offered(way.spot)):
                broken = (way, keys)
        if broken:  # its menu is clear, though the keys all do the same
            self._keys.settle(broken[0].spot, broken[1])
            return replace(self.manner, way=broken[0].typed, doubt=broken[0].doubt)
        return self._shown_way(start, ways)

    def _shown_way(self, start: Spot, ways: Ways) -> Manner:
        for way in ways.dead_ends:
            game = way.spot.game(way.doubt)
            if way.is_offered and way.spot.accident:
                raise Failed(way.spot.accident, game, turn=-1, fault=CRASH)
            if not way.spot.inputs:
                message = "Your program ended without asking for anything."
                raise Failed(message, game, fault="The program asks for no input.")
        shown = demonstration_for(start, self.submission, tuple(self.actions))
        spot, doubt = start.type(*shown.way), ""
        keys = {action: key for action, key in shown.keys.items() if action in list(self.actions)}
        if self._keys and keys:
            self._keys.settle(spot, Keys(keys))
            if any(self._pauses.is_refusal(spot.type(key), spot) for key in keys.values()):
                doubt = "a key that a person showed was not taken"
        typed, arrival = tuple(shown.way), spot.question.key
        return replace(self.manner, way=typed, exact_way=True, arrival=arrival, doubt=doubt)

    def _doubt_at(self, start: Spot) -> str:
        """What a person typed may hold only for the draws that they were given."""
        manner = self.manner
        if manner.doubt or not manner.arrival:
            return manner.doubt
        is_there = start.type(*manner.way or ()).question.key == manner.arrival
        return "" if is_there else "the way in that a person showed led elsewhere this time"

    def _is_asking_again(self, reply: Reply, action: str) -> bool:
        """Whether the program refused what was typed for this action, and wants it once more."""
        if reply.question.offers or self.keys_at(reply):
            return False
        earlier = [past for past in reply.history[1:] if isinstance(past.moves[-1], str)]
        return bool(earlier) and earlier[-1].moves[-1] == action and earlier[-1] is not reply

    def _at_a_choice(self, reply: Reply, action: str) -> Spot:
        if spot := self._asides.route(reply.spot, self.manner.answers):
            return spot
        reply.unsure(
            f"The next move would be '{action}', but the program's last question here was not "
            "understood. Please play it and mark this by hand."
        )

    def _key_for(self, action: str, spot: Spot, doubt: str) -> str:
        keys = self._keys.at(spot) if self._keys else None
        assert keys is not None
        if action in keys.typed:
            return keys.typed[action]
        game = spot.game(doubt)
        labels = {mask(offer.label or offer.text): offer.text for offer in keys.spare}
        if labels:
            answer = self.submission.ask(
                f"Which of the program's choices means '{action}'?",
                game,
                topic=f"key for {action}",
                text=" / ".join(labels),
                choices=(*labels, _NONE_OF_THEM),
            )
            if answer in labels:
                return labels[answer]
        read = ", ".join(f"'{key}' for {name}" for name, key in keys.typed.items())
        raise Unsure(f"No key was found for '{action}', only {read}. Is there one?", game)

    def _doubt_about(self, move: Move, text: str, spot: Spot) -> str:
        if isinstance(move, Typed):
            return f"'{text}' was only a guess at what to type" if move.guess else ""
        if spot.prompt in (self.manner.move_prompts or ()):
            return ""
        is_a_choice = spot.question.kind == "yes_no" or (self._keys and self._keys.at(spot))
        return f"{text} was typed where the program offered a choice" if is_a_choice else ""
