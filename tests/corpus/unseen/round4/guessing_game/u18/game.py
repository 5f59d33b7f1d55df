# R. Student - guess the number, now with hot and cold
from random import *
x = randint(1,100)
old = []
lo = 1
hi = 100
count = 0
print("I'm thinking of a number 1-100, bet you can't get it")
while 1:
  print("-"*(lo-1) + "O"*(hi-lo+1) + "-"*(100-hi))
  g = int(input("well? "))
  count += 1
  if g > 100 or g < 1:
    print("that's not even in range lol")
    continue
  if g == x:
    break
  if g in old:
    print("bad guess, you tried that already")
  old.append(g)
  if g < x:
    print("go higher")
    lo = max(lo, g+1)
  else:
    print("go lower")
    hi = min(hi, g-1)
  if abs(g-x) < 5:
    print("(you're boiling hot btw)")
if count == 1:
  print("you got it in 1 guess, cheater")
else:
  print("you got it in", count, "guesses")
input("enter to close")
