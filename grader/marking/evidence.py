"""Games, as they are kept in a result."""

import base64

from grader.marking.result import Evidence, Given, TurnRecord
from grader.play.game import Game, Turn
from grader.play.setup import Setup

_LONGEST_TURN = 4000


def as_evidence(game: Game, wrong_turn: int | None = None) -> Evidence:
    turns = game.turns if wrong_turn is None else game.turns[: wrong_turn + 1]
    return Evidence(
        turns=tuple(map(_record, turns)),
        wrong_turn=wrong_turn,
        ending=(game.accident or "") if len(turns) == len(game.turns) else "",
        replay=game.script(len(turns) - 1).to_code(),
        given=_given(game.script().setup),
    )


def _given(setup: Setup) -> tuple[Given, ...]:
    return (
        *[Given(kind="today", text=setup.today)] * bool(setup.today),
        *(Given(kind="file", name=name, text=_abridged(text)) for name, text in setup.files),
        *[Given(kind="args", text=_abridged(setup.command))] * bool(setup.args),
    )


def _abridged(text: str) -> str:
    half = _LONGEST_TURN // 2
    if len(text) <= _LONGEST_TURN:
        return text
    return f"{text[:half]}\n[{len(text) - 2 * half:,} characters left out]\n{text[-half:]}"


def _record(turn: Turn) -> TurnRecord:
    text = _abridged(turn.text)
    png = turn.pictures.get("shown")
    picture = base64.b64encode(png).decode() if png else None
    return TurnRecord(typed=turn.typed, text=text, screen=turn.screen, picture=picture)
