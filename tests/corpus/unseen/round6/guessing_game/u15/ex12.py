#!/usr/bin/python
# guessing game, exercise 12
# computer picks a number and says if you are over or under
import random

x = random.randint(0, 100)
goes = 1
y = int(raw_input("Have a guess (0-100): "))
while y != x:
	if y > x:
		print "You're over"
	else:
		print "You're under"
	y = int(raw_input("Have another go: "))
	goes += 1
print "Spot on, that took", goes, "goes"
