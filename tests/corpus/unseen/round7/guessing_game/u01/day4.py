# Day 4 mini project: beat the computer's number in 8 goes
import random

player = input("Hey! Who is playing today? ")
pick = random.randint(1, 100)
print("OK " + player + ", I chose something from 1 to 100. You get 8 goes.")

for go in range(1, 9):
    n = int(input("Have a go: "))
    if n < pick:
        print("That one is too low.")
    if n > pick:
        print("That one is too high.")
    if n == pick:
        break

if n == pick:
    print("Nice work " + player + "! You found it in " + str(go) + " guesses!")
else:
    print("Unlucky. I had chosen " + str(pick))
