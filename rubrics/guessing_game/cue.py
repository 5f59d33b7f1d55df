"""The visual cue to the range that is left."""

from collections import Counter

from grader import Failed, Unsure, check, numbers_in
from reference.guessing_game.python import model
from rubrics.guessing_game import views
from rubrics.guessing_game.player import Player
from rubrics.guessing_game.settings import Settings
from rubrics.guessing_game.sweeps import Cue, Judgement, Sweeps
from rubrics.guessing_game.table import Reply

_FAULTS = {
    Cue.STATIC: (
        "No cue follows the range.",
        "but nothing drawn shows the difference. Draw a bar, or another cue, from your lowest "
        "and highest possible numbers after every guess.",
    ),
    Cue.LAST_GUESS_ONLY: (
        "The cue shows only the last guess.",
        "but the cue looks the same in both. Keep both bounds in variables, and draw from them.",
    ),
    Cue.FIRST_GUESS_ONLY: (
        "The cue shows one bound at a time.",
        "but the cue looks the same in both. Check which bound you change after each hint.",
    ),
    Cue.LOWER_ONLY: (
        "The cue ignores the upper bound.",
        "but the cue looks the same in both. Move its upper end after a guess that is too high.",
    ),
    Cue.UPPER_ONLY: (
        "The cue ignores the lower bound.",
        "but the cue looks the same in both. Move its lower end after a guess that is too low.",
    ),
    Cue.WIDTH_ONLY: (
        "The cue shows how much is left, but not where.",
        "but the cue looks the same in both. Show where the range is, as well as its size.",
    ),
    Cue.TANGLED: (
        "One end of the cue moves with the other.",
        "so the upper end of the cue should be at one place in both, but it moved. A bar's width "
        "is the upper bound minus the lower one.",
    ),
    Cue.NO_SIDE: (
        "The cue does not show which side is left.",
        "but the cue looks the same in both. Show which side of the guess is still possible.",
    ),
    Cue.WRONG_SIDE: (
        "The cue marks the wrong side.",
        "but the cue marks the other side of the guess. Check which bound you change after each "
        "hint.",
    ),
}
_DRAWINGS = (views.SHOWN.shapes, views.BUFFER.shapes, views.DRAWN_CHARACTERS)
_NO_POSITION = (Cue.STATIC, Cue.LAST_GUESS_ONLY, Cue.WIDTH_ONLY)


@check
def shows_the_range_that_is_left(player: Player, settings: Settings) -> None:
    """Draws a cue that follows both bounds, and shows the side that remains."""
    for reply in (player.play(*player.away(-4, 4)), player.play(*player.away(4, -4))):
        reply.require_no_accident()
    if player.guess_limit < 3:
        _object_to_a_short_game(player)
    tried = [views.DRAWN_CHARACTERS, views.ALL_CHARACTERS]
    window = None
    if player.submission.language == "processing":
        window = _current_window(player)
        tried = [window.shapes, tried[0], window.whole, tried[1], window.outlines]
    verdicts = {}
    for view in tried:
        verdict = verdicts[view] = _judge(player, view)
        if verdict.cue in (Cue.TANGLED, Cue.WRONG_SIDE) and view is tried[0]:
            break
        if verdict.cue is Cue.GOOD:
            if window is views.BUFFER and view in vars(window).values():
                _require_on_screen(player)
            return
    _object(player, _most_telling(player, verdicts), settings)


def _object_to_a_short_game(player: Player) -> None:
    sketch = player.submission.language == "processing"
    far, near = (player.table.play(guess, pictures=sketch) for guess in player.away(-4, -1))
    drawings = _DRAWINGS if sketch else (views.DRAWN_CHARACTERS,)
    if any(views.Mask.between(view.draw(far), view.draw(near)).size for view in drawings):
        raise far.unsure("The game ends too soon to test its cue. Does it show the range?", near)
    _object(player, Judgement(Cue.STATIC, (far, near)), Settings(range_as_numbers="reject"))


def _current_window(player: Player) -> views.Window:
    """A sketch that draws and then asks has its newest picture in the unfinished frame."""
    shown, buffer = Sweeps(player, views.SHOWN.shapes), Sweeps(player, views.BUFFER.shapes)
    if not shown.is_behind:
        return views.SHOWN
    if not buffer.is_behind:
        return views.BUFFER
    with_text = (Sweeps(player, window.whole).is_behind for window in (views.SHOWN, views.BUFFER))
    return views.BUFFER if tuple(with_text) == (True, False) else views.SHOWN


def _judge(player: Player, view: views.View) -> Judgement:
    verdict = Sweeps(player, view).judge()
    if verdict.cue is Cue.FIRST_GUESS_ONLY and player.guess_limit > 3:
        verdict = Sweeps(player, view, late=True).judge()
        if verdict.cue is Cue.GOOD:
            _note_lag(player)
    return verdict


def _note_lag(player: Player) -> None:
    player.submission.note(
        "The picture of the range is one guess behind. Ask for the guess first, then update the "
        "bounds, and draw last."
    )


def _require_on_screen(player: Player) -> None:
    shown = Sweeps(player, views.SHOWN.whole)
    if not shown.change(shown.lower[0], shown.lower[-1]).size:
        raise shown.lower[-1].failed(
            "Your cue is drawn, but the player never sees it during the game. Processing only "
            "updates the window when draw() returns, so take one guess each time draw() runs, "
            "instead of looping over the guesses.",
            fault="The cue is never on screen during play.",
        )
    _note_lag(player)


def _most_telling(player: Player, verdicts: dict[views.View, Judgement]) -> Judgement:
    """The verdict on whatever moves. Text counts only if it follows a bound from place to place."""
    plain = [verdicts[view] for view in verdicts if view in _DRAWINGS]
    for verdict in plain:
        if verdict.cue not in (Cue.STATIC, Cue.LAST_GUESS_ONLY):
            return verdict
    for view in (view for view in verdicts if view not in _DRAWINGS):
        sweeps = Sweeps(player, view)
        if sweeps.follows(sweeps.lower) or sweeps.follows(sweeps.upper):
            return verdicts[view]
    return plain[0]


def _object(player: Player, verdict: Judgement, settings: Settings) -> None:
    first, second = verdict.shown_by
    if verdict.cue in _NO_POSITION and _prints_the_bounds(player):
        if settings.range_as_numbers == "accept":
            return
        if settings.range_as_numbers == "review":
            raise Unsure(
                "The range that is left is given in numbers, but nothing drawn shows where it is. "
                "Is that a good enough cue?",
                first.game,
                second.game,
            )
    ranges = f"{first.story}, the range left is {_range(player, first)}. {second.story}"
    if first.guesses == second.guesses:
        ranges += f" with another secret, it is below {second.guesses[0]}"
    else:
        ranges += f", it is {_range(player, second)}"
    # With little room around the secret, a coarse cue may rightly stay as it is.
    if verdict.cue is Cue.DOUBTFUL or (player.stride < 5 and verdict.cue is not Cue.STATIC):
        raise Unsure(f"{ranges}. Does the cue show that?", first.game, second.game)
    fault, advice = _FAULTS[verdict.cue]
    raise Failed(f"{ranges}, {advice}", first.game, second.game, fault=fault)


def _range(player: Player, reply: Reply) -> str:
    state = model.play(player.secret, reply.guesses)
    return f"{state.low} to {state.high}"


def _prints_the_bounds(player: Player) -> bool:
    """A bound is replaced by a better one, whereas a list of past guesses keeps it."""

    def numbers(*strides: int) -> Counter[int]:
        return Counter(numbers_in(" ".join(player.play(*player.away(*strides)).turn.lines)))

    def prints(side: int) -> bool:
        (bound,) = player.away(4 * side)
        dropped = numbers(4 * side, -4 * side) - numbers(4 * side, side, -4 * side)
        varies = numbers(4 * side, -4 * side) - numbers(side, -4 * side)
        return any(dropped[number] and varies[number] for number in (bound, bound - side))

    return prints(-1) and prints(1)
