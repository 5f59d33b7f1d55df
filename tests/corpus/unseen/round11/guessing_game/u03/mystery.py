"""
Mystery number!!
CS intro, assignment 4b. I don't have Processing on my laptop so the bar is
done with colours in the terminal.

sample run:
    What’s your name? Player
    Your guess: 50
    Not correct. My number is smaller than that.
    Your guess: 20
    Nailed it, Player! 20 it is, found in 2 attempts.
"""
import random, time

RED = "\033[91m"
OFF = "\033[0m"

name = input("What’s your name? ")
print("Ok " + name + ", let me think of something from 1 to 100...")
time.sleep(2)
mine = random.randint(1, 100)
possible = list(range(1, 101))
history = []

while mine not in history:
    strip = ""
    for i in range(1, 101):
        if i in possible:
            strip += RED + "█" + OFF
        else:
            strip += "·"
    print(strip)

    try:
        g = int(input("Your guess: "))
    except ValueError:
        print("digits please")
        continue

    if g not in range(1, 101):
        print("Whoa, that’s outside 1-100.")
    elif g not in possible:
        print("Come on " + name + ", we ruled that one out already.")
    else:
        history.append(g)
        if g < mine:
            print("Not correct. My number is bigger than that.")
            possible = [p for p in possible if p > g]
        if g > mine:
            print("Not correct. My number is smaller than that.")
            possible = [p for p in possible if p < g]

s = "s" * (len(history) > 1)
print(f"Nailed it, {name}! {mine} it is, found in {len(history)} attempt{s}.")
input("(press Enter to close)")
