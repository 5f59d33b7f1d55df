"""Pig - CS1 project"""
import random

TARGET = 50

def board(a, b):
    print("=" * 22)
    print(f"{'You':<12}{a:>4}")
    print(f"{'Computer':<12}{b:>4}")
    print("=" * 22)

def turn(is_user, banked):
    points = 0
    count = 0
    while True:
        count += 1
        value = random.randint(1, 6)
        print(f"Roll #{count}: [{value}]")
        if value == 1:
            print("A one! The turn total is lost.")
            return banked
        points += value
        print(f"Unbanked points: {points}")
        if banked + points >= TARGET:
            return banked + points
        if is_user:
            choice = input("1) Hold  2) Roll again : ")
            while choice not in ("1", "2"):
                choice = input("Enter 1 or 2: ")
            if choice == "1":
                return banked + points
        elif points >= 20:
            print("The computer holds.")
            return banked + points

user = comp = 0
board(user, comp)
while True:
    input("Your turn. Press Enter to roll...")
    user = turn(True, user)
    board(user, comp)
    if user >= TARGET:
        print("Well done, you beat the computer!")
        break
    print("Computer's turn.")
    comp = turn(False, comp)
    board(user, comp)
    if comp >= TARGET:
        print("The computer wins this time.")
        break
