"""The rules of rock, paper, scissors."""

PICKS = ("rock", "paper", "scissors")
WINS_NEEDED = 3


def result(user: str, computer: str) -> str:
    """Who wins a round. Each pick beats the one before it."""
    return ("tie", "user", "computer")[(PICKS.index(user) - PICKS.index(computer)) % 3]
