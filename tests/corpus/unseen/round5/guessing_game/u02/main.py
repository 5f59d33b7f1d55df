"""
Number guesser - weekend project
Author: A. Student
The computer hides a number and you try to find it.
"""
from random import randint


def ask():
    while True:
        try:
            return int(input("> "))
        except ValueError:
            print("Digits only please.")


def play():
    target = randint(1, 100)
    tries = 0
    print("I've hidden a number (1-100).")
    while True:
        n = ask()
        if not 1 <= n <= 100:
            print("Stay between 1 and 100, please.")
            continue
        tries += 1
        if n == target:
            return tries
        print("Go up!" if n < target else "Go down!")


best = None
while True:
    score = play()
    print(f"Bingo! That took {score} {'try' if score == 1 else 'tries'}.")
    if best is None or score < best:
        best = score
    print(f"Record so far: {best}")
    if input("Another round? (yes/no) ").lower() != "yes":
        break
print("See you!")
