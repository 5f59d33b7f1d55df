"""The rules of Pig."""

FACES = range(1, 7)
BUST = 1
TARGET = 50
COMPUTER_HOLDS_AT = 20


def computer_holds(score: int, turn_total: int) -> bool:
    return turn_total >= COMPUTER_HOLDS_AT or score + turn_total >= TARGET
