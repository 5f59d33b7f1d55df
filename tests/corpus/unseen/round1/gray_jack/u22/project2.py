import random


def show_rules():
    # prints the rules, no input or output
    print("Rules: you want a bigger total than the dealer, but never more than 21.")


def deal():
    # returns the total of two new cards
    a = random.randint(1, 10)
    b = random.randint(1, 10)
    print("Your cards are %d and %d. Total: %d" % (a, b, a + b))
    return a + b


def hits(total):
    # takes the total, returns it after hitting
    while total < 21 and input("Hit or stay? ").strip().lower() == "hit":
        c = random.randint(1, 11)
        total += c
        print("You drew %d. Total: %d" % (c, total))
    return total


def result(total, dealer):
    # takes both totals and prints the winner
    print("Dealer's hand: %d" % dealer)
    if total > 21:
        print("You bust, so you lose.")
    elif dealer > 21 or total > dealer:
        print("You win this one.")
    elif dealer > total:
        print("Dealer wins this one.")


def main():
    show_rules()
    again = "yes"
    while again in ("yes", "y"):
        total = hits(deal())
        result(total, 15 + random.randint(1, 10))
        again = input("Deal a new game? (yes/no) ").lower()


if __name__ == "__main__":
    main()
