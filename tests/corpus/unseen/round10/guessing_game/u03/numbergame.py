# number game for cs
# green = still possible, dots = gone
import random, time

GREEN='\033[92m'
RED = "\033[91m"
END='\033[0m'

name=input("Hi! What’s your name? ")
print("Ok",name,"give me a sec to think of one...")
time.sleep(2)
n=random.randint(1,100)
left=list(range(1,101))
turns=[]

while n not in turns:
  s=""
  for i in range(1,101):
    if i in left: s=s+GREEN+"█"+END
    else: s=s+"·"
  print(s)
  try:
    x=int(input(name+", your guess: "))
  except ValueError:
    print("digits please")
    continue
  if x not in range(1,101):
    print(RED+"Whoa, I only do 1 through 100."+END)
    continue
  turns.append(x)
  if x==n:
    pass
  elif x not in left:
    print(RED+"We’ve ruled that one out already, "+name+END)
  elif x<n:
    print("Not right. My number is bigger.")
    left=[i for i in left if i>x]
  else:
    print("Not right. My number is smaller.")
    left=[i for i in left if i<x]

print("Well done %s!! It was %d and you needed %d turn%s" % (name,n,len(turns),"s"*(len(turns)>1)))
input("press enter to exit")
