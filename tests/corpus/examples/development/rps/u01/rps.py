import random

BEATS = {"rock": "scissors", "scissors": "paper", "paper": "rock"}
VERB = {"rock": "crushes", "scissors": "cuts", "paper": "covers"}

def main():
    name = input("Hi! What should I call you? ").strip() or "Stranger"
    mine = theirs = 0
    while max(mine, theirs) < 3:
        pick = input(f"\n{name}, what do you throw? ").strip().lower()
        if pick not in BEATS:
            print("I only know rock, paper and scissors.")
            continue
        bot = random.choice(list(BEATS))
        print(f"Robo throws {bot}.")
        if pick == bot:
            print("Great minds think alike. No point.")
        elif BEATS[pick] == bot:
            mine += 1
            print(f"{pick.title()} {VERB[pick]} {bot}. Point to {name}.")
        else:
            theirs += 1
            print(f"{bot.title()} {VERB[bot]} {pick}. Point to Robo.")
        print(f"{name} {mine} - {theirs} Robo")
    print(f"\n{name if mine == 3 else 'Robo'} takes the match!")

print("ROCK PAPER SCISSORS - first to three")
main()
