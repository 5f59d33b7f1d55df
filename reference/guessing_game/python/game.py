"""Guessing game: find a number from 1 to 100, with a bar that shows where it can still be."""

import random

import model

MESSAGES = {
    model.Verdict.OUT_OF_RANGE: "Error: a guess must be from 1 to 100.",
    model.Verdict.RULED_OUT: "Bad guess: that number was already ruled out.",
    model.Verdict.TOO_LOW: "Guess higher.",
    model.Verdict.TOO_HIGH: "Guess lower.",
}


def bar(state: model.State) -> str:
    """One character for each number: # if it can still be the secret."""
    numbers = range(model.LOWEST, model.HIGHEST + 1)
    cells = "".join("#" if state.low <= number <= state.high else "." for number in numbers)
    return f"{model.LOWEST} [{cells}] {model.HIGHEST}"


def read_guess() -> int:
    """Ask until a whole number is typed."""
    while True:
        try:
            return int(input("Your guess: "))
        except ValueError:
            print("Please type a whole number.")


def win_message(guesses: int) -> str:
    """The announcement, with the noun that suits the count."""
    noun = "guess" if guesses == 1 else "guesses"
    return f"Correct! You found it in {guesses} {noun}."


def main() -> None:
    """Play one game."""
    state = model.State(random.randint(model.LOWEST, model.HIGHEST))
    print("I am thinking of a number from 1 to 100.")
    while not state.won:
        print(bar(state))
        guess = read_guess()
        verdict = model.judge(state, guess)
        state = model.after(state, guess)
        print(win_message(state.guesses) if state.won else MESSAGES[verdict])


if __name__ == "__main__":
    main()
