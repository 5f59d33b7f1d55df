"""Who a sentence says has won, by the rubric's vocabulary."""

import re
from collections.abc import Set
from dataclasses import dataclass

from grader import Vocabulary
from reference.gray_jack.python.model import Outcome
from rubrics.gray_jack import text
from rubrics.gray_jack.questions import NAME

_OPPOSITE = {Outcome.WIN: Outcome.LOSS, Outcome.LOSS: Outcome.WIN}
# All that may stand between a party and its verb in a plain statement.
_LINK = re.compile(
    r"a|is|are|am|was|were|ha(?:s|ve|t|st|be)?|been|just|hand|and|bust\w*|round|game|this"
    r"|the|e?l[ae]?|est?|ist|avez"
)
_LEADER = re.compile(r"(?<=\w) ?\.{4,} ?(?=\w)")  # Winner ....... You


@dataclass(frozen=True)
class Verdict:
    outcome: Outcome
    plain: bool  # it names who won or lost. Anything less can support a pass, but never a fail.
    first_person: bool = False


@dataclass(frozen=True)
class _Party:
    start: int
    end: int
    is_user: bool
    first_person: bool


class Verdicts:
    def __init__(self, vocabulary: Vocabulary, everything: str, dealer_words: Set[str]) -> None:
        """`everything` is the text of all the results, which tells who "I" is.

        One of `dealer_words` may be the program's own name for the computer.
        """
        self._words, self._dealer_words = vocabulary, dealer_words
        named = vocabulary.says("user", everything) or NAME in everything
        self._speaker_is_user = vocabulary.says("dealer", everything) and not named
        self._read: dict[str, Verdict | None] = {}

    def statements(self, ending: str) -> list[str]:
        """The clauses that are not questions. "The winner is" is joined to the name after it."""
        found: list[str] = []
        for clause in text.clauses(_LEADER.sub(": ", ending)):
            if clause.endswith(("?", "？")) or not any(map(str.isalnum, clause)):
                continue
            is_name = len(text.words(clause)) <= 2 and not text.numbers(clause)
            if found and is_name and self._awaits_name(found[-1]):
                found[-1] += f" {clause}"
            else:
                found.append(clause)
        return found

    def read(self, clause: str) -> Verdict | None:
        if clause not in self._read:
            self._read[clause] = self._verdict(clause) or self._impression(clause)
        return self._read[clause]

    def _awaits_name(self, clause: str) -> bool:
        open_ended = re.search(r"(?i)(:|\bis|\bes|\best|\bist|\bto|>)$", clause) is not None
        has_verb = any(self._words.says(kind, clause) for kind in ("wins", "loses", "awards"))
        return open_ended and has_verb and not self._parties(clause)

    def _verdict(self, clause: str) -> Verdict | None:
        words = self._words
        if words.says("hedge", clause):
            return None
        if words.says("tie", clause) or clause.strip(" *-=~").lower() in ("draw", "drawn"):
            bare = len(text.words(clause)) <= 4 and not text.numbers(clause)
            others = any(words.says(kind, clause) for kind in ("wins", "loses", "not", "awards"))
            return Verdict(Outcome.TIE, bare and not others and words.says("plainly_tie", clause))
        own_subject = {"user_wins": Outcome.WIN, "user_loses": Outcome.LOSS}
        found = [
            Verdict(told, True) for kind, told in own_subject.items() if words.says(kind, clause)
        ]
        if not found:
            awards = words.find("awards", clause)
            found = [v for verb in awards if (v := self._about(clause, verb, True, after=True))]
        if not found:
            found = [
                verdict
                for kind, good in (("wins", True), ("loses", False))
                for verb in words.find(kind, clause)
                if (verdict := self._about(clause, verb, good))
            ]
        if len({verdict.outcome for verdict in found}) != 1:
            return None
        verdict = max(found, key=lambda candidate: candidate.plain)
        if words.says("not", clause):
            return Verdict(_OPPOSITE[verdict.outcome], plain=False)
        if any(number < 2 for number in text.numbers(clause)):  # it may be a tally
            return Verdict(verdict.outcome, plain=False)
        return verdict

    def _impression(self, clause: str) -> Verdict | None:
        """What a bust, a comparison or a tone of voice suggests."""
        for kind, good in (("busts", False), ("ahead", True)):
            for verb in self._words.find(kind, clause):
                verdict = self._parties(clause) and self._about(clause, verb, good)
                if verdict and not self._words.says("not", clause):
                    return Verdict(verdict.outcome, plain=False)
        for kind, outcome in (("pity", Outcome.LOSS), ("cheer", Outcome.WIN)):
            if self._words.says(kind, clause):
                return Verdict(outcome, plain=False)
        return None

    def _about(
        self, clause: str, verb: re.Match[str], good: bool, *, after: bool = False
    ) -> Verdict | None:
        """The verb's subject is the nearest party before it, else the first one after it."""
        parties = self._parties(clause)
        earlier = [] if after else [party for party in parties if party.end <= verb.start()]
        later = [party for party in parties if party.start >= verb.end()]
        if not earlier and not later:
            if not after and self._dealer_words & set(text.words(verb.string[: verb.start()])[-1:]):
                return Verdict(Outcome.LOSS if good else Outcome.WIN, plain=False)
            alone = len(text.words(clause)) == 1 and not verb[0].endswith("s")
            return None if after else Verdict(Outcome.WIN if good else Outcome.LOSS, alone)
        party = earlier[-1] if earlier else later[0]
        gap = (
            verb.string[party.end : verb.start()]
            if earlier
            else verb.string[verb.end() : party.start]
        )
        near = all(map(_LINK.fullmatch, text.words(gap)))
        near &= len({each.is_user for each in earlier}) < 2
        near &= not re.search(r"\bno\b", verb.string[: verb.start()])
        # In "beat the dealer" the party is the object. In "Winner: dealer" it is not.
        is_subject = bool(earlier) or after or re.search(r"[:=>]|\b(is|es|est|ist)\b", gap)
        outcome = Outcome.WIN if good == party.is_user else Outcome.LOSS
        return Verdict(outcome, near and bool(is_subject), party.first_person)

    def _parties(self, clause: str) -> list[_Party]:
        kinds = {"user": True, "dealer": False, "speaker": self._speaker_is_user}
        found = [
            _Party(*match.span(), is_user, kind == "speaker")
            for kind, is_user in kinds.items()
            for match in self._words.find(kind, clause)
        ]
        names = re.finditer(NAME.lower(), Vocabulary.fold(clause))
        found += [_Party(*match.span(), True, False) for match in names]
        longest = {p.start: p for p in sorted(found, key=lambda party: party.end)}
        return sorted(longest.values(), key=lambda party: party.start)
