import random
import time

after0 = [0] * 8
after1 = [0] * 8
moves = [0, 0, 0]

def row():
    return moves[-3] * 4 + moves[-2] * 2 + moves[-1]

def computer():
    if after0[row()] > after1[row()]:
        return 0
    elif after1[row()] > after0[row()]:
        return 1
    return random.choice([0, 1])

def main():
    print("Q. Student / CS 141 / online lab / Project 1")
    print("Say 0 or 1. Computer right: minus a point. Computer wrong: plus a point.")
    print("Play to 10 or -10, or say -1 to be done.")
    score = 0
    while score >= -10 and score <= 10:
        c = computer()
        print("What do you say?")
        u = int(input())
        if u == -1:
            print("done, thanks")
            return
        time.sleep(0.1)
        score += -1 if u == c else 1
        print("computer said %d, score is %d" % (c, score))
        if u == 0:
            after0[row()] += 1
        else:
            after1[row()] += 1
        moves.append(u)
    if score > 0:
        print("you win :)")
    else:
        print("you lose :(")

main()
