"""Singular and plural. The noun must agree with the number shown, even if that is wrong."""

from typing import NoReturn

from grader import Reply, Source, Unsure, check, mask_numbers
from rubrics.guessing_game.counting import Wins, in_guesses
from rubrics.guessing_game.objections import Objections
from rubrics.guessing_game.player import ABOVE, EDGE, Player
from rubrics.guessing_game.settings import Settings

_FAULT = "The noun does not agree with the count."


@check
def uses_singular_and_plural(
    player: Player, wins: Wins, objections: Objections, source: Source, settings: Settings
) -> None:
    """Says "1 guess" but "2 guesses"."""
    try:
        wins.require_a_count()
    except Unsure as doubt:
        question = "Is the grammar right for one guess, and for several?"
        raise Unsure(question, wins.by_length[1].game, *doubt.games) from None
    told = {won: one for n, won in wins.by_length.items() for one in wins.tally.read(won, n)[:1]}
    for won, count in told.items():
        if count.misfit and (count.is_news or count.noun):
            situation = f"After a win in {in_guesses(len(won.moves))}"
            won.fail(f'{situation}, your program said "{count.text}" {count.misfit}', fault=_FAULT)
    first = next((won for won in told if told[won].value == 1), wins.by_length[1])
    several = next((won for won in told if told[won].value > 1 and len(won.moves) > 1), None)
    if first not in told:
        return
    one, says = told[first], player.words.says
    if one.value != 1 and (one.noun or (one.after and not one.labelled)):
        is_plural = says("plural", one.after) and not says("singular", one.noun)
        others = [*map(objections.bad_reply, EDGE), player.play(EDGE[ABOVE] + 1), *player.fair]
        _judge_without_a_1(first, one.text, others, source, is_plural=is_plural)
    if several is None or one.ordinal or one.noun:
        return
    many, word = told[several], one.after.split()[:1]
    if word and not many.labelled and word == many.after.split()[:1]:
        _require_no_plural(player, word[0], one.text, first, several)
    elif says("singular", many.before) and not says("plural", many.before):
        return  # "on guess number 3"
    elif (many.labelled or not word) and mask_numbers(one.text) == mask_numbers(many.text):
        _judge_a_label(player, first, one.text, settings.count_as_label)


def _judge_without_a_1(
    won: Reply, text: str, others: list[Reply], source: Source, *, is_plural: bool
) -> NoReturn:
    """A wrong count hides the singular. So words that no game showed save the student."""
    words = won.dialogue.words
    seen = " ".join(past.text for reply in (won, *others) for past in reply.history)
    may_be_hidden = any(
        words.is_just("singular", literal.strip(" .!")) or literal not in seen
        for literal in source.literals
        if words.spans(literal, "singular", "one", "ordinal_word")
    )
    if may_be_hidden or not is_plural or not words.says("plural", " ".join(source.literals)):
        won.unsure("The count is never 1. Would the grammar be right if it were?")
    won.fail(
        f'After a win in 1 guess, your program said "{text}" It uses the plural for one guess, '
        'just as for several. One needs the singular, as in "1 guess".',
        fault=_FAULT,
    )


def _judge_a_label(player: Player, won: Reply, text: str, policy: str) -> None:
    if policy == "review":
        policy = player.submission.ask(
            f'The count is a label, as in "{text}", with no singular or plural. '
            "Do you accept that for the grammar marks?",
            won.game,
            topic="grammar",
            text="the count is a label",
            choices=("accept", "reject"),
        )
    if policy == "reject":
        won.fail(
            f'Your program said "{text}" Write a sentence that says "1 guess" for one, and '
            '"2 guesses" for more.',
            fault="The count has no singular or plural.",
        )


def _require_no_plural(player: Player, word: str, text: str, first: Reply, several: Reply) -> None:
    """An unknown word that follows both 1 and 2 is right only if it never changes."""
    if max(word) > "\u0e00" or player.words.says("english", word):
        return  # the scripts from Thai onward are mostly of languages without plurals
    is_plural = len(word) > 3 and word[-1] == "s" and player.words.says("english", text)
    if (
        is_plural
        or player.submission.ask(
            f'The word "{word}" follows both 1 and {len(several.moves)}. Is that good grammar?',
            first.game,
            several.game,
            topic="same word after one and many",
            text=word,
            choices=("yes", "no"),
        )
        == "no"
    ):
        message = f'Your program says "{word}" both for one guess and for several.'
        first.fail(message, several, fault=_FAULT)
