# A. Student
# guess the number, with a picture of whats left
from random import randrange

secret = randrange(1, 101)
small = 1
big = 100
guesses = 0

def picture():
  print("1 [" + "-" * (small - 1) + "=" * (big - small + 1) + "-" * (100 - big) + "] 100")

name = input("What's your name? ")
print("Hi " + name + ", lets play.")
picture()
g = int(input("Take a guess: "))
while g != secret:
  guesses = guesses + 1
  if g < 1 or g > 100:
    print("Error! Must be from 1 to 100")
  elif g < small or g > big:
    print("That doesn't make sense after my clues")
  elif g > secret:
    print("Your guess is above my number")
    big = g - 1
  else:
    print("Your guess is below my number")
    small = g + 1
  picture()
  g = int(input("Take a guess: "))

print("Well done " + name + ", it was", secret)
if guesses == 1:
  print("You made", guesses, "guess")
else:
  print("You made", guesses, "guesses")
