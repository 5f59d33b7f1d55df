from random import random

def computer_move():
    x = random()
    if x < 1/3:
        return "rock"
    if x < 2/3:
        return "paper"
    return "scissors"

def judge(a, b):
    if a == b:
        return "Draw"
    if {"rock": "paper", "paper": "scissors", "scissors": "rock"}[a] == b:
        return "Computer wins"
    return "User wins"

user = comp = 0
while user != 3 and comp != 3:
    a = input("rock, paper, scissors: ")
    if a not in ("rock", "paper", "scissors"):
        print("Not allowed")
        continue
    b = computer_move()
    result = judge(a, b)
    print("Computer shows", b)
    print(result)
    print("User:", user, " Computer:", comp)
    if result == "User wins":
        user += 1
    elif result == "Computer wins":
        comp += 1
print("Final result:", "user" if user == 3 else "computer", "wins the match")
