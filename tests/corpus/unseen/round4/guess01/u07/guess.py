# G. Student
import time
from collections import defaultdict

print("Zero/One Showdown - program 1 - G. Student - Wed lab")
print("""
I try to predict whether you type 0 or 1.
Every time I'm right the score goes down one, when I'm wrong it goes up one.
Get to 10 before I drag you to -10.  (-1 gives up)
""")
input("Press Enter when you're ready...")

after = defaultdict(list)
moves = [0, 0, 0]
score = 0
best = 0
while -10 < score < 10:
    key = tuple(moves[-3:])
    z, o = after[key].count(0), after[key].count(1)
    bot = 0 if z > o else 1 if o > z else 1 - moves[-1]
    try:
        me = int(input(f"turn {len(moves) - 2}: "))
    except ValueError:
        print("numbers please 🙂")
        continue
    if me == -1:
        print("ok, giving up. see ya")
        quit()
    if me not in (0, 1):
        print("only 0 or 1!")
        continue
    after[key].append(me)
    moves.append(me)
    score += 1 if me != bot else -1
    best = max(best, score)
    time.sleep(0.02)
    print(f"🤖 {bot} vs 🙂 {me}   high score {best}, current score {score}")

print("You win!!! 🎉" if score == 10 else "I win. Humans are so predictable.")
print("your moves were", "".join(map(str, moves[3:])))
