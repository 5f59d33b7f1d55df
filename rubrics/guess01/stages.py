"""What a diagnosis means for one stage, with the shortest game that shows it."""

from grader import shrink
from reference.guess01.python import model
from rubrics.guess01.entry import WARM_UP
from rubrics.guess01.fitting import Record, Situation, Start
from rubrics.guess01.player import Player, Run
from rubrics.guess01.predictor import Predictor

_TIMES = ("never", "once", "twice", "three times", "four times", "five times", "six times")
_MOVES = {1: "the previous move", 2: "the previous two moves", 3: "the previous three moves"}


def judge_stage(predictor: Predictor, stage: int) -> None:
    player, found, depth = predictor.player, predictor.diagnosis, model.depth_of(stage)
    if _earns(predictor, depth):
        return
    deserves = f"stage {stage}, a table over {_MOVES[depth]}?"
    longest = max(player.long_runs, key=lambda run: len(run.steps))
    for other in player.dialogue.other_openings() if player.dialogue.manner.way != WARM_UP else ():
        ours = Record.read(longest.last, predictor.dial).forecasts
        again = other.afresh(longest.last.luck).then(*longest.moves)
        theirs = Record.read(again, predictor.dial).forecasts
        if len(theirs) > 3 and theirs[: len(ours)] != ours[: len(theirs)]:
            rival = Player(other, player.settings)
            if rival.dial and _earns(Predictor(rival, predictor.source), depth):
                return
            question = "The forecasts depend on the answer to the opening question."
            longest.last.unsure(f"{question} Does some answer give {deserves}", again)
    below = depth < found.depth and player.settings.higher_stage_earns_lower
    if {"nearly": depth == found.depth, "other": below, "unknown": True}.get(found.kind):
        longest.last.unsure(f"{found.finding} Does it deserve {deserves}")
    finding, fault = found.finding, found.fault
    if found.twins:
        found.twins[0].last.fail(finding, found.twins[1].last, fault=fault)
    if found.depth and found.depth != depth and found.kind != "other":
        finding = f"Your table uses {_MOVES[found.depth]}, and this stage uses {_MOVES[depth]}."
        fault = f"Stage {stage} is not reached."
    if (shown := _shortest_wrong_forecast(predictor, depth)) is None:
        longest.last.unsure(f"{finding} No one forecast shows it. Does it deserve {deserves}")
    run, seen = shown
    run.last.history[seen.move + 1].fail(f"{finding} {_describe(seen)}", fault=fault)


def _earns(predictor: Predictor, depth: int) -> bool:
    found, settings = predictor.diagnosis, predictor.player.settings
    keeps = found.kind == "faulty" and settings.named_fault_keeps_lower_stages
    if depth < found.depth and settings.higher_stage_earns_lower:
        return keeps or found.kind in ("exact", "nearly")
    return found.kind == "exact" and depth == found.depth


def _describe(seen: Situation) -> str:
    moves = f"move{'s' if len(seen.row) > 1 else ''} {' '.join(map(str, seen.row))}"
    zeros, ones = (_TIMES[n] if n < len(_TIMES) else f"{n} times" for n in (seen.zeros, seen.ones))
    history = f"0 had followed {zeros} and 1 {ones}".replace("followed never", "never followed,")
    if seen.zeros == seen.ones:
        history = f"{history if seen.ones else 'nothing had followed yet'}, which is a tie"
    return (
        f"Move {seen.move + 1} of this game came after the {moves}. Until then {history}, "
        f"so the forecast should be {1 - seen.forecast}. Yours was {seen.forecast}."
    )


def _shortest_wrong_forecast(predictor: Predictor, depth: int) -> tuple[Run, Situation] | None:
    player, rule, own = predictor.player, predictor.rule(depth), predictor.diagnosis.fit
    # Unless the program's own way of starting is known, the forecast must be wrong by both.
    usual = [Start((0,) * depth, 0), Start((0,) * depth, depth)]
    starts = [own.start] if own and own.rule.depth == depth else usual

    def first_wrong(run: Run) -> Situation | None:
        record = predictor.record(run)
        possible = (each for start in starts for each in start.in_game(record))
        views = zip(*(rule.situations(record, start) for start in possible), strict=True)
        return next((view[0] for view in views if all(map(rule.objects_to, view))), None)

    def fails_after(moves: list[int]) -> int | None:
        wrong = first_wrong(player.play(moves, run.last.luck))
        return wrong.move + 1 if wrong else None

    if not (failing := [(seen, run) for run in player.long_runs if (seen := first_wrong(run))]):
        return None
    seen, run = min(failing, key=lambda pair: pair[0].move)
    shortest = player.play(
        shrink(run.moves[: seen.move + 1], fails_after, budget=30), run.last.luck
    )
    return (shortest, again) if (again := first_wrong(shortest)) else (run, seen)
