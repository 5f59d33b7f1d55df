"""21 pickup, against a computer that wins when it can."""

import random

import model


def ask(pile: int) -> int:
    while True:
        take = int(input(f"Sticks left: {pile}. How many do you take? "))
        if take in model.moves(pile):
            return take
        print("You cannot take that many.")


def main() -> None:
    pile = model.START
    while True:
        pile -= ask(pile)
        if pile == 0:
            print("You win!")
            return
        take = model.winning_move(pile) or random.choice(model.moves(pile))
        pile -= take
        print(f"I take {take}.")
        if pile == 0:
            print("I win!")
            return


main()
