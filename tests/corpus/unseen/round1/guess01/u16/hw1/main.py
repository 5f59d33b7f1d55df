import sys

moves = [0, 0, 0]
score = 0

def forecast():
    # look back for every time the last 3 moves came up before
    after = []
    for i in range(len(moves) - 3):
        if moves[i:i+3] == moves[-3:]:
            after.append(moves[i+3])
    if after.count(0) > after.count(1):
        return 0
    if after.count(1) > after.count(0):
        return 1
    return 1 - moves[-1]

print("Homework 1: 0/1 game")
print("Student: O. Student   Lab: Thu 10")
print("Enter 0 or 1. You go down a point if the computer guesses it, up if not.")
print("You win on 10, the computer wins on -10. -1 to quit.")

while True:
    f = forecast()
    m = int(input("your number >> "))
    if m == -1:
        print("quitting")
        sys.exit()
    moves.append(m)
    if m == f:
        score = score - 1
    else:
        score = score + 1
    print("computer guessed", f)
    print("score is", score)
    if score == 10:
        print("The computer wins!")
        break
    if score == -10:
        print("You win!")
        break
