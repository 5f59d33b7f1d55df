#!/usr/bin/python
import sys

table = [[0,0] for i in range(8)]
a = b = c = 0
score = 0

print "Assignment 1, Guess01. Login: vrr50. Lab: Thu 5pm"
print
print "Think of 0 or 1. I lower the score when I guess it, and raise it when I can't."
print "At 10 you win; at -10 I do. Use -1 to get out."

while -10 < score < 10:
	row = table[a*4+b*2+c]
	if row[0] == row[1]: g = abs(c-1)
	else: g = row.index(max(row))
	n = int(raw_input("Well? "))
	if n == -1:
		print "Suit yourself. Bye."
		sys.exit()
	if n == g:
		score = score-1
	else:
		score = score+1
	row[n] += 1
	a,b,c = b,c,n
	print "I guessed %d. That puts the score at %d." % (g,score)

if score == 10: print "Fine, you win."
else: print "Ha! I win."
