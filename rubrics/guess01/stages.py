"""What a diagnosis means for one stage, with the shortest game that shows it."""

from grader import Failed, Unsure, shrink
from reference.guess01.python import model
from rubrics.guess01.fitting import Rule, Situation, Start
from rubrics.guess01.player import Player, Run
from rubrics.guess01.predictor import Predictor

_TIMES = ("never", "once", "twice", "three times", "four times", "five times", "six times")
_MOVES = {1: "the previous move", 2: "the previous two moves", 3: "the previous three moves"}


def judge_stage(player: Player, predictor: Predictor, stage: int) -> None:
    settings, found, depth = player.settings, predictor.diagnosis, model.depth_of(stage)
    below = depth < found.depth and settings.higher_stage_earns_lower
    if found.kind == "exact" and (below or depth == found.depth):
        return
    if below and found.kind == "nearly":
        return
    if below and found.kind == "faulty" and settings.named_fault_keeps_lower_stages:
        return
    in_doubt = {"nearly": depth == found.depth, "other": below, "unknown": True}
    if in_doubt.get(found.kind):
        question = f"{found.finding} Does it deserve stage {stage}, a table over {_MOVES[depth]}?"
        raise Unsure(question, max(player.long_runs, key=lambda run: len(run.steps)).match.game)
    if other := player.other_opening():
        raise Unsure(
            "The forecasts depend on the answer to the opening question. Does some answer give "
            f"stage {stage}, a table over {_MOVES[depth]}?",
            player.first.game,
            other.game,
        )
    if found.twins:
        games = (run.match.game for run in found.twins)
        raise Failed(found.finding, *games, turn=found.twins[0].match.turns[-1], fault=found.fault)
    finding, fault = found.finding, found.fault
    if found.depth and found.depth != depth and found.kind != "other":
        finding = f"Your table uses {_MOVES[found.depth]}, and this stage uses {_MOVES[depth]}."
        fault = f"Stage {stage} is not reached."
    shown = _shortest_wrong_forecast(player, predictor, depth)
    if shown is None:
        raise Unsure(f"{finding} No one forecast shows it. Does it deserve stage {stage}?")
    run, situation = shown
    message = f"{finding} {_describe(situation)}"
    raise Failed(message, run.match.game, turn=run.match.turns[situation.move], fault=fault)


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


def _shortest_wrong_forecast(
    player: Player, predictor: Predictor, depth: int
) -> tuple[Run, Situation] | None:
    rule, own = predictor.rule(depth), predictor.diagnosis.fit
    # Unless the program's own way of starting is known, the forecast must be wrong by both the
    # usual ways.
    usual = [Start((0,) * depth, 0), Start((0,) * depth, depth)]
    starts = [own.start] if own and own.rule.depth == depth else usual

    def first_wrong(run: Run) -> Situation | None:
        return _first_wrong(rule, predictor, run, starts)

    failing = [(seen, run) for run in player.long_runs if (seen := first_wrong(run))]
    if not failing:
        return None
    seen, run = min(failing, key=lambda pair: pair[0].move)
    seed = run.match.seed

    def fails_after(moves: list[int]) -> int | None:
        wrong = first_wrong(player.play(moves, seed))
        return wrong.move + 1 if wrong else None

    shortest = player.play(shrink(run.match.moves[: seen.move + 1], fails_after, budget=30), seed)
    again = first_wrong(shortest)
    return (shortest, again) if again else (run, seen)


def _first_wrong(
    rule: Rule, predictor: Predictor, run: Run, starts: list[Start]
) -> Situation | None:
    record = predictor.record(run)
    possible = (each for start in starts for each in start.in_game(record))
    views = zip(*(rule.situations(record, start) for start in possible), strict=True)
    return next((view[0] for view in views if all(map(rule.objects_to, view))), None)
