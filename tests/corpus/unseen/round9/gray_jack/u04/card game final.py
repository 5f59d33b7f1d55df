import random, time

RED='\033[91m'
GRN='\033[92m'
OFF='\033[0m'

def howto(who):
  """says hi to who and explains the game"""
  print("ok",who,"here’s how it works")
  print("you get two cards, each one is 1 to 10. hit = one more card, stand = done")
  print("closest to 21 takes it, anything above 21 is dead")

def myturn(cards):
  """gets the list of cards, keeps asking, gives back the sum"""
  print("your cards",cards,"->",sum(cards))
  while sum(cards)<21:
    a=input("hit or stand?? ").strip().lower()
    if a=="hit":
      cards.append(random.randint(1,10))
      print("your cards",cards,"->",sum(cards))
    elif a=="stand":
      break
    else:
      print("thats not an option lol")
  return sum(cards)

def house():
  """the computers number, returned"""
  print("house is thinking...")
  time.sleep(1)
  h=random.randint(16,25)   #same thing as 15 + a card
  print("house ->",h)
  return h

def verdict(who,me,h):
  """name and 2 scores go in, the message comes out"""
  if h>21 and me>21: return "you both blew it, call it a draw"
  if me>21: return RED+"too much!! house wins"+OFF
  if h>21 or me>h: return GRN+who+" wins!!"+OFF
  if me==h: return "draw"
  return RED+"house wins"+OFF

name=input("whats your name? ")
howto(name)
while True:
  me=myturn([random.randint(1,10) for i in range(2)])
  print(verdict(name,me,house()))
  if not input("go again?? ").lower().startswith("y"):
    break
input("press enter to close")
