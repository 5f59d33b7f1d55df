import random

def get_user():
    while True:
        c = input("r = rock, p = paper, s = scissors >> ")
        if c in full:
            return full[c]
        print("Invalid!")

full = {"r": "rock", "p": "paper", "s": "scissors"}
wins = 0
losses = 0
n = 0
computer = random.choice(["rock", "paper", "scissors"])
while wins < 3 and losses < 3:
    n = n + 1
    print("ROUND", n)
    user = get_user()
    print("computer:", computer)
    if user == computer:
        print("result: tie")
    elif user[0] + computer[0] in ("rs", "sp", "pr"):
        print("result: you won")
        wins = wins + 1
    else:
        print("result: computer won")
        losses = losses + 1
    print("you have", wins, "points and the computer has", losses, "points")
if wins == 3:
    print("YOU WON THE MATCH")
else:
    print("COMPUTER WON THE MATCH")
