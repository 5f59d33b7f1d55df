"""Plays a check's games in the manner that suits the program best."""

from collections.abc import Sequence
from dataclasses import replace

from grader.checks.compare import chance
from grader.checks.compare.attempts import Attempt
from grader.checks.compare.cases import Case, Recording
from grader.checks.compare.judge import Judge
from grader.checks.compare.lining_up import Follower, Manner
from grader.checks.compare.menus import MenuFollower
from grader.checks.compare.outcomes import Outcome, fit_of, judged, mostly_agree, went_together
from grader.marking.submission import Source, Submission
from grader.probing.dialogue import Dialogue
from grader.reading.actions import Actions

_CHANCE_PLAYS = 700
_MOST_REFILLED = 40
_UNSET = (
    "Its result changes with what happens to be in memory, so it uses a value that it never set. "
    "Give every variable and array a value before you read it."
)


class Player:
    """One submission's games, each played once however many checks look at it."""

    def __init__(self, submission: Submission, dialogue: Dialogue, source: Source) -> None:
        self._submission, self._dialogue, self._source = submission, dialogue, source
        self._follower = Follower(submission, dialogue.words, source)
        self._menus = {"": MenuFollower(dialogue, self._follower)}
        self._attempts: dict[object, Attempt] = {}
        self._proven: Manner | None = None  # in which the program has followed the reference

    def follow(self, case: Case, manner: Manner, tape: chance.Tape | None = None) -> Attempt:
        if (key := (case, manner, tape)) not in self._attempts:
            by_action = manner.menu is not None and case.has_actions
            follower = self._menus[manner.menu or ""] if by_action else self._follower
            attempt = follower.follow(case, manner, tape)
            if attempt.overread and not attempt.game.accident:
                attempt = replace(attempt, reads_on=self._follower.reads_on(attempt))
            self._attempts[key] = attempt
        return self._attempts[key]

    def line_up(self, judge: Judge, recording: Recording) -> tuple[Manner, list[Outcome]]:
        """The manner in which the program follows the reference best, and its games in it."""
        manner, outcomes = self._line_up(judge, recording)
        if recording.unbroken and any(outcome.difference for outcome in outcomes):
            other = self._play(judge, recording.unbroken, manner)
            if sum(o.agreed for o in other) > sum(o.agreed for o in outcomes):
                return manner, other
            judge.study([outcome.attempt for outcome in outcomes])
        return manner, outcomes

    def _line_up(self, judge: Judge, recording: Recording) -> tuple[Manner, list[Outcome]]:
        cases = [c for c in recording.cases if judge.sees_whole_output or not c.is_unterminated]
        if (menu := self._menu_for(judge, recording)) is not None:
            plain = Manner(menu=menu)
            return self._best(judge, cases, plain, [replace(plain, commas=True)])
        if not judge.forgiving:
            exact = Manner(reads_prompts=False)
            return self._best(judge, cases, exact, [replace(exact, closes=True)])
        manner, outcomes = self._best(judge, cases, self._proven or Manner())
        if len(outcomes) > 2 and not manner.doubt and all(map(went_together, outcomes)):
            self._proven = manner
        if any(outcome.difference for outcome in outcomes):
            outcomes = self._with_doubts(judge, manner, outcomes)
        return manner, outcomes

    def relabelled(
        self, judge: Judge, manner: Manner, outcomes: Sequence[Outcome]
    ) -> list[Outcome] | None:
        """The games with their draws numbered in another way, if the program then agrees."""
        cases = [outcome.attempt.case for outcome in outcomes]
        differing = [outcome.attempt.case for outcome in outcomes if outcome.difference]
        if not (differing and all(case.tape for case in differing)):
            return None
        for relabel in chance.RELABELLINGS:
            if not self._play(judge, differing[:1], manner, relabel)[0].difference:
                tried = self._play(judge, cases, manner, relabel)
                if not any(outcome.difference for outcome in tried):
                    return tried
        judge.study([outcome.attempt for outcome in outcomes])
        return None

    def refilled(self, judge: Judge, outcomes: Sequence[Outcome]) -> list[Outcome]:
        """With the first game, if any, that goes wrong once unset memory is not zero."""
        for place, outcome in enumerate(outcomes[:_MOST_REFILLED]):
            if again := self._with_other_memory(outcome.attempt):
                other = judged(judge, again)
                if other.is_wrong:
                    other = replace(other, cause=_UNSET, contrast=outcome.attempt)
                    return [*outcomes[:place], other, *outcomes[place + 1 :]]
        return list(outcomes)

    def with_cause(self, judge: Judge, outcome: Outcome) -> Outcome:
        """Names unset memory, where the wrong reply itself changes with it."""
        attempt, index = outcome.attempt, outcome.index
        again = None if outcome.cause or attempt.game.hung else self._with_other_memory(attempt)
        if again and again.replies[index : index + 1] != attempt.replies[index : index + 1]:
            return replace(outcome, cause=_UNSET, contrast=again)
        return outcome

    def proof(
        self, judge: Judge, manner: Manner, wrong: Sequence[Outcome], outcomes: Sequence[Outcome]
    ) -> Outcome | None:
        """A wrong game that no other use of the random draws would put right."""
        for outcome in sorted(wrong, key=lambda outcome: bool(outcome.attempt.game.doubt)):
            crashed = outcome.met_accident and not outcome.attempt.overread
            if outcome.cause or crashed or not chance.uses_chance(outcome.attempt):
                return outcome
        budget = _CHANCE_PLAYS
        for outcome in sorted(wrong, key=lambda outcome: -len(outcome.attempt.replies)):
            tapes = chance.every_tape(outcome.attempt)
            whole_game = tapes is not None
            if tapes is None and mostly_agree(outcomes):
                tapes = chance.tapes_for_last_draws(outcome.attempt, outcome.index)
            if tapes is None or len(tapes) > budget:
                continue
            for tape in tapes:
                budget -= 1
                other = judged(judge, self.follow(outcome.attempt.case, manner, tape))
                is_open = not whole_game or chance.draws_more(other.attempt, tape)
                if not other.is_wrong or (is_open and other.index > outcome.index):
                    break
            else:
                return outcome
        return None

    def _with_other_memory(self, attempt: Attempt) -> Attempt | None:
        """None if that makes no difference."""
        if attempt.game.hung:
            return None
        game = self._submission.refilled(attempt.game)
        if (game.turns, game.accident) == (attempt.game.turns, attempt.game.accident):
            return None
        return attempt.replayed(game).doubted(attempt.game.doubt)

    def _menu_for(self, judge: Judge, recording: Recording) -> str | None:
        """Which of `_menus` plays these games. None if their lines are typed as they stand."""
        if not any(case.has_actions for case in recording.cases):
            return None
        if not recording.actions:
            return ""
        if (name := repr(recording.actions)) not in self._menus:
            words = self._dialogue.words
            own = Dialogue(self._submission, words, Actions(recording.actions, words), self._source)
            self._menus[name] = MenuFollower(own, self._follower)
        is_readable = judge.forgiving and self._menus[name].has_plain_keys(recording.cases)
        return name if is_readable else None

    def _play(
        self,
        judge: Judge,
        cases: Sequence[Case],
        manner: Manner,
        relabel: chance.Relabelling | None = None,
    ) -> list[Outcome]:
        attempts: list[Attempt] = []
        for case in cases:
            attempts.append(self.follow(case, manner, relabel(case) if relabel else None))
            hangs = sum(attempt.game.hung for attempt in attempts)
            is_costly = attempts[-1].game.hung and hangs > 3 * (manner.menu is not None)
            if is_costly and judged(judge, attempts[-1]).is_wrong:
                break  # each such game costs seconds
        judge.study(attempts)
        return [judged(judge, attempt) for attempt in attempts]

    def _best(
        self, judge: Judge, cases: Sequence[Case], manner: Manner, others: Sequence[Manner] = ()
    ) -> tuple[Manner, list[Outcome]]:
        outcomes = self._play(judge, cases, manner)
        first = next((outcome.attempt.case for outcome in outcomes if outcome.difference), None)
        if first is None:
            return manner, outcomes
        fit = fit_of(outcomes)
        for other in others or self._follower.other_manners(cases, first, mostly_agree(outcomes)):
            if other == manner or (other.closes and not judge.takes_a_late_result):
                continue
            glimpse = judged(judge, self.follow(first, other))
            if glimpse.difference and fit_of([glimpse]) <= fit:
                continue
            tried = self._play(judge, cases, other)
            if not any(outcome.difference for outcome in tried):
                return other, tried
            if fit_of(tried) > fit and _is_credible(other, tried, outcomes):
                manner, outcomes, fit = other, tried, fit_of(tried)
        judge.study([outcome.attempt for outcome in outcomes])
        return manner, outcomes

    def _with_doubts(self, judge: Judge, manner: Manner, outcomes: list[Outcome]) -> list[Outcome]:
        """Typing the reference's lines is fair only where play confirms that they fit."""
        if manner == self._proven or (mostly_agree(outcomes) and not judge.sees_only_flow):
            return outcomes
        doubt = self._follower.doubt_about_keys([o.attempt.case for o in outcomes], manner)
        adrift = "the program's questions could not be lined up with the reference's"
        is_adrift = not fit_of(outcomes)

        def doubted(attempt: Attempt) -> Attempt:
            own = adrift if is_adrift and not judge.needs_no_lining_up(attempt) else ""
            return attempt.doubted(attempt.game.doubt or doubt or own)

        return [replace(outcome, attempt=doubted(outcome.attempt)) for outcome in outcomes]


def _is_credible(manner: Manner, tried: Sequence[Outcome], before: Sequence[Outcome]) -> bool:
    """Whether a manner explains enough, though the program still differs in it."""
    if manner.closes:
        return not any(outcome.met_accident for outcome in tried)
    if not manner.doubt:
        return True
    is_mostly_right = 2 * sum(not outcome.difference for outcome in tried) > len(tried)
    crashed = any(o.met_accident and o.attempt.game.last.typed is not None for o in before)
    return not fit_of(before) and (is_mostly_right or crashed)
