#!/usr/bin/python
import random

# shows the rules, no inputs
def Rules():
	print "Gray Jack!"
	print "Try for 21 with cards from 1 to 10. More than 21 and you bust."
	print "Closer than the dealer wins."

# returns a card
def Card():
	return int(random.random()*10)+1

# returns the total of two cards
def Deal():
	a=Card()
	b=Card()
	print "You have a %d and a %d, total %d" % (a,b,a+b)
	return a+b

# t = total going in, returns total coming out
def Twist(t):
	while t<21:
		if raw_input("Twist or stick? (t/s) ")!="t":
			break
		c=Card()
		t=t+c
		print "You get a %d, total %d" % (c,t)
	return t

# t = player, d = dealer, prints the winner
def Winner(t,d):
	print "Dealer has",d
	if t>21: print "You have gone bust, you lose"
	elif d>21: print "Dealer has gone bust, you win"
	elif t>d: print "You win, well done"
	elif t==d: print "It's a draw"
	else: print "Bad luck, you lose"

Rules()
go="y"
while go=="y":
	t=Twist(Deal())
	Winner(t,15+Card())
	go=raw_input("Fancy another go? (y/n) ")
