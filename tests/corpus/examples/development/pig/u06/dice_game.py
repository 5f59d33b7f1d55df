import random
FACES = {1: ["     ", "  o  ", "     "], 2: ["o    ", "     ", "    o"], 3: ["o    ", "  o  ", "    o"],
         4: ["o   o", "     ", "o   o"], 5: ["o   o", "  o  ", "o   o"], 6: ["o   o", "o   o", "o   o"]}

def throw():
    n = random.choice(list(FACES))
    a, b, c = FACES[n]
    print(f"+-------+\n| {a} |\n| {b} |  ({n})\n| {c} |\n+-------+")
    return n

def game():
    scores = [0, 0]
    p = 0
    while True:
        print(["\n>>> YOUR GO", "\n>>> CPU'S GO"][p])
        run = 0
        while True:
            n = throw()
            if n == 1:
                print("PIG OUT!")
                break
            run += n
            print("At stake:", run)
            if scores[p] + run >= 50 or (run >= 20 if p else input("Enter = roll, h = hold ").lower() == "h"):
                scores[p] += run
                print("Saved", run, "points")
                break
        print(f"YOU | CPU\n{scores[0]:3} | {scores[1]:3}")
        if scores[p] >= 50:
            print(["You brought home the bacon - you win!", "CPU wins. Better luck next time."][p])
            return
        p = 1 - p

game()
while input("Play again? (y/n) ") == "y":
    game()
