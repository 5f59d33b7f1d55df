import random

# tell the rules
def rules():
    print("Get as near to 21 as you can. More than 21 is a bust.")
    print("You win if you end up ahead of the dealer.")

# return one card
def card():
    return random.choice(range(1, 11))

# takes total and returns it after hits
def player(total):
    while total < 21:
        print("You're at", total)
        if input("Hit or stay? ").lower() != "hit":
            break
        c = card()
        print("You draw", c)
        total += c
    return total

# returns dealer total, like at the casino
def dealer():
    total = card() + card()
    while total < 17:
        total += card()
    return total

# takes totals and prints the winner
def winner(p, d):
    print(f"You finished with {p} and the dealer finished with {d}")
    if p > 21:
        print("Bust, you lost")
    elif d > 21 or p > d:
        print("You won")
    elif p == d:
        print("It's a push")
    else:
        print("You lost")

def main():
    rules()
    a, b = card(), card()
    print("You draw", a, "and", b)
    p = player(a + b)
    winner(p, dealer())
    # TODO loop

if __name__ == "__main__":
    main()
