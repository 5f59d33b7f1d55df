#!/usr/bin/env python
# numguess.py -- guessing game for intro programming
# the arrows under the ruler mark what is left
#
# sample run:
#   Your guess? 50
#   Less than that.
#   Your guess? 20
#   Right! The answer is 20.
#   You got there in 2 tries.

import random

def ruler(a,b):
	print "1" + "."*47 + "50" + "."*47 + "100"
	print " "*(a-1) + "^"*(b-a+1)

answer = random.randint(1,100)
lows = [0]
highs = [101]
tries = 0
guess = None
while guess <> answer:
	ruler(max(lows)+1, min(highs)-1)
	guess = int(raw_input("Your guess? "))
	tries = tries + 1
	if not 1 <= guess <= 100:
		print "Sorry, the valid range is 1 to 100."
	elif guess < max(lows) or guess > min(highs):
		print "That contradicts what I told you before."
	elif guess < answer:
		print "More than that."
		lows.append(guess)
	elif guess > answer:
		print "Less than that."
		highs.append(guess)

print "Right! The answer is %d." % answer
if tries == 1:
	print "You got there in 1 try."
else:
	print "You got there in %d tries." % tries
