import random

def roll():
    return random.randint(1, 6)

def user_turn():
    total = 0
    choice = "r"
    while choice != "h":
        r = roll()
        print("You roll a " + str(r))
        if r == 1:
            print("You lost your turn total!")
            total = 0
        else:
            total += r
        choice = input("Turn total is " + str(total) + ". Roll (r) or hold (h)? ")
    return total

def computer_turn(score):
    total = 0
    while total < 20 and score + total < 50:
        r = roll()
        print("Computer rolls a " + str(r))
        if r == 1:
            print("Computer lost its turn total!")
            return 0
        total += r
    print("Computer holds")
    return total

u = c = 0
while max(u, c) < 50:
    u += user_turn()
    print("Scores: you", u, "computer", c)
    if u < 50:
        c += computer_turn(c)
        print("Scores: you", u, "computer", c)
print("Winner:", "you" if u >= 50 else "computer")
