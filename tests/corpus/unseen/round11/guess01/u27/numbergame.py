#!/usr/bin/env python2
import sys

print "Number game, Isaura Plenderby, lab C"
print "Type 0 or 1. If I forecast it the score goes down 1, if not up 1."
print "I win at -10, you win at 10, and -1 quits."

d = {}
for a in (0,1):
    for b in (0,1):
        for c in (0,1):
            d[a,b,c] = [0,0]
a = b = c = 0
score = 0
while abs(score) < 10:
    zeros, ones = d[a,b,c]
    if zeros > ones: f = 0
    elif ones > zeros: f = 1
    else: f = 1 - c
    n = int(raw_input("Next number: "))
    if n == -1:
        print "Goodbye then"
        sys.exit()
    d[a,b,c][n] += 1
    a, b, c = b, c, n
    if n == f:
        score -= 1
    else:
        score += 1
    print "I forecast %d, which makes the score %d" % (f, score)

if score == 10:
    print "Bravo, you win"
else:
    print "Too bad, I win"
