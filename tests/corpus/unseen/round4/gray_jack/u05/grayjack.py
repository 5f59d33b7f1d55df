import random

def rules():
    """print the rules, takes nothing, gives nothing"""
    print("Cards go from 1 to 10. You start with two and can keep drawing.")
    print("Go past 21 and you're out. Otherwise the higher hand wins. 21 wins on the spot!")

def draw(n):
    """n = how many cards, returns a list of them"""
    return [random.choice(range(1, 11)) for _ in range(n)]

def show(hand):
    """draws the cards in hand as little boxes"""
    print(" ".join("+--+" for c in hand))
    print(" ".join("|%2d|" % c for c in hand), " total:", sum(hand))
    print(" ".join("+--+" for c in hand))

def turn(hand):
    """lets the player draw onto hand, returns the total"""
    show(hand)
    while sum(hand) < 21 and input("(d)raw or (s)top? ").lower() == "d":
        hand += draw(1)
        show(hand)
    return sum(hand)

def finish(total):
    """takes the player total, deals the computer if needed, returns the message"""
    if total > 21:
        return "Too many! You lose."
    if total == 21:
        return "GRAY JACK! You win!"
    comp = 15 + draw(1)[0]
    print("Computer's total:", comp)
    if comp > 21 or comp < total:
        return "You win!"
    return "It's a tie." if comp == total else "You lose."

def main():
    """menu loop"""
    while True:
        c = input("\n1) Play a game\n2) Rules\n3) Quit\nChoice: ")
        if c == "1":
            print(finish(turn(draw(2))))
        elif c == "2":
            rules()
        elif c == "3":
            break

main()
