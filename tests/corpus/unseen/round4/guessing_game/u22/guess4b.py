"""Guessing game by V. Student. The bar shows which numbers are left."""
import random


def bar(lo, hi):
    cells = ["█" if lo <= n <= hi else "░" for n in range(1, 101)]
    print("".join(cells))


def play():
    secret = random.randint(1, 100)
    lo, hi, tries = 1, 100, 0
    while True:
        bar(lo, hi)
        g = int(input("Guess: "))
        tries += 1
        if g == secret:
            return tries
        if not 1 < g < 100:
            print("Out of range, sorry.")
        elif g < lo or g > hi:
            print("Not a smart guess, that one was already eliminated.")
        elif g < secret:
            print("Think bigger.")
            lo = g + 1
        else:
            print("Think smaller.")
            hi = g - 1


best = 999
while True:
    t = play()
    best = min(best, t)
    print("You got it! That was", t, "guess." if t == 1 else "guesses.")
    print("Best so far:", best)
    if input("Play again (y/n)? ") != "y":
        break
