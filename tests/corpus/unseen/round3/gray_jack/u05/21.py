from random import randrange
G='\033[92m'
R='\033[91m'
E='\033[0m'

def howto():
  """prints how to play"""
  print("~ gray jack ~")
  print("Draw cards (1-10) to get near 21. Go over and you lose. Higher hand than mine wins.")
  input("press enter to start")

def deal(n):
  """n cards in a list"""
  return [randrange(1,11) for i in range(n)]

def play(hand):
  """takes list, lets you draw, returns the sum"""
  print(hand,"=",sum(hand))
  while sum(hand)<21:
    x=input("[H]it / [S]tand ").upper()
    if x=="H":
      hand+=deal(1)
      print(hand,"=",sum(hand))
    elif x=="S":
      break
  return sum(hand)

def result(you,me):
  """two sums in, text out"""
  if you>21: return R+"you went over, I win"+E
  if me>21: return G+"oops I went over. you win"+E
  if you>me: return G+"you beat me"+E
  if you<me: return R+"I beat you"+E
  return "its a draw"

def main():
  howto()
  while True:
    you=play(deal(2))
    me=15+deal(1)[0]
    print("I have",me)
    print(result(you,me))
    if input("had enough? (y/n) ")=="y": break
  input("enter to exit")
main()
