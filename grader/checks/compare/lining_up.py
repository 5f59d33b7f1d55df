"""Types one of the reference's games into a student's program, past its extra questions."""

import itertools
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from grader.checks.compare.attempts import Attempt, luck_of, prompt_of, repeats_a_prompt
from grader.checks.compare.cases import Case
from grader.checks.compare.own_menu import offers_in
from grader.marking.submission import Source, Submission
from grader.play.chance import Draw
from grader.play.game import Turn
from grader.probing.asides import Asides
from grader.probing.pauses import Pauses
from grader.probing.proposals import Proposals
from grader.probing.spots import Spot, Spots
from grader.probing.ways import Ways
from grader.reading.actions import Actions
from grader.reading.clauses import likeness
from grader.reading.questions import Question, Questions
from grader.reading.vocabulary import Vocabulary

_NAME = "Sam"
_MOST_WAYS = 8
_MOST_EXTRA_QUESTIONS = 4
_DECIMAL_POINT = re.compile(r"(?<=[0-9])\.(?=[0-9])")


@dataclass(frozen=True)
class Manner:
    """One way in which a correct program's turns may differ from the reference's."""

    reads_prompts: bool = True  # answer the name prompts, pauses and yes/no questions it knows
    opening: tuple[str, ...] = ()  # typed before the first input
    between: str | None = None  # typed before each later input
    at_new_prompt: str | None = None  # typed where it has a new question, and the reference none
    keys: tuple[tuple[str, str], ...] = ()  # its own key for each word that the reference takes
    commas: bool = False  # it reads 1,5 for 1.5
    closes: bool = False  # its input is ended if it asks for more than the reference
    lags: bool = False  # it answers each input only once it has the next
    order: tuple[int, ...] = ()  # the order of the first few inputs
    together: int = 1  # how many of the first inputs share a line
    menu: str | None = None  # its own keys are typed: for the rubric's actions, or the named ones
    doubt: str = ""  # why a person must decide, even if the program agrees in this manner

    def spelt(self, line: str) -> str:
        line = dict(self.keys).get(line, line)
        return _DECIMAL_POINT.sub(",", line) if self.commas else line


class Follower:
    def __init__(self, submission: Submission, words: Vocabulary, source: Source) -> None:
        self._submission, self._words, self._source = submission, words, source
        self._questions = Questions(words, Actions({}, words))
        self._spots = Spots(submission, self._questions)
        self._pauses = Pauses(words)
        self._asides = Asides(words, self._questions, self._pauses, None)

    def follow(self, case: Case, manner: Manner, tape: Sequence[Draw] | None = None) -> Attempt:
        inputs = list(map(manner.spelt, case.inputs))
        if len(inputs) >= len(manner.order):
            inputs[: len(manner.order)] = [inputs[position] for position in manner.order]
        shared = min(manner.together, len(inputs))
        spot = self._start(case, tape).type(*manner.opening)
        ends: list[int] = []
        for index, typed in enumerate(inputs):
            if 0 < index < shared:
                ends.append(ends[-1])
                continue
            spot = self._up_to_input(spot, case, manner, ends)
            if spot.ended:
                return Attempt.cut(case, spot.game(), [*ends, spot.place])
            ends.append(spot.place)
            spot = spot.type(" ".join(inputs[:shared]) if index == 0 else typed)
        last = case.replies[-1]
        if case.closed:
            # A result that the reference keeps for the end of input may come at the last line.
            is_kept = ends and not case.replies[-2].text.strip()
            return self._closed(case, spot, [*ends, ends[-1] if is_kept else spot.place]).spread()
        if last.waiting and manner.reads_prompts:
            spot = self._past_extras(spot, last.text, None)
        if last.waiting or spot.ended:
            return Attempt.cut(case, spot.game(), [*ends, spot.place]).spread()
        return self.finish(case, manner, spot, ends).spread()

    def finish(self, case: Case, manner: Manner, spot: Spot, ends: list[int]) -> Attempt:
        """The reference has ended, and the program has not."""
        if manner.reads_prompts and not manner.closes:
            spot = self._asides.past(spot, {}, leaving=True)
        attempt = Attempt.cut(case, spot.game(), [*ends, spot.place])
        if spot.ended:
            return attempt
        if manner.reads_prompts and not manner.closes and not repeats_a_prompt(attempt.replies):
            nudged = spot.type("")  # it may be at a pause that is worded unusually
            if nudged.ended and not nudged.accident:
                return replace(Attempt.cut(case, nudged.game(), [*ends, nudged.place]), nudged=True)
        owes_a_result = case.replies[-1].text.strip() and not attempt.replies[-1].strip()
        if not (manner.closes or owes_a_result):
            return attempt
        if manner.lags and ends:
            ends = [ends[0], *ends[2:], spot.place][: len(ends)]
        return replace(self._closed(case, spot, ends), overread=True)

    def reads_on(self, attempt: Attempt) -> bool:
        """Whether a program that read too far is still waiting after several more lines."""
        typed = [turn.typed for turn in attempt.game.turns if turn.typed is not None]
        return not self._start(attempt.case).type(*typed, *typed[-1:] * 4).ended

    def other_manners(self, cases: Sequence[Case], first: Case, is_in: bool) -> Iterator[Manner]:
        """`first` is a game that differs. `is_in` says that most agree, so the way in is right."""
        yield from (Manner(), Manner(reads_prompts=False))
        if any(_DECIMAL_POINT.search(line) for line in first.inputs):
            yield Manner(commas=True)
        if not first.replies[-1].waiting and not first.closed:
            yield Manner(closes=True)
            yield from [Manner(closes=True, lags=True)] * (len(first.inputs) > 1)
        yield from self._with_own_keys(cases, first)
        openings = [] if is_in else list(self._openings(first))
        yield from (manner for manner in openings if not manner.doubt)
        if len(first.inputs) > 1:
            for opening, answer in itertools.product([(), (_NAME,)][: 2 - is_in], ("", "y")):
                yield Manner(opening=opening, at_new_prompt=answer)
                yield Manner(opening=opening, between=answer)
        yield from (manner for manner in openings if manner.doubt)
        for count in range(2, 0 if first.closed else min(len(first.inputs), 3) + 1):
            together = Manner(together=count, doubt="reads several inputs from one line")
            if any(self._reads_the_whole_line(case, count) for case in cases[:4]):
                yield together
            for order in itertools.permutations(range(count)):
                if order[-1] != count - 1:
                    yield Manner(order=order, doubt="asks for its inputs in another order")

    def doubt_about_keys(self, cases: Sequence[Case], manner: Manner) -> str:
        """Why the reference's keys may mean something else to this program, if they may."""
        spot = self._start(cases[0]).type(*manner.opening)
        spot = self._past_extras(spot, cases[0].replies[0].text, "")
        own = offers_in("\n".join(spot.turn.lines), self._words)
        labels = {offer.text.lower(): offer.label for offer in own}
        typed = {manner.spelt(line).lower() for case in cases for line in case.inputs}
        theirs = offers_in(cases[0].replies[0].text, self._words)
        if own and typed and typed.isdisjoint(labels):
            return "the program offers other keys than those that were typed"
        is_alike = all(
            likeness(labels.get(offer.text.lower(), ""), offer.label) == 1
            for offer in theirs
            if offer.text.lower() in typed and offer.label
        )
        return "" if is_alike or not spot.text().strip() else "its menu is not the reference's"

    def _start(self, case: Case, tape: Sequence[Draw] | None = None) -> Spot:
        return self._spots.start(
            luck_of(case.tape if tape is None else tape, case.seed, case.setup)
        )

    def _question(self, text: str) -> Question:
        return self._questions.asked_in(Turn(None, text))

    def _up_to_input(self, spot: Spot, case: Case, manner: Manner, ends: list[int]) -> Spot:
        index = len(ends)
        if index and manner.between is not None:
            spot = spot.type(manner.between)
        if manner.reads_prompts:
            spot = self._past_extras(spot, case.replies[index].text, case.inputs[index])
        if manner.at_new_prompt is not None:
            own = [spot.turns()[end].text for end in (*ends, spot.place)]
            asked = [reply.text for reply in case.replies[: index + 1]]
            if repeats_a_prompt(asked) and not repeats_a_prompt(own):
                spot = spot.type(manner.at_new_prompt)
        return spot

    def _past_extras(self, spot: Spot, expected: str, coming: str | None) -> Spot:
        """`expected` is what the reference said before it read `coming`."""
        theirs, is_just = self._question(expected).kind, self._words.is_just
        is_a_word = coming is None or any(map(str.isalpha, coming))
        agrees = any(is_just(kind, coming or "") for kind in ("yes_word", "no_word"))
        for _ in range(_MOST_EXTRA_QUESTIONS):
            kind, before = spot.question.kind, spot
            if spot.ended or kind == theirs != "open":
                break
            is_offered = coming and coming.lower() in (o.text.lower() for o in spot.question.offers)
            if is_offered and (kind != "menu" or is_a_word or offers_in(expected, self._words)):
                break
            if kind == "name" and not is_a_word and _NAME not in spot.inputs:
                spot = spot.type(_NAME)
            elif theirs == "yes_no" or agrees:
                spot = self._pauses.past(spot)
            elif self._is_the_rubrics_yes_or_no(spot, expected):
                spot = spot.type("y")
            else:
                spot = self._asides.past(spot, {}, opening=not spot.inputs)
            if spot is before:
                break
        return spot

    def _is_the_rubrics_yes_or_no(self, spot: Spot, expected: str) -> bool:
        own = Vocabulary({"asks": self._words.get("yes_no_prompt")})
        return own.says("asks", spot.question.text) and not own.says("asks", prompt_of(expected))

    def _closed(self, case: Case, spot: Spot, ends: list[int]) -> Attempt:
        if spot.ended:
            return Attempt.cut(case, spot.game(), [*ends, spot.place])
        game = self._submission.play(
            spot.inputs, draws=spot.luck.tape, seed=spot.luck.seed, setup=case.setup
        )
        if game.running:
            game.close_input()
        return Attempt.cut(case, game, [*ends, len(game.turns) - 1])

    def _openings(self, case: Case) -> Iterator[Manner]:
        def onward(spot: Spot) -> Spot:
            return self._asides.past(spot, {}, opening=True)

        start = self._start(case)
        numbered = "asks for one more number at the start"
        if start.turn.lines:
            ways = Ways(self._words, self._pauses, onward, _NAME, self._source.literals)
            for way in itertools.islice(ways.from_(start), _MOST_WAYS):
                yield Manner(opening=way.spot.inputs, doubt=numbered if way.doubt else "")
        yield Manner(opening=("1",), doubt=numbered)

    def _with_own_keys(self, cases: Sequence[Case], first: Case) -> Iterator[Manner]:
        """The reference takes "rock", and the program says that 1 is for rock."""
        words = {line: () for case in cases for line in case.inputs if line.isalpha()}
        if 1 < len(words) < 10:
            actions = Actions(words, self._words)
            proposals = Proposals(self._words, actions, Questions(self._words, actions), ())
            opening = self._past_extras(self._start(first), first.replies[0].text, "1")
            for keys in itertools.islice(proposals.told(opening.text()), 1):
                for spelt in keys.spellings() if keys.is_listed else ():
                    yield Manner(opening=opening.inputs, keys=tuple(spelt.typed.items()))

    def _reads_the_whole_line(self, case: Case, count: int) -> bool:
        start = self._past_extras(self._start(case), case.replies[0].text, "1")
        alone, joined = (start.type(" ".join(case.inputs[:n])) for n in (1, count))
        return (alone.turn.text, alone.accident) != (joined.turn.text, joined.accident)
