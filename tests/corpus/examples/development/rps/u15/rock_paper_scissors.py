import random, time

class Match:
    hands = ["Paper", "Rock", "Scissors"]

    def __init__(self):
        self.you = 0
        self.hal = 0

    def round(self):
        for i, h in enumerate(self.hands, 1):
            print(f"  {h:.<14}{i}")
        n = int(input("# "))
        while n not in (1, 2, 3):
            n = int(input("Between 1 and 3 please # "))
        bag = self.hands[:]
        random.shuffle(bag)
        print("HAL is thinking...")
        time.sleep(0.5)
        mine = self.hands[n - 1]
        print(f"You → {mine}    HAL → {bag[0]}")
        if mine == bag[0]:
            print("🤝 Draw")
        elif self.hands[n % 3] == bag[0]:
            self.you += 1
            print("🎉 One for you")
        else:
            self.hal += 1
            print("💀 One for HAL")
        print(f"You  {'★' * self.you:<3} ({self.you})")
        print(f"HAL  {'★' * self.hal:<3} ({self.hal})")

m = Match()
while True:
    m.round()
    if m.you == 3 or m.hal == 3:
        break
    input("(Enter for the next round)")
print("Match over. Winner:", "You" if m.you == 3 else "HAL")
