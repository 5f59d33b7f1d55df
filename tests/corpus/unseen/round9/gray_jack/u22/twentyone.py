#!/usr/bin/python
import random

# prints the instructions
def instructions():
	print "GREY JACK"
	print "Each card is worth 1 to 10. Try to beat my hand without going past 21."
	print "If we are level then the house (me) wins."

# returns one card
def getcard():
	return random.choice([1,2,3,4,5,6,7,8,9,10])

# takes two cards, returns what the player ends on
def player(x, y):
	n = x + y
	print
	print "Your cards: %d & %d" % (x, y)
	while n < 21:
		r = raw_input("That makes %d. Hit return for another card, or type stop: " % n)
		if r == "stop":
			break
		z = getcard()
		print "Your card: %d" % z
		n = n + z
	return n

# takes both totals, returns 1 if the player won, else 0
def won(n, m):
	if n > 21: return 0
	if m > 21: return 1
	if n > m: return 1
	return 0

# the game loop
def main():
	instructions()
	q = "n"
	while q != "y":
		n = player(getcard(), getcard())
		m = 15 + getcard()
		print "Your total: %d   My total: %d" % (n, m)
		print ["Hard luck, you lose.", "Well played, you win."][won(n, m)]
		q = raw_input("Do you want to quit? (y/n) ")

main()
