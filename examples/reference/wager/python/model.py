"""The rules of the coin wager."""

SIDES = ("heads", "tails")
START = 25


def purse_after(purse: int, bet: int, call: str, coin: str) -> int:
    return purse + bet if call == coin else purse - bet
