"""The computer may choose its moves, so the checks read each one and answer it."""

from collections.abc import Callable, Iterator

from grader import Failed, Game, Submission, Unsure, Vocabulary, check, mask_numbers, numbers_in
from reference.pickup.python import model


class Player:
    """Finds where the program shows the pile, and then plays whole games."""

    def __init__(self, submission: Submission) -> None:
        self.submission = submission
        game = submission.play([2])
        if not game.running:
            raise Failed(game.accident or "The game should go on after the first move.", game)
        shown = numbers_in(game.last.text)[::-1]
        places = [place for place, number in enumerate(shown) if 16 <= number <= 18]
        if not places:
            raise Unsure("Does it show how many sticks are left after each round?", game)
        self.place = -1 - places[0]

    def pile(self, game: Game) -> int:
        if game.accident:
            raise Failed(game.accident, game)
        shown = numbers_in(game.last.text)
        if game.running and len(shown) < -self.place:
            raise Unsure("How many sticks are left at the end of this game?", game)
        return shown[self.place] if game.running else 0

    def rounds(self, game: Game, choose: Callable[[int], int]) -> Iterator[tuple[int, int]]:
        """For each round, the pile that the computer faced and the pile that it left."""
        pile = model.START
        while pile > 0 and len(game.turns) <= model.START:
            faced = pile - choose(pile)
            game.send(pile - faced)
            pile = self.pile(game) if faced else 0
            yield faced, pile


@check
def keeps_count(submission: Submission, player: Player) -> None:
    """Takes one to three sticks after each of your moves, until none is left."""
    chooser = submission.random("moves")
    for seed in range(10):
        game = submission.start(seed=seed)
        for faced, left in player.rounds(game, lambda pile: chooser.choice(model.moves(pile))):
            if faced and faced - left not in model.moves(faced):
                raise Failed(f"The pile went from {faced} to {left} in one move.", game, turn=-1)


@check
def refuses_bad_moves(submission: Submission, player: Player) -> None:
    """Asks again when you take too few sticks or too many."""
    for bad in (0, model.MOST + 1):
        game = submission.play([bad, bad, bad, 1])
        if model.START - 1 - player.pile(game) not in model.moves(model.START):
            raise Failed(f"Taking {bad} sticks should not count as a move.", game)


@check
def names_the_winner(submission: Submission, player: Player, vocabulary: Vocabulary) -> None:
    """Says who took the last stick."""
    sides = ("player", "computer")
    for choose in (lambda pile: model.winning_move(pile) or 1, lambda pile: 1):
        game = submission.start()
        *_, (faced, _) = player.rounds(game, choose)
        winner = "computer" if faced else "player"
        named = [side for side in sides if vocabulary.says(side, game.last.text)]
        if len(named) != 1:
            text, choices = mask_numbers(game.last.text), (*sides, "nobody")
            named = [
                submission.ask(
                    "Who is said to win?", game, topic="winner", text=text, choices=choices
                )
            ]
        if named != [winner]:
            raise Failed(f"The {winner} took the last stick, and should win.", game, turn=-1)


@check
def wins_when_it_can(submission: Submission, player: Player, *, games: int) -> None:
    """Leaves a multiple of four whenever it can."""
    chooser = submission.random("blunders")
    for seed in range(games):
        game = submission.start(seed=seed)
        for faced, left in player.rounds(game, lambda pile: chooser.choice(model.moves(pile))):
            if model.winning_move(faced) not in (None, faced - left):
                raise Failed(f"With {faced} sticks left, it missed a winning move.", game, turn=-1)
