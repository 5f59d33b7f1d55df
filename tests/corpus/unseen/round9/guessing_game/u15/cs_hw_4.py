"""
Number Hunt!
homework 4. green blocks = where the number might be
"""
from random import randint
import time

GREEN = "\033[92m"
END = "\033[0m"

def strip(p, q):
  print(GREEN + "░"*(p-1) + "█"*(q-p+1) + "░"*(100-q) + END)

def play(hard):
  goal = randint(1, 100)
  p, q = 1, 100
  history = []
  while goal not in history:
    if hard:
      if len(history) == 7:
        print("no guesses left :( it was", goal)
        return
      print(7 - len(history), "remaining")
    strip(p, q)
    try:
      g = int(input(">>> "))
    except ValueError:
      print("digits please")
      continue
    if g not in range(1, 101):
      print("whoa, that's outside 1-100")
      continue
    history.append(g)
    if g < p or g > q:
      print("hmm, my earlier clues already ruled that out")
    if g < goal:
      print("aim higher ↑")
      p = max(p, g + 1)
    elif g > goal:
      print("aim lower ↓")
      q = min(q, g - 1)
  print(f"you found it 🎉 {len(history)} guess{'' if len(history)==1 else 'es'} in total")

print("NUMBER HUNT")
print(" 1) normal")
print(" 2) hard (limited guesses)")
mode = input("choose difficulty: ")
print("thinking of a number from 1 to 100...")
time.sleep(1.5)
play(mode == "2")
input("press Enter to exit")
