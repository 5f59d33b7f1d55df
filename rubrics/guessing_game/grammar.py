"""Singular and plural. The noun must agree with the number shown, even if that is wrong."""

import re

from grader import Failed, Unsure, check
from rubrics.guessing_game.counting import Tally, in_guesses
from rubrics.guessing_game.mentions import Mention
from rubrics.guessing_game.player import Player
from rubrics.guessing_game.settings import Settings
from rubrics.guessing_game.table import Reply

_HEDGE = re.compile(r"\w\(\w{1,3}\)|\w/(?:e?s|ies|e?n)\b|guess ?/ ?guesses|try ?/ ?tries", re.I)
_TEST_OF_RANGE = re.compile(r".*[<>]=? *10[01]\b.*")
_TEST_FOR_ONE = re.compile(
    r"(?:[=!]=|[<>]=?|\bcase|\bis|\{|\bequals\() *\"?[12]\b|\b[12] *(?:[=!]=|[<>])"
    r"|- *1 *[?)\]]|\bngettext\b"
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
    if single is None and said and len(said[0][0].guesses) == 1 and said[0][1].noun:
        raise _never_one(player, *said[0])
    if not several or single is None or single[1].ordinal or single[1].noun:
        return
    won, count = several[0]
    word, says = "".join(single[1].after.split()[:1]), player.vocabulary.says
    if word and not count.labelled and word == "".join(count.after.split()[:1]):
        _require_no_plural(player, word, single, won)
    elif says("singular", count.before) and not says("plural", count.before):
        return  # "on guess number 3"
    elif (count.labelled or not word) and _words(single[1]) == _words(count):
        policy: str = settings.count_as_label
        if policy == "review":
            policy = player.submission.ask(
                f'The count is a label, as in "{single[1].text}", with no singular or plural. '
                "Do you accept that for the grammar marks?",
                single[0].game,
                topic="grammar",
                text="the count is a label",
                choices=("accept", "reject"),
            )
        if policy == "reject":
            raise single[0].failed(
                f'Your program said "{single[1].text}" Write a sentence that says "1 guess" for '
                'one, and "2 guesses" for more.',
                fault="The count has no singular or plural.",
            )


def _never_one(player: Player, won: Reply, count: Mention) -> Failed | Unsure:
    """A wrong count hides the singular, unless the source has no test that could choose one."""
    says = player.vocabulary.says
    plural = says("plural", count.noun) and not says("singular", count.noun)
    if not plural or _TEST_FOR_ONE.search(_TEST_OF_RANGE.sub("", player.code)):
        return won.unsure("The count is never 1. Would the grammar be right if it were?")
    return won.failed(
        f'After a win in 1 guess, your program said "{count.text}" It has no test for a count of '
        'one, which needs the singular, as in "1 guess".',
        fault="The noun does not agree with the count.",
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
            f"After a win in {in_guesses(len(won.guesses))}, your program said "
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
