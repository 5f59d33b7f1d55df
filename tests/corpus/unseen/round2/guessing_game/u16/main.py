"""
R. Student - Guessing Game
I did it in python on the chromebook. The # signs are the numbers left.
"""
import random


def show(lo, hi):
    bar = ""
    for n in range(1, 101):
        if lo <= n <= hi:
            bar += "#"
        else:
            bar += "."
    print("1 " + bar + " 100")


name = input("What's your name? ")
print("ok", name, "I have a number from 1 to 100")
secret = random.randrange(1, 101)
lo, hi = 1, 100
history = []

while True:
    show(lo, hi)
    try:
        g = int(input(">> "))
    except ValueError:
        print("digits only please")
        continue
    if g not in range(1, 101):
        print("That's off the scale!")
        continue
    history.append(g)
    if g == secret:
        break
    if g < lo or g > hi:
        print("Come on, you'd crossed that one out already.")
    if g < secret:
        print("Think bigger.")
        lo = max(lo, g + 1)
    else:
        print("Think smaller.")
        hi = min(hi, g - 1)

noun = "guess" if len(history) == 1 else "guesses"
print(f"Spot on! {len(history)} {noun} to find {secret}.")
