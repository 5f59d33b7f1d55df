# The Number Wizard
# assignment 4b. no Processing on my laptop so the bar is text (I asked)
import random, time

RED = "\033[91m"
OFF = "\033[0m"

def showbar(a,b):
  s = ""
  for n in range(1,101):
    if n>=a and n<=b:
      s = s + RED + "#" + OFF
    else:
      s = s + "."
  print("1 " + s + " 100")

name = input("What’s your name, traveller? ")
print("Greetings " + name + ". Let me think...")
time.sleep(1.5)
again = "y"
while again == "y":
  magic = random.randint(1,100)
  a = 1
  b = 100
  goes = 0
  while True:
    showbar(a,b)
    try:
      x = int(input("Your guess, " + name + ": "))
    except ValueError:
      print("Digits please.")
      continue
    goes += 1
    if x == magic:
      break
    if x not in range(1,101):
      print(RED + "My numbers only go from 1 to 100!" + OFF)
    elif x < a or x > b:
      print("Were you not listening? We ruled that out.")
    elif magic > x:
      print("Not correct. My number is greater than", x)
      a = x+1
    else:
      print("Not correct. My number is less than", x)
      b = x-1
  if goes == 1:
    print("You read my mind! It was", magic, "and you needed just 1 guess.")
  else:
    print("You read my mind! It was", magic, "and you needed", goes, "guesses.")
  again = input("Play again? (y/n) ")
input("Press Enter to exit")
