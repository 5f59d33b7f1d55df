import random
import time

MOVES = {"1": "Rock", "2": "Paper", "3": "Scissors"}
VERB = {("Rock", "Scissors"): "crushes", ("Paper", "Rock"): "covers", ("Scissors", "Paper"): "cuts"}

def match():
    s = {"Player": 0, "Computer": 0, "Ties": 0}
    while s["Player"] < 3 and s["Computer"] < 3:
        for k in MOVES:
            print(f"  [{k}] {MOVES[k]}")
        k = input(">> ").strip()
        if k not in MOVES:
            print("❌ That isn't on the menu.")
            continue
        p = MOVES[k]
        c = MOVES[str(random.randrange(1, 4))]
        print("Rock... Paper... Scissors... Shoot!")
        time.sleep(0.3)
        print("Player   :", p)
        print("Computer :", c)
        if (p, c) in VERB:
            print(p, VERB[p, c], c, "- point to you!")
            s["Player"] += 1
        elif (c, p) in VERB:
            print(c, VERB[c, p], p, "- point to the computer!")
            s["Computer"] += 1
        else:
            print("Tie - no points.")
            s["Ties"] += 1
        print(" | ".join(f"{n}: {v}" for n, v in s.items()))
    print("🏆 Match winner:", "Player" if s["Player"] == 3 else "Computer")

while True:
    match()
    if input("Play again? (y/n) ").lower() != "y":
        break
print("Thanks for playing")
