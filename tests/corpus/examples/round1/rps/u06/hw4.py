import random
me=0
comp=0
while me<3 and comp<3:
  u=input("r/p/s > ")
  if u!="r" and u!="p" and u!="s":
    print("bad input")
  else:
    c=random.choice(["rock","paper","scissors"])
    print("computer:",c)
    if u==c[0]:
      print("draw")
      me+=1
      comp+=1
    elif u+c[0] in ["rs","pr","sp"]:
      print("you win")
      me+=1
    else:
      print("computer wins")
      comp+=1
    print("score: you",me,"computer",comp)
if me==3:
  print("you won the whole game")
else:
  print("computer won the whole game")
