import random

it = random.randrange(1, 101)
print "~~ the number game ~~"
print "it's somewhere from 1 to 100"

while True:
  mine = int(raw_input("? "))
  if mine == it:
    print "boom, nailed it"
    break
  elif mine > it:
    print mine, "is too high"
  else:
    print mine, "is too low"

raw_input("hit enter to close")
