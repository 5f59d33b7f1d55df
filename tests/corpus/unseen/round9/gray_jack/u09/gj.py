from random import randrange

hand = []

def rules():
    print("*" * 40)
    print("Get as near to 21 as you dare.")
    print("Go over and you are bust. Beat the computer to win.")
    print("*" * 40)

def card():
    return randrange(1, 11)

def deal(h):
    h.append(card())
    h.append(card())
    print("You were given", h[-2], "and", h[-1])
    print("Total =", sum(h))

def hits(h):
    while sum(h) < 21 and input("Twist or stick? (t/s) ") == "t":
        h.append(card())
        print("You were given", h[-1])
        print("Total =", sum(h))
    return sum(h)

def result(you, pc):
    print("Computer =", pc)
    if you > 21:
        return "Bust! The computer wins"
    elif pc > 21:
        return "Computer is bust, you win"
    elif you > pc:
        return "Well done you win"
    elif you == pc:
        return "Draw"
    return "The computer wins"

def main():
    rules()
    go = "y"
    while go == "y":
        deal(hand)
        t = hits(hand)
        print(result(t, 15 + card()))
        go = input("Another go? (y/n) ")

main()
