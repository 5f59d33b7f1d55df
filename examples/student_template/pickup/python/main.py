# There are 21 sticks. The player and then the computer take one to three, in turn.
# Show how many are left before each of the player's moves. Whoever takes the last wins.

print("21 pickup")
