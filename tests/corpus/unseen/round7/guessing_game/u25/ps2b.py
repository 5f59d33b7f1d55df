#!/usr/bin/env python
# Problem set 2b
# ten shots at a random number

import random

who = raw_input("What should I call you? ")
n = random.randint(1, 100)
left = 10
print "Alright %s, my number is in 1..100." % who

while left > 0:
    shot = int(raw_input("(%d left) Take a shot: " % left))
    left -= 1
    if shot > 100 or shot < 1:
        print "Hey, I said 1 to 100! That still costs you."
    elif shot < n:
        print "Higher..."
    elif shot > n:
        print "Lower..."
    else:
        print "Good going %s, you got it in %d tries." % (who, 10 - left)
        break
else:
    print "All used up. It was %d." % n
