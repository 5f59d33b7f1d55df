from random import *
n=randrange(1,101)
old=[]
t=0
print("im thinking of a number")
print("[" + "#"*50 + "]")
while 1:
    g=int(input())
    if g<1 or g>100:
      print("not in range 1 to 100")
    elif g in old:
            print("you said that already")
    elif g>n:
      print("lower")
      t=t+1
    elif g<n:
          print("higher")
          t=t+1
    else:
     print("yay you got it")
     print("took",t,"tries")
     break
    old.append(g)
    #todo make the bar shrink
