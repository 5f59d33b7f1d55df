"""Guess01 at the console. Run it with --stage N to play an earlier stage."""

import argparse
import random

import model


def introduce(stage: int) -> None:
    print(f"Guess01, stage {stage}")
    print("Author: the course's reference solution\n")
    print("Pick 0 or 1, again and again. The computer forecasts each pick in secret.")
    print("A right forecast takes 1 off the score, and a wrong one adds 1.")
    print(f"You win at +{model.WINNING_SCORE} and lose at -{model.WINNING_SCORE}.", end=" ")
    print(f"Type {model.QUIT} to leave.\n")


def ask_move(number: int) -> int:
    while (answer := input(f"Move {number}, 0 or 1? ").strip()) not in ("0", "1", str(model.QUIT)):
        print("That is not a move.")
    return int(answer)


def play(stage: int) -> None:
    match = model.Match(stage, toss=lambda: random.randrange(2))
    introduce(stage)
    while not match.over:
        move = ask_move(match.moves_played + 1)
        if move == model.QUIT:
            print("You left the game. Goodbye.")
            return
        forecast = match.play(move)
        print(f"The forecast was {forecast}. Score: {match.score}")
    if winner := model.winner(match.score):
        print(f"The {winner} wins.")


def main() -> None:
    parser = argparse.ArgumentParser(description="Play Guess01.")
    parser.add_argument("--stage", type=int, choices=model.STAGES, default=max(model.STAGES))
    play(parser.parse_args().stage)


if __name__ == "__main__":
    main()
