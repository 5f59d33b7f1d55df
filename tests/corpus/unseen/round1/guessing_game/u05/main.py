"""Number hunt by A. Student.
The # marks show where the number might be."""
import random


def show(a, b):
    row = ""
    for n in range(1, 101):
        if a <= n <= b:
            row += "#"
        else:
            row += "."
    print("|" + row + "|")


def play():
    number = random.randint(1, 100)
    a, b = 1, 100
    used = 0
    while True:
        show(a, b)
        try:
            g = int(input("> "))
        except ValueError:
            print("Digits only please")
            continue
        if g not in range(1, 101):
            print("That's outside the limits of the game.")
            continue
        used += 1
        if g == number:
            break
        if g < a or g > b:
            print("Come on, we ruled that one out.")
        if g < number:
            print("Not right, go up.")
            a = max(a, g + 1)
        else:
            print("Not right, go down.")
            b = min(b, g - 1)
    if used == 1:
        print("Wow, you found it with a single guess!")
    else:
        print(f"You found it with {used} guesses.")


print("NUMBER HUNT (1-100)")
play()
while input("Another round? (y/n) ").lower() == "y":
    play()
print("Bye")
