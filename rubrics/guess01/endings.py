"""How a game ends: by request, and at either winning score."""

import re
from dataclasses import dataclass

from grader import Failed, Unsure, mask_numbers
from rubrics.guess01.conversation import prompt_of
from rubrics.guess01.features import Reply
from rubrics.guess01.player import Player, Run
from rubrics.guess01.winner import Side, mentioned_sides, mood, named_winners

_CONFIRMATION = re.compile(r"\?|confirm", re.IGNORECASE)
_SHORT_ANSWER = re.compile(r"-?\b\d\b|\b(?:y|n|yes|no)\b", re.IGNORECASE)


@dataclass(frozen=True)
class Finish:
    """A game that was pushed to one of the winning scores."""

    run: Run
    direction: int
    turn: int  # in which that score was reached
    last_words: tuple[str, ...]  # the lines that no ordinary move brings
    objection: Failed | Unsure | None


class Endings:
    def __init__(self, player: Player) -> None:
        self._player = player
        self._goal = player.settings.winning_score
        self.finishes = [found for way in (1, -1) if (found := self._finish(way))]

    def score_text(self, score: int) -> str:
        dial = self._player.require_dial()
        return f"{score:+d}" if dial.kind == "score" else f"{abs(score)} steps from the middle"

    def _finish(self, direction: int) -> Finish | None:
        player = self._player
        run = player.drive(direction, player.submission.seed)
        # One that stops short is the business of `keeps_playing`.
        if run is None or direction * run.score < self._goal - 1 or run.match.game.accident:
            return None
        match = run.match
        turn, last_words = match.turns[-1], unusual_lines(player, match.replies[-1])
        objection = self._plays_on(run, direction, turn, bool(last_words))
        return Finish(run, direction, turn, last_words, objection)

    def _plays_on(self, run: Run, direction: int, turn: int, told: bool) -> Failed | Unsure | None:
        player, game = self._player, run.match.game
        if not player.asks_for_move(run.match):
            return None
        reached = f"The score reached {self.score_text(direction * self._goal)}"
        counted_on = abs(run.score) == self._goal and player.play_on(run, 0) and game.running
        if told and (not counted_on or self._may_have_restarted(run)):
            question = f"{reached} and the program asked for another move. Had the game ended?"
            return Unsure(question, game, turn=turn)
        if abs(run.score) < self._goal and not counted_on:
            return Unsure("The score could not be read after this move. Is it right?", game)
        return Failed(
            f"{reached}, where the game should end, but your program asked for another move.",
            game,
            turn=turn,
            fault="Plays on past the winning score.",
        )

    def _may_have_restarted(self, run: Run) -> bool:
        """Whether the move after the end may have been the first of a new game."""
        dial = self._player.require_dial()
        scores = run.match.replies[-1].get_all(dial.keys)
        return dial.kind != "score" or any(score in (1, -1) for score in scores)


def unusual_lines(player: Player, reply: Reply) -> tuple[str, ...]:
    return tuple(shape for shape in reply.shapes if shape not in player.usual_lines)


def judge_leaving(player: Player, moves: list[int]) -> None:
    settings = player.settings
    match = player.start(player.submission.seed).play_all(moves)
    game = match.game
    if not game.running:
        return
    turn = len(game.turns)
    reply = match.leave(settings.quit_input)
    after = f"After the input {settings.quit_input}"
    if game.accident:
        raise Failed(f"{after}: {game.accident}", game, turn=turn, fault="Crashes on leaving.")
    still_asks = player.asks_for_move(match)
    for answer in ("", "0", "0"):  # an unmarked pause before closing takes one of these
        if game.running and not (answer == "" and still_asks):
            game.send(answer)
            still_asks = still_asks or player.asks_for_move(match)
    if still_asks or (game.running and not reply.lines):
        if _leaves_once_confirmed(player, moves, prompt_of(game.turns[turn])):
            return
        message = f"{after}, your program should end, but it went on waiting for moves."
        raise Failed(message, game, turn=turn, fault="Does not leave when told to.")
    if game.running:
        raise Unsure(f"{after} the program asks something else. Has it left the game?", game)
    if not match.shown_since(turn).lines:
        message = f"{after}, your program ended without a message."
        raise Failed(message, game, turn=turn, fault="No message on leaving.")
    if moves and player.dial and not unusual_lines(player, reply):
        match.moves.append(0)
        match.replies.append(reply)
        if player.dial.step(match, len(moves)):
            message = f"{after}, your program scored it as a move, and ended without a message."
            raise Failed(message, game, turn=turn, fault="No message on leaving.")


def _leaves_once_confirmed(player: Player, moves: list[int], prompt: str) -> bool:
    """Whether one of the answers named by a question of its own ends the program."""
    if mask_numbers(prompt) in player.move_prompts or not _CONFIRMATION.search(prompt):
        return False
    for answer in dict.fromkeys(_SHORT_ANSWER.findall(prompt)):
        match = player.start(player.submission.seed).play_all(moves)
        for typed in (player.settings.quit_input, answer):
            if match.game.running:
                match.game.send(typed)
        if not match.game.running and not match.game.accident:
            return True
    return False


def judge_winners(player: Player, endings: Endings, human_way: int | None) -> None:
    """`human_way` is the direction in which the human wins, if that is known."""
    finishes = [finish for finish in endings.finishes if not isinstance(finish.objection, Failed)]
    words = player.words
    if len(finishes) == 2:
        one, other = finishes
        common = set(one.last_words) & set(other.last_words)
        said = [[line for line in f.last_words if line not in common] for f in finishes]
        if not any(said):
            named = named_winners(one.last_words, words)
            if len(named) == 1 and named_winners(one.last_words, words, plainly=True):
                wrong = one if _side(one, human_way or 1) not in named else other
                raise _wrong_winner(wrong, min(named), "whoever has won")
            return
    else:
        said = [list(finish.last_words) for finish in finishes]
    named_in = [named_winners(lines, words) for lines in said]
    plain_in = [named_winners(lines, words, plainly=True) for lines in said]
    if len(said) == 2 and len(named_in[0]) == 1 and named_in[0] == named_in[1] and all(plain_in):
        wrong = next(f for f in finishes if _side(f, human_way or 1) not in named_in[0])
        raise _wrong_winner(wrong, min(named_in[0]), "whoever has won")
    if human_way is None:
        return
    # Two endings that each mention their winner, and no one else, need no verb.
    mentioned = [mentioned_sides(lines, words) for lines in said]
    confirmed = len(said) == 2 and mentioned == [{_side(f, human_way)} for f in finishes]
    doubted = False
    for finish, lines, named, plain in zip(finishes, said, named_in, plain_in, strict=True):
        side = _side(finish, human_way)
        doubted |= bool(named) and side not in named
        if plain and side not in named:
            score = endings.score_text(finish.direction * player.settings.winning_score)
            raise _wrong_winner(finish, min(named), f"at {score}")
        confirmed |= named == {side} or (not named and mood(lines, words) == side)
    usual = set(map(_letters, player.usual_lines))  # a bar's line is new at each score
    for finish, lines in zip(finishes, said, strict=True):
        worded = (line for line in lines if len(_letters(line)) > 2)
        text = " / ".join(line for line in worded if _letters(line) not in usual)
        if text and (doubted or not confirmed):
            _ask_who_won(player, finish, text, _side(finish, human_way))


def _letters(line: str) -> str:
    return "".join(filter(str.isalpha, line))


def _ask_who_won(player: Player, finish: Finish, text: str, side: Side) -> None:
    answer = player.submission.ask(
        f"Who does this say has won: '{text}'?",
        finish.run.match.game,
        topic="winner",
        text=text,
        choices=("human", "computer", "neither"),
    )
    if answer not in (side, "neither"):
        raise _wrong_winner(finish, answer, "here")


def _side(finish: Finish, human_way: int) -> Side:
    return "human" if finish.direction == human_way else "computer"


def _wrong_winner(finish: Finish, named: str, when: str) -> Failed:
    return Failed(
        f"Your program names the {named} as the winner {when}. The human wins at the top score, "
        "and the computer at the bottom one.",
        finish.run.match.game,
        turn=finish.turn,
        fault="Names the wrong winner.",
    )
