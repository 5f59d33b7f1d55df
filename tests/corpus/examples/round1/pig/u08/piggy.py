import random, time

class Player:
    def __init__(self, name):
        self.name = name
        self.score = 0

    def wants_roll(self, total):
        while True:
            a = input("[R]oll or [H]old? ").strip().upper()
            if a in ("R", "H"):
                return a == "R"
            print("Just R or H please.")

class Robot(Player):
    def wants_roll(self, total):
        time.sleep(0.1)
        return total < 20 and self.score + total < 50

def take_turn(p):
    total = 0
    print(f"\n----- {p.name} -----")
    while p.wants_roll(total):
        face = random.choice([1, 2, 3, 4, 5, 6])
        if face == 1:
            print(f"🎲 {face}  Oink! {total} points gone.")
            return
        total += face
        print(f"🎲 {face}  turn total = {total}")
    p.score += total
    print(f"{p.name} holds.")

you, bot = Player("Player"), Robot("Computer")
current = you
while True:
    take_turn(current)
    print(f"Player: {you.score}/50   Computer: {bot.score}/50")
    if current.score >= 50:
        print(f"{current.name} wins with {current.score} points!")
        break
    current = bot if current is you else you
