#!/usr/bin/python
# Ferris Aldemoor

print "Mind game - Ferris Aldemoor - Thursday lab"
print "Enter a 0 or 1 on each line (-1 ends). I score by matching you, which takes 1 off;"
print "otherwise 1 goes on. Down to -10 is a win for me, up to 10 is a win for you."

counts = {}
for a in 0, 1:
    for b in 0, 1:
        for c in 0, 1:
            counts[a, b, c] = [0, 0]
a = b = c = 0
score = 0

print "Start entering numbers:"
while -10 < score < 10:
    zero, one = counts[a, b, c]
    if zero <> one:
        g = int(one > zero)
    else:
        g = int(not c)
    n = int(raw_input())
    if n == -1:
        print "So long"
        break
    counts[a, b, c][n] += 1
    a, b, c = b, c, n
    if g == n: score -= 1
    else: score += 1
    print "score is now %d" % score
else:
    if score == 10: print "Well played, you outsmarted me"
    else: print "I outsmarted you"
