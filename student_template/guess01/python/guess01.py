"""Guess01. To see how far you have got, run: grader check guess01 guess01.py"""


def main() -> None:
    """Play the game."""
    # Stage 0: print your name and lab, then the instructions. Ask for a move, compare it
    # with a forecast of 1, and print the score.

    # Stage 1: forecast at random, and loop until the input is -1 or someone has won.

    # Stages 2, 3 and 4: forecast from what followed the last one, two and three moves.


if __name__ == "__main__":
    main()
