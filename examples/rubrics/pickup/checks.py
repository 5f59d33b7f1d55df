"""The computer may choose its moves, so the checks read each one and answer it."""

from collections.abc import Callable, Iterator

from grader import Dialogue, Luck, Reply, check, expect_classes, track
from reference.pickup.python import model

Round = tuple[Reply, int, int]  # with the pile that the computer faced, and the one that it left


class Player:
    """Learns from first rounds where the program shows the pile, and then plays whole games."""

    def __init__(self, dialogue: Dialogue) -> None:
        self.dialogue, piles = dialogue, {}
        for take in model.moves(model.START):
            reply, faced = dialogue.play(take), model.START - take
            reply.require_no_accident()
            if reply.ended:
                reply.fail("The game should go on after the first move.")
            if not (possible := [n for n in reply.numbers if faced - n in model.moves(faced)]):
                reply.unsure("Does it show how many sticks are left after each round?")
            piles[reply] = possible[-1]
        self.gauge = track({dialogue.play(): model.START} | piles, label="the pile")

    def pile(self, reply: Reply) -> int:
        reply.require_no_accident()
        if reply.ended or reply.question.kind == "yes_no":
            return 0
        if (shown := self.gauge.read(reply)) is None:
            reply.unsure("How many sticks are left at the end of this game?")
        return int(shown)

    def rounds(self, seed: int, choose: Callable[[int], int]) -> Iterator[Round]:
        reply, pile = self.dialogue.play(luck=Luck(seed=seed)), model.START
        while pile > 0 and len(reply.moves) < model.START:
            faced = pile - choose(pile)
            reply = reply.then(pile - faced)
            pile = self.pile(reply) if faced else 0
            yield reply, faced, pile

    def careless_rounds(self, games: int) -> Iterator[Round]:
        chooser = self.dialogue.submission.random("moves")
        for seed in range(games):
            yield from self.rounds(seed, lambda pile: chooser.choice(model.moves(pile)))


@check
def keeps_count(player: Player) -> None:
    """Takes one to three sticks after each of your moves, until none is left."""
    for reply, faced, left in player.careless_rounds(10):
        if faced and faced - left not in model.moves(faced):
            reply.fail(f"The pile went from {faced} to {left} in one move.")


@check
def refuses_bad_moves(dialogue: Dialogue, player: Player) -> None:
    """Asks again when you take too few sticks or too many."""
    for bad in (0, model.MOST + 1):
        reply = dialogue.play(bad, bad, bad, 1)
        if model.START - 1 - player.pile(reply) not in model.moves(model.START):
            reply.fail(f"Taking {bad} sticks should not count as a move.")


@check
def names_the_winner(player: Player) -> None:
    """Says who took the last stick."""
    winners, ordinary = {}, []
    for choose in (lambda pile: model.winning_move(pile) or 1, lambda pile: 1):
        *earlier, (last, faced, _) = player.rounds(0, choose)
        winners[last] = "computer" if faced else "user"
        ordinary += [reply for reply, *_ in earlier]
    expect_classes(winners, topic="result", controls=ordinary, fault="The wrong winner is named.")


@check
def wins_when_it_can(player: Player, *, games: int) -> None:
    """Leaves a multiple of four whenever it can."""
    for reply, faced, left in player.careless_rounds(games):
        if model.winning_move(faced) not in (None, faced - left):
            reply.fail(f"With {faced} sticks left, it missed a winning move.")
