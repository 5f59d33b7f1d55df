# Play rock, paper, scissors against a computer that picks at random.
# After each round, show its pick, the result and both scores. Refuse anything that is not a pick.
# The first side to win three rounds wins the match.

print("Rock, paper, scissors")
