import random

# shows the rules
def rules():
    print("-- rules --")
    print("draw cards to get near 21. highest hand wins, but whoever goes over 21 is out")

# returns a card
def card():
    return random.randrange(1, 11)

# returns the starting total
def deal():
    a = card()
    b = card()
    print("you start with", a, "+", b, "=", a + b)
    return a + b

# total goes in, total after hitting comes out
def hit(total):
    while total < 21:
        x = input("hit? y/n ")
        if x == "y":
            c = card()
            total = total + c
            print("you picked up a", c, "so now you have", total)
        elif x == "n":
            break
    return total

# both totals go in, prints the winner
def winner(p, d):
    print("dealer has", d)
    if p > 21:
        print("bust :( you lose")
    elif p > d:
        print("you win :)")
    elif p == d:
        print("tie")
    else:
        print("you lose :(")

rules()
go = "y"
while go == "y":
    p = hit(deal())
    winner(p, 15 + card())
    go = input("again? y/n ")
