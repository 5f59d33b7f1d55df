import random
B, M, X = "\033[94m", "\033[95m", "\033[0m"
jokes = ["Watch and learn.", "The dice love me.", "Feeling lucky, human?", "Time for a pro to play."]

def play():
    you = bot = 0
    while True:
        pts = 0
        while True:
            n = random.randrange(1, 7)
            print(f"{B}🎲 You: {n}{X}")
            if n == 1:
                print("Ouch! Nothing this turn.")
                pts = 0
                break
            pts += n
            if input(f"You have {pts} unbanked. Hold? [y/N] ").lower() == "y":
                break
        you += pts
        print(f"Totals: you {you}/50, bot {bot}/50")
        if you >= 50:
            return "🏆 You are the champion!"
        print("Bot says:", random.choice(jokes))
        pts = 0
        while pts < 20 and bot + pts < 50:
            n = random.randrange(1, 7)
            print(f"{M}🎲 Bot: {n}{X}")
            if n == 1:
                print("Ouch! Nothing this turn.")
                pts = 0
                break
            pts += n
        else:
            print(f"Bot holds (+{pts})")
        bot += pts
        print(f"Totals: you {you}/50, bot {bot}/50")
        if bot >= 50:
            return "The bot is the champion."

while True:
    o = input("\nPIG\n1. Play\n2. How to play\n3. Exit\nOption: ")
    if o == "1":
        print(play())
    elif o == "2":
        print("Keep rolling to build points, hold to keep them. A 1 ends your turn with nothing. 50 wins.")
    elif o == "3":
        break
