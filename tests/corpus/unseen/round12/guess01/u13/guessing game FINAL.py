import time
from random import randint

def play():
    moves = []
    memory = [[0,0] for i in range(8)]
    score = 0
    while score not in (10,-10):
        if len(moves) < 3:
            row = None
            mine = randint(0,1)
        else:
            row = moves[-3]*4+moves[-2]*2+moves[-1]
            if memory[row][0] == memory[row][1]: mine = 1-moves[-1]
            else: mine = memory[row].index(max(memory[row]))
        ans = input("\nI’ve locked in my answer. What’s yours? (0/1) ").strip()
        if ans == "-1":
            print("Aww. Come back soon!")
            quit()
        if ans not in ["0","1"]:
            print("Just 0 or 1 please")
            continue
        yours = int(ans)
        if row != None: memory[row][yours] += 1
        moves.append(yours)
        score += -1 if mine == yours else 1
        print(f"I said {mine}. That puts you at {score} ({10-score} more to win)")
    if score == 10: print("Whoa, you’re unreadable! You win in", len(moves), "turns")
    else: print("Read you like a book. I win in", len(moves), "turns")

print("Program 1: Guess01 — Sorrel Pumpernick — Wednesday lab")
print("I’ll try to predict whether you type 0 or 1. If I do, you drop a point; if I don’t, you gain one.")
print("Climb to 10 and you win, sink to -10 and I do. -1 quits.")
print("Warming up my crystal ball...")
time.sleep(2)
again = "y"
while again.lower().startswith("y"):
    play()
    again = input("Play again? (y/n) ")
print("Bye!")
