# Mole Hunt - Week 5 project by Tomasz K.
# A mole hides in one of 100 holes. After every guess the garden is drawn
# again so you can see which holes it could still be in.
import random


def garden(first, last):
    for row in range(5):
        line = ""
        for hole in range(row * 20 + 1, row * 20 + 21):
            if first <= hole <= last:
                line += "O "
            else:
                line += ". "
        print("   " + line)


mole = random.randint(1, 100)
first = 1
last = 100
digs = 0
caught = False
print("A mole is under one of the holes numbered 1 to 100.")

while not caught:
    garden(first, last)
    try:
        spot = int(input("Which hole? "))
    except ValueError:
        print("Digits please.")
        continue
    if spot < 1 or spot > 100:
        print("Error: there is no such hole, they go from 1 to 100.")
        continue
    digs += 1
    if spot < first or spot > last:
        print("Wasted guess! You already knew it can't be there.")
    elif spot < mole:
        print("Empty. Try a higher number.")
        first = spot + 1
    elif spot > mole:
        print("Empty. Try a lower number.")
        last = spot - 1
    else:
        caught = True

if digs == 1:
    print("You got it! The mole was caught in 1 guess.")
else:
    print("You got it! The mole was caught in", digs, "guesses.")
