# guessing game, A. Student
# the #### part is where it can still be
import random
name = input("Name: ")
best = 999
while True:
    n = random.randint(1, 100)
    lo, hi, k = 1, 100, 0
    while True:
        print("|" + "." * (lo - 1) + "#" * (hi - lo + 1) + "." * (100 - hi) + "|")
        try:
            g = int(input(">> "))
        except ValueError:
            print("numbers only")
            continue
        k += 1
        if g not in range(1, 101):
            print("that’s outside 1-100", name)
        elif g < lo or g > hi:
            print("bruh. my hints already told you it isnt that")
        elif g < n:
            print("too small")
            lo = g + 1
        elif g > n:
            print("too big")
            hi = g - 1
        else:
            break
    best = min(best, k)
    print("yesss you got it,", k, "guess" if k == 1 else "guesses")
    print("high score:", best)
    if input("play again? (y/n) ") != "y":
        break
