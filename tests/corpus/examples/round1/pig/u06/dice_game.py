from random import randint
score1=0
score2=0
def show():
    print("you have",score1,"points and the computer has",score2,"points")
while score1<50 and score2<50:
    t=0
    ans="r"
    while ans=="r":
        x=randint(1,6)
        print("you got a",x)
        if x==1:
            print("oh no!")
            score1=0
            t=0
            break
        t=t+x
        print("total this turn is",t)
        ans=input("r to roll, h to hold: ")
    score1=score1+t
    show()
    if score1>=50:
        break
    t=0
    while t<20 and score2+t<50:
        x=randint(1,6)
        print("computer got a",x)
        if x==1:
            t=0
            break
        t=t+x
    print("computer adds",t)
    score2=score2+t
    show()
if score1>=50:
    print("you win")
else:
    print("you lose")
