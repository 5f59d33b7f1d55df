#!/usr/bin/python
import random

def show_rules():
	"""Tells the player what to do."""
	print "GRAY JACK"
	print "Keep drawing to build a hand near 21. Over 21 is a bust."
	print "Finish higher than the computer and you win."

def new_card():
	"""Gives back one card."""
	return random.choice(range(1, 11))

def your_turn(first, second):
	"""Takes the two dealt cards, gives back the finished hand."""
	hand = first + second
	print "You start with %d and %d, that is %d." % (first, second, hand)
	while hand < 21:
		if raw_input("Another card (y/n)? ") != "y":
			break
		c = new_card()
		hand = hand + c
		print "Here is a %d, that is %d." % (c, hand)
	return hand

def finish(hand, other):
	"""Takes both hands, gives back a line about who won."""
	if hand > 21:
		return "Bust! Better luck next time, you lose."
	if other > 21 or hand > other:
		return "Hooray, you win!"
	if hand == other:
		return "Nobody wins, it's a tie."
	return "The computer wins."

def main():
	"""Plays until told not to."""
	show_rules()
	go = "y"
	while go == "y":
		hand = your_turn(new_card(), new_card())
		other = 15 + new_card()
		print "The computer ends up with %d." % other
		print finish(hand, other)
		go = raw_input("Another game (y/n)? ")

main()
