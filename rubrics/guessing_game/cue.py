"""The visual cue to the range that is left."""

from collections import Counter

from grader import Reply, check, numbers_in
from reference.guessing_game.python import model
from rubrics.guessing_game.directions import guesses_in
from rubrics.guessing_game.player import EDGE, Player, story
from rubrics.guessing_game.settings import Settings
from rubrics.guessing_game.sweeps import Judgement, Sweeps

_SAME = "but the cue looks the same in both."
_FAULTS = {
    "static": (
        "No cue follows the range.",
        "but nothing drawn shows the difference. Draw a bar, or another cue, from your lowest "
        "and highest possible numbers after every guess.",
    ),
    "last guess": ("The cue shows only the last guess.", f"{_SAME} Draw it from both bounds."),
    "first guess": ("The cue shows one bound at a time.", f"{_SAME} Draw it from both bounds."),
    "lower only": ("The cue ignores the upper bound.", f"{_SAME} Its upper end must move too."),
    "upper only": ("The cue ignores the lower bound.", f"{_SAME} Its lower end must move too."),
    "width": ("The cue shows how much is left, but not where.", f"{_SAME} Show where it is."),
    "no side": ("The cue does not show which side is left.", f"{_SAME} Show which side is left."),
    "wrong side": (
        "The cue marks the wrong side.",
        "but the cue marks the other side of the guess.",
    ),
    "mirrored": ("The cue is mirrored.", "but on its own scale, it is the upper end that moves."),
    "tangled": (
        "One end of the cue moves with the other.",
        "so the upper end of the cue should be at one place in both, but it moved. A bar's width "
        "is the upper bound minus the lower one.",
    ),
}
_LAG = (
    "The picture of the range is one guess behind. Ask for the guess first, then update the "
    "bounds, and draw last."
)


@check
def shows_the_range_that_is_left(player: Player, settings: Settings) -> None:
    """Draws a cue that follows both bounds, and shows the side that remains."""
    for side in EDGE:
        player.play(*player.away(4 * side, -4 * side)).require_no_accident()
    if player.guess_limit < 3:
        _object_to_a_short_game(player)
    views = ["console shapes", "console all"]
    if player.is_a_sketch:
        frame = _current_frame(player)
        views = [f"{frame} shapes", views[0], f"{frame} all", views[1], f"{frame} outlines"]
    verdicts = {}
    for view in views:
        verdict = verdicts[view] = _judge(player, view)
        if verdict.cue in ("tangled", "wrong side", "mirrored") and view == views[0]:
            break
        if verdict.cue == "good":
            if view.startswith("buffer"):
                _require_on_screen(player)
            return
    _object(player, _most_telling(player, verdicts), settings.range_as_numbers)


def _object_to_a_short_game(player: Player) -> None:
    far, near = (player.play(n, pictures=player.is_a_sketch) for n in player.away(-4, -1))
    for view in ("console shapes", "window shapes", "buffer shapes"):
        if far.picture(view).change(near.picture(view)).size:
            far.unsure("The game ends too soon to test its cue. Does it show the range?", near)
    _object(player, Judgement("static", far, near), "reject")


def _current_frame(player: Player) -> str:
    """A sketch that draws and then asks has its newest picture in the unfinished frame."""
    for part in ("shapes", "all"):
        for frame in ("window", "buffer"):
            if not Sweeps(player, f"{frame} {part}").is_behind:
                return frame
    return "window"


def _judge(player: Player, view: str) -> Judgement:
    verdict = Sweeps(player, view).judge()
    if verdict.cue == "first guess" and player.guess_limit > 3:
        verdict = Sweeps(player, view, late=True).judge()
        if verdict.cue == "good":
            player.submission.note(_LAG)
    return verdict


def _require_on_screen(player: Player) -> None:
    shown = Sweeps(player, "window all")
    if not shown.changed(shown.lower[0], shown.lower[-1]):
        shown.lower[-1].fail(
            "Your cue is drawn, but the player never sees it during the game. Processing only "
            "updates the window when draw() returns, so take one guess each time draw() runs, "
            "instead of looping over the guesses.",
            fault="The cue is never on screen during play.",
        )
    player.submission.note(_LAG)


def _most_telling(player: Player, verdicts: dict[str, Judgement]) -> Judgement:
    """The verdict on whatever moves. Text counts only if it follows a bound from place to place."""
    plain = [verdicts[view] for view in verdicts if view.endswith("shapes")]
    for verdict in plain:
        if verdict.cue not in ("static", "last guess"):
            return verdict
    for view in (view for view in verdicts if not view.endswith("shapes")):
        sweeps = Sweeps(player, view)
        if sweeps.follows(sweeps.lower) or sweeps.follows(sweeps.upper):
            return verdicts[view]
    return plain[0]


def _object(player: Player, verdict: Judgement, numbers_policy: str) -> None:
    cue, first, second = verdict
    if cue in ("static", "last guess", "width") and all(_prints(player, side) for side in EDGE):
        if numbers_policy == "accept":
            return
        if numbers_policy == "review":
            first.unsure(
                "The range that is left is given in numbers, but nothing drawn shows where it is. "
                "Is that a good enough cue?",
                second,
            )
    ranges = f"{story(first)}, the range left is {_range(player, first)}. {story(second)}"
    if first.moves == second.moves:
        ranges += f" with another secret, it is below {second.moves[0]}"
    else:
        ranges += f", it is {_range(player, second)}"
    # With little room around the secret, a coarse cue may rightly stay as it is.
    if cue == "doubtful" or (player.stride < 5 and cue != "static"):
        first.unsure(f"{ranges}. Does the cue show that?", second)
    fault, found = _FAULTS[cue]
    first.fail(f"{ranges}, {found}", second, fault=fault)


def _range(player: Player, reply: Reply) -> str:
    state = model.play(player.secret, guesses_in(reply))
    return f"{state.low} to {state.high}"


def _prints(player: Player, side: int) -> bool:
    """A bound is replaced by a better one, whereas a list of past guesses keeps it."""

    def numbers(*strides: int) -> Counter[int]:
        return Counter(numbers_in(player.play(*player.away(*strides, -4 * side)).text))

    (bound,) = player.away(4 * side)
    dropped, varies = (
        numbers(4 * side) - other for other in (numbers(4 * side, side), numbers(side))
    )
    return any(dropped[number] and varies[number] for number in (bound, bound - side))
