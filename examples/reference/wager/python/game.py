"""Bet on the toss of a coin, until you quit or have nothing left."""

import random

import model

CALLS = {"1": "heads", "2": "tails"}

purse = model.START
while purse > 0 and (choice := input("1) Heads  2) Tails  3) Quit: ")) != "3":
    if choice not in CALLS:
        print("That is not a valid choice.")
        continue
    while not 1 <= (bet := int(input("Your bet: "))) <= purse:
        print("You cannot bet that.")
    coin = random.choice(model.SIDES)
    purse = model.purse_after(purse, bet, CALLS[choice], coin)
    print(f"It is {coin}.", "You win!" if coin == CALLS[choice] else "You lose.")
    print(f"Your purse: {purse}")
print("Goodbye.")
