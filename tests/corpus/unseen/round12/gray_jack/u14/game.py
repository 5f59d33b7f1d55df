import random
import time

total = 0

def deal():
  global total
  a = random.randrange(1,10)
  b = random.randrange(1,10)
  total = total + a + b
  print("you got", a, "and", b)
  print("total =", total)

def hits():
  global total
  while total < 21:
    x = input("hit or stay ")
    if x == "hit":
      c = random.randrange(1,10)
      total += c
      print("you got", c)
      print("total =", total)
    else:
      break

def end():
  comp = 15 + random.randrange(1,10)
  time.sleep(0.5)
  print("computer =", comp)
  if total > 21:
    print("too high, you lose")
  elif comp > 21 or total > comp:
    print("you win!!")
  else:
    print("you lose")

print("Gray jack")
while True:
  deal()
  hits()
  end()
  if input("keep playing? ") not in ["y","yes"]:
    break
