"""Higher and lower. A hint is what differs between a guess below the secret and one above."""

from grader import Draw, Failed, Unsure, check, numbers_in
from reference.guessing_game.python import model
from rubrics.guessing_game.clauses import quote
from rubrics.guessing_game.directions import Reading
from rubrics.guessing_game.player import Player
from rubrics.guessing_game.table import Reply

_MEANINGS = {True: "guess higher", False: "guess lower"}
_NO_HINT = "neither"


@check
def says_higher_or_lower(player: Player) -> None:
    """Says which way to go after a guess that is too low, and after one that is too high."""
    low, high = (player.play(guess) for guess in player.away(-1, 1))
    low.require_no_accident()
    high.require_no_accident()
    if low.keys == high.keys:
        if _symbols(low) != _symbols(high):
            raise low.unsure(
                f"The secret is {player.secret}. Do the symbols in these replies tell the player "
                "to go higher in the first game, and lower in the second?",
                high,
            )
        raise low.failed(
            f"The secret was {player.secret}, but {low.guesses[0]} and {high.guesses[0]} got the "
            "same words in reply. Say 'Guess higher' after one and 'Guess lower' after the other.",
            high,
            fault="Low and high guesses get the same reply.",
        )
    _require_hint(player, low, high, player.secret)
    _require_hint(player, high, low, player.secret)
    _require_no_standing_order(player, low, high)


@check
def hints_stay_right(player: Player) -> None:
    """Keeps the hints right, near the secret and far from it, all through a game."""
    first_low, first_high = (player.play(guess) for guess in player.away(-1, 1))
    try:
        says_higher_or_lower.function(player)
    except (Failed, Unsure):
        return  # that check has said all there is to say
    secret = player.secret
    pairs: list[list[tuple[int, ...]]] = [[(secret - 1,), (secret + 1,)]]
    if player.stride == 10:
        pairs.append([(7,), (99,)])
    for start in (player.away(-4), player.away(4), player.away(-4, 3), player.away(4, 3, -3)):
        pairs.append([(*start, guess) for guess in player.away(-2, 2)])
    for plans in pairs:
        if len(replies := list(player.replies(plans))) == 2:
            _compare_later(player, replies[0], replies[1], secret)
            _compare_later(player, replies[1], replies[0], secret)
    if player.steerable:
        for other in (24, 78):
            table = player.table_for(other)
            low, high = table.play(other - 8), table.play(other + 8)
            if (found := player.finder.winner_near(table, other)) is not None:
                _compare_later(player, low, high, found)
                _compare_later(player, high, low, found)
    _require_no_hint_at_the_win(player, first_low, first_high)
    _require_one_secret(player)


def _symbols(reply: Reply) -> set[str]:
    """The signs in short replies, such as "50 < ?". A bar's are the same on both sides."""
    lines = (line for line in reply.turn.lines if sum(not c.isalnum() for c in line) < 12)
    return {sign for line in lines for sign in line if not sign.isalnum()} - set(" .,")


def _hint_keys(player: Player, reply: Reply, opposite: Reply) -> set[str]:
    return set(reply.keys - opposite.keys or reply.keys - player.opening.keys)


def _require_hint(player: Player, reply: Reply, opposite: Reply, secret: int) -> None:
    guess = reply.guesses[-1]
    up = model.judge(model.State(secret), guess) is model.Verdict.TOO_LOW
    keys = _hint_keys(player, reply, opposite)
    readings = player.read(reply, keys)
    if {reading.up for reading in readings} == {up}:
        return
    words = reply.having(keys)
    situation = f"{reply.story}, with the secret at {secret}"
    if not reply.keys - opposite.keys and not readings:
        raise reply.failed(
            f"{situation}, your program did not say to {_MEANINGS[up]}.",
            fault="A hint is missing.",
        )
    if not any(reading.firm for reading in readings):
        meaning = player.submission.ask(
            f"After a guess of {guess}, what does {quote(words)} tell the player to do?",
            reply.game,
            topic="hint",
            text=" / ".join(sorted(keys)),
            choices=(*_MEANINGS.values(), _NO_HINT),
        )
        if meaning == _MEANINGS[up]:
            return
    raise reply.failed(
        f"{situation}, the player should {_MEANINGS[up]}, but your program said {quote(words)}",
        fault="A hint points the wrong way.",
    )


def _require_no_standing_order(player: Player, low: Reply, high: Reply) -> None:
    """Contrast hides the copied half of "Too low, go higher" and "Too high, go higher"."""
    for clause in low.having((low.keys & high.keys) - player.opening.keys):
        brief = len(clause.text.split()) <= 3 and not numbers_in(clause.text)
        readings = list(player.read(low, [clause.key]))
        if brief and len(readings) == 1 and _is_an_order(player, clause.text):
            wrong = high if readings[0].up else low
            raise wrong.failed(
                f"{wrong.story}, with the secret at {player.secret}, the player should "
                f"{_MEANINGS[wrong is low]}, but your program said {quote([clause])}",
                fault="A hint points the wrong way.",
            )


def _is_an_order(player: Player, text: str) -> bool:
    says = player.vocabulary.says
    return says("a_move", text) and says("plain_hint", text) and not says("idiom", text)


def _compare_later(player: Player, reply: Reply, opposite: Reply, secret: int) -> None:
    """Once the first hints are understood, only a plain contradiction or silence is a fault."""
    reply.require_no_accident()
    up = reply.guesses[-1] < secret
    own = reply.keys - opposite.keys
    if any(reading.firm and reading.up != up for reading in player.read(reply, own)):
        _require_hint(player, reply, opposite, secret)
    if reply.keys != opposite.keys:
        return
    new = reply.keys - player.opening.keys
    directions = {reading.up for reading in player.read(reply, new)}
    text = " ".join(clause.text for clause in reply.having(new))
    # A fair guess that is called bad costs its own criterion; a very near one may be teased.
    excused = player.vocabulary.says("bad_guess", text) or player.vocabulary.says("near", text)
    if directions == {not up} or not (directions or excused):
        raise reply.failed(
            f"{reply.story}, with the secret at {secret}, your program did not say to "
            f"{_MEANINGS[up]}. It gave the same reply to {opposite.guesses[-1]}.",
            opposite,
            fault="A hint is missing." if not directions else "A hint points the wrong way.",
        )


def _require_no_hint_at_the_win(player: Player, low: Reply, high: Reply) -> None:
    won = player.play(player.secret)
    hint = (won.keys - player.opening.keys) & ((low.keys - high.keys) + (high.keys - low.keys))
    never_wins = won.keys in (low.keys, high.keys) and not won.ended
    if not never_wins and any(reading.firm for reading in player.read(won, hint)):
        raise won.failed(
            f"{player.secret} was the secret, but your program also said {quote(won.having(hint))}"
            " Give a hint only when the guess is wrong.",
            fault="The right guess gets a hint.",
        )


def _require_one_secret(player: Player) -> None:
    """Changing the luck in mid-game must not change the secret."""
    if player.guess_limit < 4:
        return
    *start, second, third = player.away(-3, -2, -1)
    steady = player.play(*start, second, third)
    if not any(turn.draws for turn in steady.game.turns[steady.place - 1 :]):
        return
    unlucky = player.table.variant(aim=Draw(player.table.aim.of // 25, of=player.table.aim.of))
    reply = player.table.play_afresh(start)

    directions = {one.up for one in player.read(steady, steady.keys - player.opening.keys)}
    for guess in (second, third):
        if reply.ended or directions != {True}:
            return
        reply = unlucky.guess(reply, guess)
        if Reading(up=False, firm=True) in player.read(reply, reply.keys - steady.keys):
            raise reply.failed(
                "The hints change with the luck of each turn, because a new secret is picked for "
                "every guess. Pick it once, before the guessing starts.",
                fault="The secret changes during the game.",
            )
