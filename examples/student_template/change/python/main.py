# Ask for an amount from 1 to 99 cents, again and again until it is valid.
# Then show the fewest quarters, dimes, nickels and pennies that make it.

print("Making change")
