import random
name=input("enter your name ")
print("welcome",name,"you have 7 chances to find a number from 1 to 100")
comp=random.randint(1,100)
count=0
while count<7:
      user=int(input("enter the number "))
      if user<=0 or user>100:
        print("out of range!! that one is free")
        continue
      count=count+1
      if user==comp:
              print("hurray",name,"you won in",count,"chance(s)")
              break
      elif user<comp:
         print("your guess is less than the number")
      else:
           print("your guess is more than the number")
else:
  print("better luck next time, it was",comp)
