import random

scores = {"human": 0, "computer": 0}

def keep_rolling(player, turn_total):
    if player == "computer":
        if scores["computer"] + turn_total >= 50:
            return False
        return scores["computer"] + turn_total < 20
    while True:
        a = input("a) roll  b) hold\n: ").strip()
        if a in ("a", "b"):
            return a == "a"

def take_turn(player):
    print("\n" + player.upper() + " TO PLAY")
    turn_total = 0
    while True:
        face = int(random.random() * 6) + 1
        print("- rolled a", face)
        if face == 1:
            print("Pigged out!")
            turn_total = 0
            break
        turn_total += face
        if player == "human":
            print("  so far:", turn_total)
        if not keep_rolling(player, turn_total):
            break
    scores[player] += turn_total
    print("Total turn score =", turn_total)
    print("human =", scores["human"], " computer =", scores["computer"])

current = "human"
while True:
    take_turn(current)
    if scores[current] >= 50:
        print("The", current, "wins.")
        break
    current = "computer" if current == "human" else "human"
