from random import randint

x = randint(1, 100)
low = 1
high = 100
tries = 0
done = False

print("=== NUMBER GUESSER ===")

while done == False:
  print("[" + "-" * (low - 1) + "O" * (high - low + 1) + "-" * (100 - high) + "]")
  guess = int(input("Enter a number: "))
  tries = tries + 1
  if guess < 1 or guess > 100:
    print("Error, thats not from 1 to 100")
  elif guess < low:
    print("Bad guess, that was ruled out")
  elif guess < x:
    print("its higher")
    low = guess + 1
  elif guess > x:
    print("its lower")
    if guess <= high:
      high = guess - 1
  else:
    done = True

print("You guessed it!")
if tries == 1:
  print("It only took 1 try")
else:
  print("It took", tries, "tries")
