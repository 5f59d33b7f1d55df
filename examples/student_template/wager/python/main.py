# You start with 25. Call heads or tails (or quit), then bet from 1 to all that you have.
# Show the coin, who won and the purse. The game is over when the purse is empty.

print("Coin wager")
