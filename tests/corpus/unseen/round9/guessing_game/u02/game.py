import random

secret=random.randrange(0,101)
a=1
b=100
n=0
print(secret) #take out later
while True:
    x=int(input(str(a)+" ~ "+str(b)+" : "))
    n=n+1
    if x==secret:
        break
    if x>100 or x<1:
        print("That number isn’t allowed")
        continue
    if x<secret and x>=a:
        a=x+1
    if x>secret and x<=b:
        b=x-1
print("BINGO")
print("attempts:",n)
