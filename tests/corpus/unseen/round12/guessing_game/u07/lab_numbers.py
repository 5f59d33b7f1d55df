#!/usr/bin/python
# number game for A4b. no graphics on the library computer sorry
from random import randrange

def game():
	n = randrange(0, 101)
	c = 0
	g = None
	print "I have a number. It is 1 to 100."
	while g != n:
		g = int(raw_input("? "))
		c += 1
		if g > 100 or g < 1:
			print "not in the range"
		elif g > n:
			print "your guess is high"
		elif g < n:
			print "your guess is low"
	print "yep. %d attempts" % c

game()
