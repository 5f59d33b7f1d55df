import random

def turn(who, banked):
    rolls = []
    while True:
        d = random.randint(0, 5) + 1
        print(f"  {who} rolled {d}")
        if d == 1:
            print("  Turn lost.")
            return 0
        rolls.append(d)
        print("  subtotal =", sum(rolls))
        if who == "Computer":
            if sum(rolls) >= 20 or banked + sum(rolls) >= 50:
                print("  Computer sticks.")
                return sum(rolls)
        elif input("  [c]ontinue or [s]tick? ").lower().startswith("s"):
            return sum(rolls)

p = c = 0
rnd = 1
while p < 50 and c < 50:
    print(f"===== Round {rnd} =====")
    p += turn("Player", p)
    print(f"Player has {p}, Computer has {c}")
    c += turn("Computer", c)
    print(f"Player has {p}, Computer has {c}")
    rnd += 1
if p > c:
    print("Winner: Player")
elif c > p:
    print("Winner: Computer")
else:
    print("It's a tie")
