from random import randint

# prints the rules, nothing in or out
def showRules():
    print("Try to get a higher total than the computer without going over 21.")
    print("Whoever goes over 21 busts and loses.")

# returns 2 cards added up
def deal():
    a = randint(1,10)
    b = randint(1,10)
    print("You were dealt", a, "and", b)
    return a+b

# total goes in, total with hits comes out
def hit(total):
    print("Your total is", total)
    while total < 21 and input("Do you want a hit? (y/n) ") == "y":
        c = randint(1,10)
        total = total + c
        print("You were dealt", c)
        print("Your total is", total)
    return total

# totals go in, message comes out
def result(you, comp):
    if you > 21:
        return "Bust! You lose."
    elif you > comp:
        return "You win!"
    elif you == comp:
        return "Tie."
    else:
        return "Computer wins."

showRules()
play = "y"
while play == "y":
    you = hit(deal())
    comp = 15 + randint(1,10)
    print("Computer's total is", comp)
    print(result(you, comp))
    play = input("Go again? (y/n) ")
