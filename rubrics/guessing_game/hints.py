"""Higher and lower. A hint is what differs between a guess below the secret and one above."""

from collections.abc import Collection
from typing import NoReturn

from grader import Draw, Failed, Luck, Reply, Unsure, check, numbers_in
from rubrics.guessing_game.directions import Reading, read_hint
from rubrics.guessing_game.player import Player, story

_MEANINGS = {True: "guess higher", False: "guess lower"}


@check
def says_higher_or_lower(player: Player) -> None:
    """Says which way to go after a guess that is too low, and after one that is too high."""
    low, high = map(player.play, player.away(-1, 1))
    low.require_no_accident()
    high.require_no_accident()
    if low.said == high.said:
        if _symbols(low) != _symbols(high):
            low.unsure(
                f"The secret is {player.secret}. Do the symbols in these replies tell the player "
                "to go higher in the first game, and lower in the second?",
                high,
            )
        low.fail(
            f"{low.moves[0]} is too low and {high.moves[0]} is too high, but they got the same "
            "words in reply. Say 'Guess higher' after one and 'Guess lower' after the other.",
            high,
            fault="Low and high guesses get the same reply.",
        )
    _require_hint(player, low, high, up=True)
    _require_hint(player, high, low, up=False)
    _require_no_standing_hint(player, low, high)


@check
def hints_stay_right(player: Player) -> None:
    """Keeps the hints right, near the secret and far from it, all through a game."""
    try:
        says_higher_or_lower.function(player)
    except (Failed, Unsure):
        return  # that check has said all there is to say
    near: list[tuple[int, ...]] = [(player.secret - 1,), (player.secret + 1,)]
    plans = [near] if player.can_win else []  # otherwise the secret is known only to within one
    if player.stride == 10:
        plans.append([(7,), (99,)])
    for start in ((-4,), (4,), (-4, 3), (4, 3, -3)):
        plans.append([player.away(*start, last) for last in (-2, 2)])
    pairs = [list(player.replies(pair)) for pair in plans]
    for other in (24, 78) if player.steerable else ():
        if (table := player.table_for(other)).winner_near(other):
            pairs.append([table.play(other - 8), table.play(other + 8)])
    for low, high in (pair for pair in pairs if len(pair) == 2):
        _compare_later(player, low, high, up=True)
        _compare_later(player, high, low, up=False)
    _require_no_hint_at_the_win(player)
    _require_one_secret(player)


def _symbols(reply: Reply) -> set[str]:
    """The signs in short replies, such as "50 < ?". A bar's are the same on both sides."""
    lines = (line for line in reply.lines if sum(not c.isalnum() for c in line) < 12)
    return {sign for line in lines for sign in line if not sign.isalnum()} - set(" .,")


def _require_hint(player: Player, reply: Reply, opposite: Reply, *, up: bool) -> None:
    own = reply.said - opposite.said
    keys = own or reply.said - player.opening.said
    readings = read_hint(reply, keys)
    if {reading.up for reading in readings} == {up}:
        return
    if not own and not readings:
        _fail(reply, (), up=up)
    if not any(reading.firm for reading in readings):
        meaning = player.submission.ask(
            f"After a guess of {reply.moves[-1]}, what does {reply.said.quote(keys)} tell the "
            "player to do?",
            reply.game,
            topic="hint",
            text=" / ".join(sorted(keys)),
            choices=(*_MEANINGS.values(), "neither"),
        )
        if meaning == _MEANINGS[up]:
            return
    _fail(reply, keys, up=up)


def _require_no_standing_hint(player: Player, low: Reply, high: Reply) -> None:
    """Contrast hides the copied half of "Too low, go higher" and "Too high, go higher"."""
    says = player.words.says
    for key in (low.said & high.said) - player.opening.said:
        text, readings = low.said.texts([key])[0], read_hint(low, [key])
        if len(readings) == 1 and not says("idiom", text):
            (hint,) = readings
            right, wrong = (low, high) if hint.up else (high, low)
            is_brief = len(text.split()) <= 3 and not numbers_in(text)
            is_an_order = is_brief and says("a_move", text) and says("plain_hint", text)
            is_the_only_hint = not right.said - wrong.said
            if is_an_order or (is_the_only_hint and hint.firm and not numbers_in(text)):
                _fail(wrong, wrong.said - player.opening.said, up=not hint.up)


def _compare_later(player: Player, reply: Reply, opposite: Reply, *, up: bool) -> None:
    """Once the first hints are understood, only a plain contradiction or silence is a fault."""
    reply.require_no_accident()
    if Reading(not up, firm=True) in read_hint(reply, own := reply.said - opposite.said):
        _fail(reply, own, up=up)
    new = reply.said - player.opening.said
    directions = {reading.up for reading in read_hint(reply, new)}
    # A fair guess that is refused costs its own criterion; a very near one may be teased.
    excused = any(reply.said.using(name, new) for name in ("bad_guess", "error", "near"))
    if reply.said == opposite.said and (directions == {not up} or not (directions or excused)):
        _fail(reply, new if directions else (), opposite, up=up)


def _fail(reply: Reply, keys: Collection[str], *others: Reply, up: bool) -> NoReturn:
    found = f"said {reply.said.quote(keys)}" if keys else "did not say so."
    reply.fail(
        f"{story(reply)}, the player should {_MEANINGS[up]}, but your program {found}",
        *others,
        fault="A hint points the wrong way." if keys else "A hint is missing.",
    )


def _require_no_hint_at_the_win(player: Player) -> None:
    won, low, high = map(player.play, player.away(0, -1, 1))
    hint = (won.said - player.opening.said) & ((low.said - high.said) + (high.said - low.said))
    if player.can_win and any(reading.firm for reading in read_hint(won, hint)):
        won.fail(
            f"{player.secret} was the secret, but your program also said {won.said.quote(hint)} "
            "Give a hint only when the guess is wrong.",
            fault="The right guess gets a hint.",
        )


def _require_one_secret(player: Player) -> None:
    """Changing the luck in mid-game must not change the secret."""
    if player.guess_limit < 4:
        return
    steady, aim = player.play(*player.away(-3, -2, -1)), player.table.aim
    drawn = len(steady.history[1].draws)
    directions = {one.up for one in read_hint(steady, steady.said - player.opening.said)}
    if len(steady.draws) == drawn or directions != {True}:
        return
    luck = Luck((Draw(aim.of // 25, of=aim.of),), length=2 * len(steady.draws) + 24)
    luck = luck.choosing(dict.fromkeys(range(drawn), aim))
    for reply in player.table.dialogue.play(*steady.moves, luck=luck).history[2:]:
        if Reading(up=False, firm=True) in read_hint(reply, reply.said - steady.said):
            reply.fail(
                "The hints change with the luck of each turn, because a new secret is picked for "
                "every guess. Pick it once, before the guessing starts.",
                steady,
                fault="The secret changes during the game.",
            )
