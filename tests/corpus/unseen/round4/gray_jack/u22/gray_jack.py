import random, time

class Table:
    # sets up the streak counter
    def __init__(self):
        self.streak = 0

    # returns a card between 1 and 10
    def card(self):
        return int(random.random() * 10) + 1

    # prints the rules
    def rules(self):
        print("Rules: reach 21 or get nearer than the dealer does. Anything above 21 busts.")

    # takes two cards, returns the total once you stop
    def player(self, a, b):
        total = a + b
        print(f"You: {a} + {b} = {total}")
        while total < 21:
            risk = max(0, total - 11) * 10
            if input(f"Hit? Chance of busting is {risk}% (y/n) ") != "y":
                break
            c = self.card()
            total += c
            print(f"You: +{c} = {total}")
        return total

    # takes both totals, returns the result text
    def judge(self, you, dealer):
        print("Dealer is thinking...")
        time.sleep(0.3)
        print("Dealer:", dealer)
        if you <= 21 and (dealer > 21 or you > dealer):
            self.streak += 1
            return "Victory!"
        self.streak = 0
        return "Tie." if you == dealer and you <= 21 else "Defeat."

t = Table()
t.rules()
while True:
    mine = t.player(t.card(), t.card())
    print(t.judge(mine, 15 + t.card()))
    print("Win streak:", t.streak)
    if input("Had enough? (y/n) ") == "y":
        break
