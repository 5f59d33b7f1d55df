"""The number of guesses, which is the number that moves as the count should, and its grammar."""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import cached_property

from grader import Failed, Unsure, check
from reference.guessing_game.python import model
from rubrics.guessing_game.clauses import quote
from rubrics.guessing_game.mentions import Mention, mentions_in
from rubrics.guessing_game.objections import ABOVE, BELOW, Objections
from rubrics.guessing_game.player import LONGEST_GAME, Player
from rubrics.guessing_game.settings import Counting, Settings
from rubrics.guessing_game.table import Reply
from rubrics.guessing_game.winning import answers_to_offer, offers_new_game, win_clauses

_HEDGE = re.compile(r"\w\(\w{1,3}\)|\w/(?:e?s|ies|e?n)\b|guess ?/ ?guesses|try ?/ ?tries", re.I)

Kind = Callable[[Mention], bool]


class Tally:
    """Games won in 1, 2, 3... fair guesses, and which of the numbers shown is their count."""

    def __init__(self, player: Player) -> None:
        self._player = player
        lengths = (1, 2, 3, 5, LONGEST_GAME)
        wins = {length: player.win_after(*player.misses(length - 1)) for length in lengths}
        self.wins = {length: won for length, won in wins.items() if won}
        self._longer = [length for length in self.wins if length > 1]

    def mentions(self, won: Reply) -> list[Mention]:
        keys = {clause.key for clause in win_clauses(self._player, won)}
        return mentions_in(self._player.vocabulary, won.clauses, keys)

    def counts(self, won: Reply) -> list[Mention]:
        """The mentions that may be the count. If one is right, it comes first."""
        kind, guesses = self._kind, len(won.guesses)
        found = [one for one in self.mentions(won) if kind and kind(one)]
        moving = [one for one in found if one.value == guesses or one.value not in self._fixed]
        return sorted(moving or found, key=lambda one: (one.value != guesses, not one.noun))

    def require_a_count(self) -> None:
        if not self._longer:
            raise self.wins[1].unsure("The game allows one guess only. Does its count earn marks?")
        if self._kind:
            return
        length = self._longer[min(1, len(self._longer) - 1)]
        won = self.wins[length]
        won.require_no_accident()
        said = (win_clauses(self._player, self.wins[n]) for n in self._longer)
        wordings = {tuple(clause.key for clause in clauses) for clauses in said}
        indirect = self._follows(lambda one: one.at_win) or self._follows(
            lambda one: one.at_win, -1
        )
        if indirect or len(wordings) == len(self._longer) > 2:
            raise won.unsure(f"This game took {length} guesses. Does the program say so properly?")
        raise won.failed(
            f"This game was won in {length} guesses, but your program did not say how many.",
            fault="The number of guesses is not given.",
        )

    @cached_property
    def _fixed(self) -> set[int]:
        """Numbers that every long game shows, such as the secret and the limits."""
        shown = [{one.value for one in self.mentions(self.wins[n])} for n in self._longer]
        return set.intersection(*shown) if len(shown) > 1 else {self._player.secret}

    def _follows(self, kind: Kind, offset: int = 0) -> bool:
        return all(
            any(
                kind(one) and one.value == length + offset
                for one in self.mentions(self.wins[length])
            )
            for length in self._longer[:3]
        )

    def _always(self, kind: Kind) -> bool:
        return all(
            any(map(kind, self.mentions(self.wins[n]))) for n in self._longer[1:3] or self._longer
        )

    def _moves(self, kind: Kind) -> bool:
        return any(
            kind(one) and one.at_win and one.value not in self._fixed
            for length in self._longer
            for one in self.mentions(self.wins[length])
        )

    @cached_property
    def _kind(self) -> Kind | None:
        def stated(one: Mention) -> bool:
            return one.at_win and not one.aside

        def named(one: Mention) -> bool:
            return stated(one) and one.of_guesses

        def stuck(one: Mention) -> bool:
            return named(one) and one.value <= 1 and bool(one.noun)

        def running(one: Mention) -> bool:
            return not one.aside and not one.at_win

        if self._follows(named):
            return named
        if self._follows(stated) and not self._moves(lambda one: named(one) and bool(one.noun)):
            return stated
        if self._moves(named) and self._always(named):
            return named
        if self._always(stuck):
            return stuck
        if any(self._follows(stated, offset) for offset in (-1, 1)):
            return stated
        return running if self._follows(running) else None


@check
def reports_the_number_of_guesses(player: Player, tally: Tally) -> None:
    """Says how many guesses the win took."""
    tally.require_a_count()
    for length in sorted(tally.wins, key=lambda length: length != 3):
        won = tally.wins[length]
        counts = tally.counts(won)
        if length == 1:  # which may be told in any words: "Hole in one", "Straight away"
            counts = [one for one in counts if one.of_guesses and one.value != player.secret]
        if counts and counts[0].value != model.play(player.secret, won.guesses).guesses:
            raise _miscounted(won, counts[0], f"This game took {_guesses(length)}")
        if not counts and length > 1:
            won.require_no_accident()
            raise won.unsure(f"This game took {length} guesses. Does the program say so?")


@check
def counts_consistently(
    player: Player, tally: Tally, objections: Objections, settings: Settings
) -> None:
    """Counts bad and out-of-range guesses always or never, and starts each game at 0."""
    plain = tally.wins.get(3)
    if plain is None or [one.value for one in tally.counts(plain)][:1] != [3]:
        return
    sides = (BELOW, ABOVE)
    # A guess that the program does not recognise as such is another criterion's fault.
    bad = [player.away(2 * side, 3 * side) for side in sides if objections.bad[side]]
    outside = [
        (*player.away(2 * side), *objections.error_reply(side).guesses)
        for side in sides
        if objections.error[side] - objections.bad[side]
    ]
    _require_one_rule(player, tally, bad, "bad guess", settings.bad_guesses)
    _require_one_rule(player, tally, outside, "guess out of range", settings.out_of_range_guesses)
    _require_a_fresh_count(player, tally, plain)


def _require_one_rule(
    player: Player, tally: Tally, plans: list[tuple[int, ...]], what: str, rule: Counting
) -> None:
    allowed = {"either": (2, 3), "counted": (3,), "not counted": (2,)}[rule]
    earlier: tuple[Reply, Mention] | None = None
    for won in filter(None, (player.win_after(*plan) for plan in plans)):
        counts = tally.counts(won)
        if not counts:
            continue
        count = next((one for one in counts if one.value in allowed), None)
        if count is None:
            expected = " or ".join(map(str, allowed))
            raise _miscounted(won, counts[0], f"With one {what}, this game should count {expected}")
        if earlier and earlier[1].value != count.value:
            raise won.failed(
                f"Both games had three guesses, one of them a {what}, but your program counted "
                f"{count.value} in the first and {earlier[1].value} in the second.",
                earlier[0],
                fault="Some unwelcome guesses are counted and some are not.",
            )
        earlier = won, count


def _require_a_fresh_count(player: Player, tally: Tally, plain: Reply) -> None:
    if plain.ended or player.by_keys or not offers_new_game(player, plain):
        return
    table = player.table
    reply = table.answer(
        table.play_afresh(plain.guesses), next(answers_to_offer(player, plain, "yes"))
    )
    reply = replace(reply, guesses=(), before=None)
    for guess in (player.secret - 1, player.secret):
        if not reply.game.running:
            return
        reply = table.guess(reply, guess)
    counts = tally.counts(reply)
    if counts and counts[0].value == 5 and all(one.value != 2 for one in counts):
        raise _miscounted(reply, counts[0], "The second game took 2 guesses")


def _guesses(count: int) -> str:
    return "1 guess" if count == 1 else f"{count} guesses"


def _miscounted(won: Reply, count: Mention, truth: str) -> Failed:
    return won.failed(
        f'{truth}, but your program said "{count.text}" Add one to the count for each guess, '
        "the winning one included.",
        fault="The number of guesses is wrong.",
    )


@check
def uses_singular_and_plural(player: Player, tally: Tally, settings: Settings) -> None:
    """Says "1 guess" but "2 guesses"."""
    try:
        tally.require_a_count()
    except Unsure as doubt:
        question = "Is the grammar right for one guess, and for several?"
        raise Unsure(question, tally.wins[1].game, *doubt.games) from None
    said = [(won, counts[0]) for won in tally.wins.values() if (counts := tally.counts(won))]
    for won, count in said:
        if count.at_win or count.noun:
            _require_agreement(player, won, count)
    single = next(((won, count) for won, count in said if count.value == 1), None)
    several = [(won, count) for won, count in said if count.value > 1 and len(won.guesses) > 1]
    if not several:
        return
    won, count = several[0]
    if single is None and len(said[0][0].guesses) == 1 and said[0][1].noun:
        raise said[0][0].unsure("The count is never 1. Would the grammar be right if it were?")
    if single is None or single[1].ordinal or single[1].noun:
        return
    word = "".join(single[1].after.split()[:1])
    if word and not count.labelled and word == "".join(count.after.split()[:1]):
        _require_no_plural(player, word, single, won)
    elif (count.labelled or not word) and _words(single[1]) == _words(count):
        if settings.count_as_label == "review":
            raise single[0].unsure(f'Does "{single[1].text}" earn the marks for grammar?')
        if settings.count_as_label == "reject":
            raise single[0].failed(
                f'Your program said "{single[1].text}" Write a sentence that says "1 guess" for '
                'one, and "2 guesses" for more.',
                fault="The count has no singular or plural.",
            )


def _words(count: Mention) -> str:
    return re.sub(r"\d+", "", count.text)


def _require_agreement(player: Player, won: Reply, count: Mention) -> None:
    says, noun = player.vocabulary.says, count.noun
    advice = ""
    if _HEDGE.search(count.text):
        advice = 'Use an if to choose between "guess" and "guesses".'
    elif says("misspelt", noun):
        advice = f'"{noun}" is not how the plural is spelt.'
    elif count.ordinal in ("st", "nd", "rd", "th"):
        teen = 10 < count.value % 100 < 14
        ending = "th" if teen else {1: "st", 2: "nd", 3: "rd"}.get(count.value % 10, "th")
        advice = "" if count.ordinal == ending else f"Write {count.value}{ending}."
    elif says("singular", noun) != says("plural", noun):
        if count.value == 1 and says("plural", noun):
            advice = 'One needs the singular, as in "1 guess".'
        elif count.value > 1 and says("singular", noun) and not count.ordinal:
            advice = 'More than one needs the plural, as in "2 guesses".'
    if advice:
        raise won.failed(
            f"After a win in {_guesses(len(won.guesses))}, your program said "
            f'"{count.text}" {advice}',
            fault="The noun does not agree with the count.",
        )


def _require_no_plural(
    player: Player, word: str, single: tuple[Reply, Mention], several: Reply
) -> None:
    """An unknown word that follows both 1 and 2 is right only if it never changes."""
    won, count = single
    if max(word) > "\u0e00" or player.vocabulary.says("english", word):
        return  # the scripts from Thai onward are mostly of languages without plurals
    plural = len(word) > 3 and word[-1] == "s" and player.vocabulary.says("english", count.text)
    answer = (
        "no"
        if plural
        else player.submission.ask(
            f'The word "{word}" follows both 1 and {len(several.guesses)}. Is that good grammar?',
            won.game,
            several.game,
            topic="same word after one and many",
            text=word,
            choices=("yes", "no"),
        )
    )
    if answer == "no":
        raise won.failed(
            f'Your program says "{word}" both for one guess and for several.',
            several,
            fault="The noun does not agree with the count.",
        )
