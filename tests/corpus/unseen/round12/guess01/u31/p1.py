#!/usr/bin/python
# Ottoline Speckleford
import sys

print "Program 1, Ottoline Speckleford, Thursday 2pm lab"
print "Say 0 or 1. When the computer foresees it the score drops by one, and when"
print "it does not the score rises by one. It needs -10, you need 10. Say -1 to stop."

counts = [0] * 16
a = b = c = 0
score = 0

while -10 < score < 10:
	spot = a*8 + b*4 + c*2
	d = cmp(counts[spot], counts[spot+1])
	guess = {1: 0, -1: 1, 0: 1 - c}[d]
	try:
		n = int(raw_input("Well? "))
	except ValueError:
		print "Numbers only."
		continue
	if n == -1:
		print "Stopping."
		sys.exit()
	if n not in (0, 1):
		continue
	counts[spot+n] += 1
	a, b, c = b, c, n
	if n == guess:
		score -= 1
	else:
		score += 1
	print "It guessed %d. Score: %d" % (guess, score)

print "You win!" if score == 10 else "The computer wins!"
