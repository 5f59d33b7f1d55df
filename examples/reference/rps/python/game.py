"""A match of rock, paper, scissors against the computer."""

import random

import model

MESSAGES = {"user": "You win the round.", "computer": "I win the round.", "tie": "It is a draw."}


def ask() -> str:
    while (pick := input("Rock, paper or scissors? ").strip().lower()) not in model.PICKS:
        print("That is not a valid choice.")
    return pick


def main() -> None:
    wins = {"user": 0, "computer": 0, "tie": 0}
    while max(wins["user"], wins["computer"]) < model.WINS_NEEDED:
        pick, other = ask(), random.choice(model.PICKS)
        result = model.result(pick, other)
        wins[result] += 1
        print(f"I picked {other}.")
        print(MESSAGES[result])
        print(f"You: {wins['user']}  Computer: {wins['computer']}")
    print("You win the match!" if wins["user"] > wins["computer"] else "I win the match!")


main()
