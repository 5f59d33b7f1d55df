import random

def word(n):
    if n == 1:
        return "rock"
    elif n == 2:
        return "paper"
    return "scissors"

p_score = 0
c_score = 0
while True:
    p = int(input("Enter 1 (rock), 2 (paper) or 3 (scissors): "))
    if p not in (1, 2, 3):
        print("Invalid number!")
        continue
    c = random.randrange(1, 3)
    print("You picked " + word(p))
    print("Computer picked " + word(c))
    if p == c:
        print("Draw!")
    elif p - c == 1 or p - c == -2:
        print("You win!")
        p_score += 1
    else:
        print("Computer wins!")
        c_score += 1
    print("Score is", p_score, "for you and", c_score, "for the computer")
    if p_score == 3:
        print("You are the overall winner")
        break
    if c_score == 3:
        print("The computer is the overall winner")
        break
