"""Who a message says has won."""

import re
from collections.abc import Iterable, Set
from dataclasses import dataclass, replace

from grader.reading.clauses import Clause, clauses_in, mask, words_in
from grader.reading.lexicon import ENGLISH, OTHERS, lexicons
from grader.reading.vocabulary import Vocabulary, matcher

USER, COMPUTER, TIE = "user", "computer", "tie"
_OTHER = {USER: COMPUTER, COMPUTER: USER}
_VERBS = ("win_verb", "lose_verb", "user_wins", "user_loses", "speaker_wins", "speaker_loses")
_NUMBER = re.compile(r"(?:(?P<lead>[^\W\d_]+)\W*)?(?P<digits>\d+)(?P<score>\s*(?:-|:|to)\s*\d+)?")


@dataclass(frozen=True)
class Verdict:
    meaning: str
    plain: bool  # no other reading is possible. Anything less can support a pass, but never a fail.
    first_person: bool = False  # it rests on who "I" is
    is_a_mood: bool = False  # it rests on a tone of voice alone
    unless_a_tally: bool = False  # it would be plain, but for a number in it


@dataclass(frozen=True)
class _Party:
    start: int
    end: int
    side: str
    first_person: bool = False


def headed(heading: Clause, name: Clause) -> Clause:
    """As one clause, whatever stood between them: "Winner ...... You"."""
    text = f"{heading.text}: {name.text}"
    return Clause(text, mask(text))


class Referee:
    def __init__(
        self, words: Vocabulary, name: str, everything: str = "", aliases: Set[str] = frozenset()
    ) -> None:
        """`everything` is the text of all the results, which tells who "I" is.

        `name` is the one that the user gave. One of `aliases` may be the computer's own.
        """
        self._words, self._name, self._aliases = words, Vocabulary.fold(name), aliases
        is_named = words.says("user_side", everything) or name in everything
        self._speaker = (
            USER if words.says("computer_side", everything) and not is_named else COMPUTER
        )
        self._read: dict[str, Verdict | None] = {}

    def statements(self, clauses: Iterable[Clause]) -> list[Clause]:
        """The clauses that are not questions. "The winner is" is joined to the name after it."""
        found: list[Clause] = []
        for clause in clauses:
            is_name = len(words_in(clause.text)) <= 2 and "#" not in clause.key
            is_a_value = bool(found) and found[-1].text.endswith(":") and not words_in(clause.text)
            if is_a_value or (found and is_name and self._awaits_name(found[-1].text)):
                joined = f"{found[-1].text} {clause.text}"
                found[-1] = Clause(joined, mask(joined))
            elif found and self.is_a_heading(found[-1].text) and self._is_a_side(clause.text):
                found[-1] = headed(found[-1], clause)
            elif not clause.text.endswith(("?", "？")):
                found.append(clause)
        return found

    def read(self, clause: str) -> Verdict | None:
        if clause not in self._read:
            text = Vocabulary.fold(clause)
            self._read[clause] = self._verdict(text) or self._impression(text)
        return self._read[clause]

    def named_in(self, text: str) -> dict[str, bool]:
        """Each side that a closing message says has won, with whether it says so plainly.

        Words that name nobody are tried in each language that has their verb, since a program
        may say too little for its language to be known.
        """
        if named := self._named_in(text):
            return named
        folded, readings = Vocabulary.fold(text), []
        for code, lexicon in lexicons().items():
            verbs = tuple(verb for kind in _VERBS for verb in lexicon.lists.get(kind, ()))
            if code not in (ENGLISH, OTHERS) and matcher(verbs).search(folded):
                known = matcher(tuple(word for words in lexicon.lists.values() for word in words))
                named = Referee(self._words.in_language(code), self._name)._named_in(text)
                readings.append((len("".join(known.findall(folded))), named))
        best = max(readings, key=lambda reading: reading[0], default=(0, {}))
        agreed = all(named.keys() == best[1].keys() for _, named in readings if named)
        is_clear = agreed or sum(size == best[0] for size, _ in readings) == 1
        return {side: plain and agreed for side, plain in best[1].items() if is_clear}

    def mood_of(self, text: str) -> str | None:
        """The side that praise or pity suggests. It is enough to agree, never to contradict."""
        cheer, pity = self._words.says("cheer", text), self._words.says("pity", text)
        return None if cheer == pity else USER if cheer else COMPUTER

    def _named_in(self, text: str) -> dict[str, bool]:
        text = Vocabulary.fold(text)
        for joiner in reversed(self._words.find("joiner", text)):
            lead, rest = text[: joiner.start()], text[joiner.end() :]
            left, right = clauses_in(lead)[-1:], clauses_in(rest)[:1]
            subjects = self._parties(left[0].text) if left else []
            if subjects and right and not self.sides_in(right[0].text):  # "I saw you and won"
                rest = f"{left[0].text[subjects[0].start : subjects[0].end]} then {rest}"
            text = f"{lead},{rest}"
        named: dict[str, bool] = {}
        for clause in self.statements(clauses_in(text)):
            if (verdict := self._verdict(clause.text)) and verdict.meaning != TIE:
                named[verdict.meaning] = named.get(verdict.meaning, False) or verdict.plain
        return named

    def sides_in(self, text: str) -> list[str]:
        """Who is mentioned, in order."""
        return [party.side for party in self._parties(Vocabulary.fold(text))]

    def is_a_heading(self, clause: str) -> bool:
        """Whether it speaks of winning or losing, and leaves out who."""
        has_verb = any(self._words.says(kind, clause) for kind in ("win_verb", "lose_verb"))
        says_who = bool(self.sides_in(clause)) or self._words.says("tie_word", clause)  # "nobody"
        return has_verb and not says_who and not any(map(str.isdigit, clause))

    def _is_a_side(self, clause: str) -> bool:
        words = [w for w in words_in(clause) if not self._words.is_just("link_word", w)]
        is_bare = len(words) <= 1 and not any(map(str.isdigit, clause))
        return is_bare and len(self.sides_in(clause)) == 1

    def _awaits_name(self, clause: str) -> bool:
        last = "".join(words_in(clause)[-1:])
        is_open = clause.endswith((":", ">")) or self._words.is_just("is_word", last)
        has_verb = any(self._words.says(kind, clause) for kind in ("win_verb", "lose_verb"))
        awards = self._words.says("award_verb", clause)
        return (awards or (is_open and has_verb)) and not self.sides_in(clause)

    def _verdict(self, clause: str) -> Verdict | None:
        says = self._words.says
        denials = {found.start() for found in self._words.find("negation", clause)}
        if any(hedge.start() not in denials for hedge in self._words.find("hedge", clause)):
            return None
        if tie := self._tie(clause):
            return tie
        found = self._claims(clause)
        if len({verdict.meaning for verdict in found}) != 1:
            return None
        verdict = max(found, key=lambda candidate: candidate.plain)
        if says("negation", clause):
            return Verdict(_OTHER[verdict.meaning], plain=False)
        if self._may_be_a_tally(clause):
            return replace(verdict, plain=False, unless_a_tally=verdict.plain)
        return verdict

    def _tie(self, clause: str) -> Verdict | None:
        says, words = self._words.says, words_in(clause)
        alone = 0 < len(words) <= 3 and self._words.is_just("lone_tie", words[-1])
        alone &= not self.sides_in(clause) or "we" in words
        if not (alone or says("tie_word", clause)):
            return None
        rest = clause
        for phrase in self._words.find("plain_tie", clause):
            rest = rest.replace(phrase[0], " ")
        others = any(says(k, rest) for k in ("win_verb", "lose_verb", "negation", "award_verb"))
        if others and rest == clause and self.sides_in(clause):
            return None  # "You win with the same card"
        is_bare = len(words) <= 6 and not self._may_be_a_tally(clause)
        return Verdict(TIE, is_bare and not others and (alone or rest != clause))

    def _may_be_a_tally(self, clause: str) -> bool:
        """As "Computer wins: 2" is. "You win round 2" and "You win 3-1" are not."""
        for party in self._parties(clause)[::-1]:  # "Player 2"
            clause = f"{clause[: party.start]}§{clause[party.end :]}"
        return any(
            not (number["score"] or self._words.is_just("round_word", number["lead"] or ""))
            and int(number["digits"][:9]) < 10
            for number in _NUMBER.finditer(clause)
        )

    def _claims(self, clause: str) -> list[Verdict]:
        find = self._words.find
        own_subject = {
            "user_wins": USER,
            "user_loses": COMPUTER,
            "speaker_wins": self._speaker,
            "speaker_loses": _OTHER[self._speaker],
        }
        told = [Verdict(side, True) for kind, side in own_subject.items() if find(kind, clause)]
        for kinds in (["award_verb"], ["win_verb", "lose_verb"], ["beat_verb"]):
            verbs = ((kind, verb) for kind in kinds for verb in find(kind, clause))
            told = told or [v for kind, verb in verbs if (v := self._about(clause, verb, kind))]
        return told

    def _impression(self, clause: str) -> Verdict | None:
        """What a comparison or a tone of voice suggests."""
        says = self._words.says
        for kind in ("setback", "ahead_word") if self.sides_in(clause) else ():
            for verb in self._words.find(kind, clause):
                verdict = self._about(clause, verb, kind)
                if verdict and not says("negation", clause):
                    return Verdict(verdict.meaning, plain=False)
        if says("pity", clause) or says("cheer", clause):
            return Verdict(COMPUTER if says("pity", clause) else USER, False, is_a_mood=True)
        return None

    def _about(self, clause: str, verb: re.Match[str], kind: str) -> Verdict | None:
        """The verb's subject is the nearest party before it, else the first one after it."""
        parties = self._parties(clause)
        later = [party for party in parties if party.start >= verb.end()]
        earlier = [party for party in parties if party.end <= verb.start()]
        earlier = [] if kind == "award_verb" else self._subjects(clause, earlier)
        if not earlier and not later:
            return self._unattributed(clause, verb, kind)
        party = earlier[-1] if earlier else later[0]
        gap = clause[party.end : verb.start()] if earlier else clause[verb.end() : party.start]
        good = kind not in ("lose_verb", "setback")
        plain = all(self._words.is_just("link_word", word) for word in words_in(gap))
        plain &= len({each.side for each in earlier}) < 2
        plain &= "no" not in words_in(clause[: verb.start()])
        if kind == "beat_verb":
            follows = "".join(words_in(clause[verb.end() :])[:1])
            passive = any(self._words.says("passive", text) for text in (gap, follows))
            if not earlier and not passive:  # "Beat the computer"
                return None
            good = not (passive and earlier)
            plain &= passive or bool(later) or bool(self.sides_in(verb[0]))  # "Computer defeated"
        elif not earlier and kind != "award_verb" and self._words.says("against", gap):
            good, plain = not good, False  # "Victory over the computer"
        return Verdict(party.side if good else _OTHER[party.side], plain, party.first_person)

    def _subjects(self, clause: str, parties: list[_Party]) -> list[_Party]:
        """Without the opponent in "You have against the computer won"."""
        return [
            party
            for party in parties
            if not self._words.says("against", " ".join(clause[: party.start].split()[-2:]))
        ]

    def _unattributed(self, clause: str, verb: re.Match[str], kind: str) -> Verdict | None:
        if kind == "award_verb" and len(words_in(clause[verb.end() :])) == 1:
            return Verdict(COMPUTER, plain=False)  # a name of the program's own choosing
        if kind not in ("win_verb", "lose_verb"):
            return None
        lead = words_in(clause[: verb.start()])
        subject = [word for word in lead if not self._words.is_just("link_word", word)][-1:]
        is_third_person = verb[0].split()[0].endswith("s") and verb[0] != "loss"
        is_third_person |= any(self._words.is_just("is_word", word) for word in lead)
        is_named = bool(subject) and (is_third_person or subject[0] in self._aliases)
        rest = clause[verb.end() :].split()
        headings = (clause.removesuffix(" ".join(rest[-count:])).strip() for count in (1, 2))
        is_named |= any(map(self._awaits_name, headings))  # "Winner: The Baron"
        side = COMPUTER if is_named else USER
        alone = len(words_in(clause)) == 1 and not is_third_person
        return Verdict(side if kind == "win_verb" else _OTHER[side], alone)

    def _parties(self, clause: str) -> list[_Party]:
        kinds = {"user_side": USER, "computer_side": COMPUTER, "speaker": self._speaker}
        found = [
            _Party(*match.span(), side, kind == "speaker")
            for kind, side in kinds.items()
            for match in self._words.find(kind, clause)
        ]
        names = re.finditer(rf"\b{re.escape(self._name)}\b", clause)
        found += [_Party(*match.span(), USER) for match in names]
        longest = {party.start: party for party in sorted(found, key=lambda party: party.end)}
        return sorted(longest.values(), key=lambda party: party.start)
