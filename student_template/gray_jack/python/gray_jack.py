# Gray Jack
# Name:

# Write your functions here. Pass them what they need as parameters, and return what they
# work out. Put a comment by each: what goes in, what comes out, and what it is for.


def main() -> None:
    # Keep main short: give each job below to a function of its own.
    #
    # Explain the game once. Then, for each game that the user wants:
    #   - give the user two cards, each from 1 to 10 (see the random module)
    #   - offer more cards until they stop, reach 21 or go over
    #   - give the computer 15 plus one card
    #   - work out who won, and say so
    #   - find out whether they want another game
    pass


if __name__ == "__main__":
    main()
