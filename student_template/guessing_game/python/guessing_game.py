import random


def main() -> None:
    # TODO: put a comment at the very top, with your name, the date and what the program does.
    secret = random.randint(1, 100)
    print("I am thinking of a number from 1 to 100.")
    guess = 0
    while guess != secret:
        # TODO: print a bar of characters that shows where the number can still be.
        guess = int(input("Your guess: "))
        # TODO: print an error if the guess is not from 1 to 100.
        # TODO: point out a guess that earlier hints have already ruled out.
        # TODO: otherwise say whether to guess higher or lower.
    # TODO: announce the win, and say how many guesses it took.


main()
