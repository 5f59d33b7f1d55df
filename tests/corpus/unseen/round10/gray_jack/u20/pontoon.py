#!/usr/bin/python
import random

def blurb():
	"""prints the rules"""
	print "Gray Jack (like pontoon)"
	print "Twist to take a card, stick to stop. Nearest to 21 wins,"
	print "go over 21 and you are bust."

def card():
	"""returns a card"""
	return random.choice(range(1, 11))

def go(a, b):
	"""takes first two cards, returns the final score"""
	score = a + b
	print "\nYou have a %d and a %d, making %d" % (a, b, score)
	while score < 21:
		ans = raw_input("stick or twist? ")
		if ans == "twist":
			c = card()
			score += c
			print "It's a %d, making %d" % (c, score)
		elif ans == "stick":
			break
		else:
			print "Pardon?"
	return score

def outcome(score, bank):
	"""takes both scores, returns what to say"""
	if score > 21: return "Bust. Hard luck, banker wins."
	if bank > 21: return "Banker's bust. Well done, you win."
	if score > bank: return "Well done, you win."
	return "Hard luck, banker wins."   # he gets draws as well

if __name__ == "__main__":
	blurb()
	while 1:
		s = go(card(), card())
		b = 15 + card()
		print "Banker has", b
		print outcome(s, b)
		if raw_input("Fancy another go? (y/n) ") != "y":
			break
	print "Cheerio"
