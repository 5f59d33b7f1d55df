import random

WORDS = "First to 50 points wins. Rolling a 1 ends your turn with nothing."

def play():
    scores = {"You": 0, "I": 0}
    while True:
        for who in ("You", "I"):
            rolls = []
            while True:
                rolls.append(int(random.random() * 6) + 1)
                print(who, "rolled a", rolls[-1])
                if rolls[-1] == 1:
                    print(who, "get nothing this turn.")
                    break
                t = sum(rolls)
                if scores[who] + t >= 50:
                    stop = True
                elif who == "I":
                    stop = t >= 20
                else:
                    stop = input("That makes %d so far. Keep going? (yes/no) " % t).lower().startswith("n")
                if stop:
                    scores[who] += t
                    print(who, "hold and bank", t)
                    break
            print("Your score is %d and my score is %d.\n" % (scores["You"], scores["I"]))
            if scores[who] >= 50:
                print(who, "win!")
                return

print(WORDS)
play()
while input("New game? (yes/no) ").lower().startswith("y"):
    play()
