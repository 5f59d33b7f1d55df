"""Judges what a program says at the end of each game, by contrast first and wording second."""

from collections.abc import Iterable
from itertools import dropwhile
from typing import NoReturn

from grader import Failed, Submission, Unsure, Vocabulary, numbers_in
from reference.gray_jack.python import model
from reference.gray_jack.python.model import Outcome
from rubrics.gray_jack import text
from rubrics.gray_jack.cases import Case, Situation, deal_cases
from rubrics.gray_jack.dealer import Dealer
from rubrics.gray_jack.settings import Settings
from rubrics.gray_jack.table import Table, blame_accident
from rubrics.gray_jack.verdicts import Verdict, Verdicts

_ANSWERS = {"the user wins": Outcome.WIN, "the computer wins": Outcome.LOSS, "a tie": Outcome.TIE}
_NO_RESULT = "no result"
_SHOULD = {
    Outcome.WIN: "you should win",
    Outcome.LOSS: "you should lose",
    Outcome.TIE: "it is a tie",
}
_FAULTS: dict[Situation, str] = {
    "compared": "The higher hand does not win.",
    "user bust": "A user who has bust is not told that they lost.",
    "dealer bust": "The computer does not lose when it busts.",
    "tie": "A tie gets the wrong result.",
}
_ORDINARY = ("compared", "dealer bust", "user bust", "tie")
_DECISIVE = (Outcome.WIN, Outcome.LOSS)


class Results:
    def __init__(
        self,
        submission: Submission,
        table: Table,
        dealer: Dealer,
        settings: Settings,
        vocabulary: Vocabulary,
    ) -> None:
        self._submission, self._dealer, self._words = submission, dealer, vocabulary
        self._cases = cases = deal_cases(table.hands, dealer, settings)
        endings = "\n".join({case.hand.ending for case in cases})
        self._verdicts = Verdicts(vocabulary, endings, dealer.name_words())
        deals = [hand.steps[0] for hand in dealer.played[:1] if hand.offered]
        self._opening = {line for deal in deals for line in text.lines(deal)}
        self._said = {case: self._statements(case) for case in cases}
        decoration = self._decoration() | self._routine(table)
        # What sets each ending apart: its masked clauses, with one example of each.
        self._own = {
            case: {key: clause for key, clause in said.items() if key not in decoration}
            for case, said in self._said.items()
        }
        self._plain = {o: [c for c in cases if c.is_plain and c.allowed == {o}] for o in _DECISIVE}
        wins, losses = ([set(self._own[case]) for case in self._plain[o]] for o in _DECISIVE)
        self._neutral = _in_any(wins) & _in_any(losses)
        self._markers = {
            Outcome.WIN: _in_all(wins) - self._neutral,
            Outcome.LOSS: _in_all(losses) - self._neutral,
        }

    def judge(self, situation: Situation) -> None:
        """Failures come first: a question about one game must not hide proof from another."""
        if not any(case.situation != "user bust" for case in self._cases):
            self._without_a_dealer(situation)
        cases = [case for case in self._cases if case.situation == situation]
        doubts = [case for case in cases if not self._is_settled(case)]
        for case in cases:
            self._fail_if_like_the_opposite(case)
        if situation == "compared" and not self._is_oriented():
            doubts += [found[0] for found in self._plain.values() if found][:1]
        for case in doubts:
            self._ask(case)

    def _statements(self, case: Case) -> dict[str, str]:
        """The ending's clauses by their masked form, less those of the question that follows."""
        hand = case.hand
        question = hand.closing.text if hand.closing and hand.closing.offers else ""
        asked = {text.mask(clause) for clause in text.clauses(question)}
        said = text.lines(hand.ending)
        if hand.after_standing is None and not hand.hits:  # it ended at the deal, after the rules
            said = list(dropwhile(self._opening.__contains__, said))
        statements = self._verdicts.statements("\n".join(said))
        found = {text.mask(clause): clause for clause in statements}
        return {
            key: clause
            for key, clause in found.items()
            if key not in asked or self._verdicts.read(clause)
        }

    def _decoration(self) -> set[str]:
        """Clauses that come whether the user should win or lose."""
        standing = [case for case in self._cases if model.may_hit(case.user)]
        for cases in (standing, self._cases):
            if all(any(case.allowed == {o} for case in cases) for o in _DECISIVE):
                return _in_all(set(self._said[case]) for case in cases)
        return set()

    def _routine(self, table: Table) -> set[str]:
        """Clauses that any hit prints, which a hand that ends on a hit has too."""
        hand = table.hands.reach(17, by_hit=True)
        hits = hand.steps[1:] if hand and hand.offered else []
        return {text.mask(clause) for said in hits for clause in text.clauses(said)}

    def _readings(self, case: Case) -> dict[str, Verdict]:
        read = {key: self._verdicts.read(clause) for key, clause in self._own[case].items()}
        return {key: verdict for key, verdict in read.items() if verdict}

    def _is_settled(self, case: Case) -> bool:
        """True if it is right, False if a person must read it. Raises Failed if it is wrong."""
        readings = self._readings(case)
        if not readings and self._own[case].keys() <= self._neutral:
            return self._judge_silence(case)
        firm = {key: v for key, v in readings.items() if v.plain or self._names_ties(key, v)}
        right = [key for key, verdict in firm.items() if verdict.outcome in case.allowed]
        for key, verdict in firm.items():
            if key not in right and self._is_proven(key, verdict, contradicted=bool(right)):
                self._fail(case, f'your program said "{self._own[case][key]}"')
        if firm:
            return len(right) == len(firm)
        for outcome, markers in self._markers.items():
            if markers and markers <= self._own[case].keys() and not case.is_plain:
                return outcome in case.allowed
        hints = {verdict.outcome for verdict in readings.values()}
        if case.is_plain and Outcome.TIE not in hints:
            return True  # which of the two plain messages is the win is settled once, for all
        return not hints or bool(hints & case.allowed)

    def _names_ties(self, key: str, verdict: Verdict) -> bool:
        ties = (case for case in self._cases if case.situation == "tie")
        return verdict.outcome is Outcome.TIE and any(key in self._own[case] for case in ties)

    def _is_proven(self, key: str, verdict: Verdict, *, contradicted: bool) -> bool:
        """Whether the program's other games confirm that a clause means what it seems to."""
        if contradicted:
            return key in self._markers.get(verdict.outcome, ())
        if verdict.outcome is Outcome.TIE:
            return True
        if any(verdict.outcome in c.allowed and key in self._own[c] for c in self._cases):
            return True
        reversed_ = all(
            cases and any(v.plain and v.outcome is not o for v in self._readings(cases[0]).values())
            for o, cases in self._plain.items()
        )
        return reversed_ and not verdict.first_person

    def _judge_silence(self, case: Case) -> bool:
        if case.hand.accident:
            blame_accident(case.hand, f"{case}, but no result was shown.")
        if not any(self._markers.values()) and all(self._plain.values()):
            return True  # wins and losses are not told apart, which is judged by comparing them
        if any(self._words.says("tie", clause) for clause in self._said[case].values()):
            return False  # a count of ties may be the result
        raise Failed(
            f"{case}, but your program did not say how the game ended.",
            case.hand.game,
            turn=case.hand.last_turn,
            fault="A tie gets no result." if case.situation == "tie" else "A game gets no result.",
        )

    def _fail_if_like_the_opposite(self, case: Case) -> None:
        """In any language, a win and a loss cannot both be told in the same words."""
        if any(v.plain and v.outcome in case.allowed for v in self._readings(case).values()):
            return
        for other in self._cases:
            opposite = not case.allowed & other.allowed and other.situation != "tie"
            # The less ordinary of the two games is the one at fault.
            at_fault = _ORDINARY.index(other.situation) <= _ORDINARY.index(case.situation)
            if opposite and at_fault and self._outline(case) == self._outline(other):
                raise Failed(
                    f"{case}, so {self._should(case)}. But the game ended in the same words as "
                    f"one where {str(other).replace('You', 'you', 1)}, and {self._should(other)}.",
                    case.hand.game,
                    other.hand.game,
                    turn=case.hand.last_turn,
                    fault=_FAULTS[case.situation],
                )

    def _outline(self, case: Case) -> object:
        """An ending's own words, and the numbers that could be a tally or a purse."""
        telling = [n for n in numbers_in(case.hand.ending) if not 2 < abs(n) < 40]
        return list(self._own[case]), set(telling)

    def _is_oriented(self) -> bool:
        """Whether something shows which of the two messages is the win."""
        votes = {True: 0, False: 0}
        for outcome, cases in self._plain.items():
            readings = [v for case in cases for v in self._readings(case).values()]
            if any(v.plain and v.outcome is outcome for v in readings):
                return True
            markers = self._markers[outcome]
            busts = [c for c in self._cases if markers and markers <= self._own[c].keys()]
            readings = readings or [v for case in busts for v in self._readings(case).values()]
            for said in {verdict.outcome for verdict in readings}:
                votes[said is outcome] += 1
        return votes[True] > votes[False] or not any(self._plain.values())

    def _ask(self, case: Case) -> None:
        own = self._own[case] or self._said[case]
        answer = self._submission.ask(
            f'{case}, and the program said "{" / ".join(own.values())}". What result does that '
            "tell the user?",
            case.hand.game,
            topic="gray_jack result",
            text=" / ".join(own),
            choices=(*_ANSWERS, _NO_RESULT),
        )
        if _ANSWERS.get(answer) not in case.allowed:
            self._fail(case, f"what your program said means: {answer}")

    def _without_a_dealer(self, situation: Situation) -> None:
        if situation == "user bust" and self._cases:
            return
        played = self._dealer.played
        if played and all(hand.accident for hand in played):
            blame_accident(played[0], "No result was shown.")
        said = [c for hand in played for c in self._verdicts.statements(hand.ending)]
        names_a_winner = any((v := self._verdicts.read(c)) and v.plain for c in said)
        if self._dealer.kind == "absent" and played[0].spot.fair and not names_a_winner:
            raise Failed(
                "After you stood, your program did not compare your hand with the computer's.",
                played[0].game,
                fault="A game gets no result.",
            )
        raise Unsure(
            "The computer's total could not be read from the output. Is the right winner told?",
            *[hand.game for hand in played[:1] + played[-1:]],
        )

    @staticmethod
    def _should(case: Case) -> str:
        if case.situation == "user bust" and len(case.allowed) > 1:
            return "you cannot win"
        return " or ".join(_SHOULD[outcome] for outcome in Outcome if outcome in case.allowed)

    def _fail(self, case: Case, what: str) -> NoReturn:
        raise Failed(
            f"{case}, so {self._should(case)}, but {what}.",
            case.hand.game,
            turn=case.hand.last_turn,
            fault=_FAULTS[case.situation],
        )


def _in_all(sets: Iterable[set[str]]) -> set[str]:
    found = list(sets)
    return set.intersection(*found) if found else set()


def _in_any(sets: Iterable[set[str]]) -> set[str]:
    return set().union(*sets)
