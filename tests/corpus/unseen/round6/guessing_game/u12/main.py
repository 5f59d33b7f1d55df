import random
import time

def level():
    d = input("Choose a difficulty, easy or hard: ").lower()
    if d == "hard":
        return 5
    return 10

def play():
    answer = random.randint(1, 100)
    print("Thinking of a number between 1 and 100...")
    time.sleep(1)
    turns = level()
    while turns > 0:
        print(f"You have {turns} turns left.")
        guess = int(input("What’s your guess? "))
        if guess == answer:
            print(f"\033[92mYes! {answer} is my number.\033[0m")
            return
        elif guess > answer:
            print("\033[91mToo high\033[0m")
        else:
            print("\033[91mToo low\033[0m")
        turns -= 1
    print("No turns left, I win.")

play()
while input("Play again? yes/no ") == "yes":
    play()
