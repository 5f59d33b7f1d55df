"""Games, as they are kept in a result."""

import base64

from grader.marking.result import Evidence, TurnRecord
from grader.play.game import Game, Turn

_LONGEST_TURN = 4000


def as_evidence(game: Game, wrong_turn: int | None = None) -> Evidence:
    turns = game.turns if wrong_turn is None else game.turns[: wrong_turn + 1]
    return Evidence(
        turns=tuple(map(_record, turns)),
        wrong_turn=wrong_turn,
        ending=(game.accident or "") if len(turns) == len(game.turns) else "",
        replay=game.script(len(turns) - 1).to_code(),
    )


def _record(turn: Turn) -> TurnRecord:
    text, half = turn.text, _LONGEST_TURN // 2
    if len(text) > _LONGEST_TURN:
        text = f"{text[:half]}\n[{len(text) - 2 * half:,} characters left out]\n{text[-half:]}"
    png = turn.pictures.get("shown")
    picture = base64.b64encode(png).decode() if png else None
    return TurnRecord(typed=turn.typed, text=text, screen=turn.screen, picture=picture)
