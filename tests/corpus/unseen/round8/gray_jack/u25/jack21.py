#!/usr/bin/python
import random

def rules():
	"""print how the game goes"""
	print "Gray Jack"
	print "Build a hand worth as much as possible up to 21. Any more and you bust."
	print "The machine plays too and the better hand wins."

def card():
	"""returns 1..10"""
	return random.choice(range(1, 11))

def deal():
	"""show two cards, return their sum"""
	a, b = card(), card()
	print
	print "Dealt %d and %d." % (a, b)
	return a + b

def twist(n):
	"""n is the hand, returns it after any extra cards"""
	print "Your hand comes to", n
	while n < 21:
		r = raw_input("hit or stick? ")
		if r == "hit":
			c = card()
			n = n + c
			print "Dealt %d." % c
			print "Your hand comes to", n
		elif r == "stick":
			break
		else:
			print "Pardon?"
	return n

def outcome(n, m):
	"""n player, m machine, returns a sentence"""
	if n > 21: return "You've gone bust. You lose."
	if m > 21: return "Machine's gone bust. You win."
	if n == m: return "Dead heat, it's a draw."
	if n > m: return "Well played, you win."
	return "Hard luck, you lose."

def main():
	"""game loop"""
	rules()
	go = "y"
	while go == "y":
		n = twist(deal())
		m = card() + 15
		print "Machine's hand comes to", m
		print outcome(n, m)
		go = raw_input("Fancy another go? y/n ")

if __name__ == "__main__":
	main()
