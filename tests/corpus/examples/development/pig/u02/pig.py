import random, time

def human_turn(name, score):
    pot = 0
    input(f"{name}, press Enter to throw the die...")
    while True:
        r = random.randint(1, 6)
        if r == 1:
            print(f"You threw a 1. Oink! There go {pot} points.")
            return 0
        pot += r
        print(f"You threw a {r}, which makes {pot} this turn.")
        if score + pot >= 50:
            print("That's enough, holding for you.")
            return pot
        a = ""
        while a not in ("roll", "hold"):
            a = input("roll or hold? ").strip().lower()
        if a == "hold":
            print(f"You bank {pot}.")
            return pot

def bot_turn(score):
    pot = 0
    while pot < 20 and score + pot < 50:
        time.sleep(0.2)
        r = random.randint(1, 6)
        if r == 1:
            print("Porky threw a 1 and gets nothing.")
            return 0
        pot += r
        print(f"Porky threw a {r}, which makes {pot} this turn.")
    print(f"Porky banks {pot}.")
    return pot

name = input("Your name: ") or "Player"
a = b = 0
while a < 50 and b < 50:
    a += human_turn(name, a)
    print(f"--- {name} {a}, Porky {b} ---")
    if a < 50:
        b += bot_turn(b)
        print(f"--- {name} {a}, Porky {b} ---")
print(name if a >= 50 else "Porky", "is the winner!")
