import random

names = {"r": "Rock", "p": "Paper", "s": "Scissors"}
computer = random.choice("rps")
score = [0, 0]

while max(score) < 3:
    player = input("Choose (r)ock, (p)aper or (s)cissors: ").lower()
    if player not in names:
        print("Oops! Try again.")
        continue
    print("Computer went with {}.".format(names[computer]))
    if player == computer:
        print("Tie round.")
    elif player + computer in ("rs", "sp", "pr"):
        score[0] += 1
        print("You get a point!")
    else:
        score[1] += 1
        print("Computer gets a point!")
    print("Score (you-computer): {}-{}".format(*score))

if score[0] == 3:
    print("You reached 3 first. You win the match!")
else:
    print("Computer reached 3 first. You lose the match.")
