# A. Student
import random


def rules():
    """Print the directions."""
    print("~~ gray jack ~~")
    print("Goal: outscore the dealer but never pass 21.")
    print("Cards run 1-10. If you're even, the dealer gets the round.")


def draw(how_many):
    """Take a count, return a list of that many cards."""
    return [random.randrange(1, 11) for i in range(how_many)]


def my_turn(hand):
    """Take the starting cards, return the final total."""
    print("hand:", hand, "=", sum(hand))
    while sum(hand) < 21:
        move = input("type draw or hold > ").strip().lower()
        if move == "hold":
            break
        elif move == "draw":
            hand += draw(1)
            print("hand:", hand, "=", sum(hand))
        else:
            print("huh?")
    return sum(hand)


def i_won(me, dealer):
    """Take both totals, return True when the player wins."""
    return me <= 21 and (dealer > 21 or me > dealer)


def main():
    rules()
    while True:
        me = my_turn(draw(2))
        dealer = 15 + draw(1)[0]
        print("dealer shows", dealer)
        if i_won(me, dealer):
            print("nice, you won!")
        else:
            print("sorry, you didn't win this one")
        if input("press q to quit or p to play more > ").lower() == "q":
            break


main()
