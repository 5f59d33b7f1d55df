import random
import time

GOAL = 50
WORDS = ["", "one", "two", "three", "four", "five", "six"]

def roll_die():
    sides = [1, 2, 3, 4, 5, 6]
    random.shuffle(sides)
    return sides[0]

if input("Do you know the rules? (y/n) ").lower() == "n":
    print("Roll as often as you dare. Stop to score. A one scores nothing. Reach 50 to win.")
yours = 0
mine = 0
your_turn = True
hand = 0
while yours < GOAL and mine < GOAL:
    r = roll_die()
    print("You roll" if your_turn else "I roll", "a", WORDS[r] + ".")
    done = False
    if r == 1:
        print("That ends the turn with no points.")
        hand = 0
        done = True
    else:
        hand += r
        print("That's", hand, "in hand.")
        if your_turn:
            done = input("Type 'stop' to score it or 'go' to roll again: ").strip().lower() == "stop"
        else:
            time.sleep(0.3)
            done = hand >= 20 or mine + hand >= GOAL
            if done:
                print("I'll stop there.")
    if done:
        if your_turn:
            yours += hand
        else:
            mine += hand
        print(f"I have {mine} and you have {yours}.\n")
        hand = 0
        your_turn = not your_turn
print("I lose. Good game!" if yours >= GOAL else "I win. Good game!")
