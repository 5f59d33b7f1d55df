# G. Student
# Guessing game with a text number line (Processing won't install on my laptop)
import random

WORDS = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"]

def line(lo, hi):
    print("1 [" + "".join("#" if lo <= i <= hi else "." for i in range(1, 101)) + "] 100")

secret = random.randrange(100) + 1
lo, hi = 1, 100
log = []
while secret not in log:
    line(lo, hi)
    raw = input("Your guess: ")
    try:
        g = int(raw)
    except ValueError:
        print("Digits please.")
        continue
    if g not in range(1, 101):
        print("That's off the chart, it has to be 1 to 100.")
        continue
    log.append(g)
    if not lo <= g <= hi:
        print("Silly guess! The earlier clues ruled that out.")
    elif g < secret:
        print("Too low.")
        lo = g + 1
    elif g > secret:
        print("Too high.")
        hi = g - 1

n = len(log)
print("Nailed it! You needed", WORDS[n] if n < 10 else n, "guess." if n == 1 else "guesses.")
print("Your path:", " -> ".join(map(str, log)))
