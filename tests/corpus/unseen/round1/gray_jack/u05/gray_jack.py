# Project 2 - A. Student
from random import randint


def instructions():
    """Print how the game works."""
    print("Gray Jack! The aim is to finish closer to 21 than I do.")
    print("Twist for an extra card, stick to keep what you have. 22 or more is bust.")


def new_hand():
    """Return a list of two cards."""
    return [randint(1, 10) for _ in range(2)]


def take_turn(hand):
    """Add cards to the list hand for as long as wanted, return its sum."""
    print("Your hand:", hand, "=", sum(hand))
    while sum(hand) < 21:
        if input("(t)wist or (s)tick? ").lower()[:1] != "t":
            break
        hand.append(randint(1, 10))
        print("Your hand:", hand, "=", sum(hand))
    return sum(hand)


def verdict(you, me):
    """Take the two sums and return the line to print."""
    if you > 21 and me > 21:
        return "We both bust, call it a draw."
    if you > 21:
        return "You're bust. I win!"
    if me > 21:
        return "I'm bust. You win!"
    if you == me:
        return "It's a draw."
    return "You win!" if you > me else "I win!"


def main():
    instructions()
    while True:
        you = take_turn(new_hand())
        me = 15 + randint(1, 10)
        print(f"I have {me}.")
        print(verdict(you, me))
        if input("Fancy another game? (y/n) ").lower()[:1] != "y":
            break


main()
