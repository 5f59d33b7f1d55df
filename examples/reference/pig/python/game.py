"""Pig, against the computer."""

import random

import model


def user_holds() -> bool:
    while (answer := input("Roll or hold? (r/h) ").strip().lower()) not in ("r", "h"):
        print("That is not a valid choice.")
    return answer == "h"


def take_turn(player: str, score: int) -> int:
    """The points that the turn earns."""
    total = 0
    while True:
        roll = random.choice(model.FACES)
        print(f"{player} rolled {roll}.")
        if roll == model.BUST:
            return 0
        total += roll
        print(f"Turn total: {total}")
        if user_holds() if player == "You" else model.computer_holds(score, total):
            return total


def main() -> None:
    scores = {"You": 0, "Computer": 0}
    player = "You"
    while True:
        scores[player] += take_turn(player, scores[player])
        print(f"Your score: {scores['You']}  Computer's score: {scores['Computer']}")
        if scores[player] >= model.TARGET:
            print(f"{player} won!")
            return
        player = "Computer" if player == "You" else "You"


main()
