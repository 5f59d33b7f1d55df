# Pig: roll a die to build up a turn total, and hold to add it to your score. A 1 loses the turn
# total. The computer holds at 20, or when that wins. The first to 50 wins.
# Show every roll, and both scores.

print("Pig")
