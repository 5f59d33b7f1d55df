import random, time

def card():
    return random.randint(1,10)

def player(a,b):
    t=a+b
    print("cards:",a,b," total:",t)
    while t<21:
        if input("hit or stay? ")!="hit":
            break
        c=card()
        t=t+c
        print("card:",c," total:",t)
    return t

def dealer(base):
    time.sleep(1)
    d=base+card()
    print("dealer got",d)
    return d

def winner(p,d):
    if p>21:
        return "bust lol. you lose"
    elif d>21 or p>d:
        return "you win gg"
    elif p==d:
        return "tie"
    return "you lose"

a="y"
while a=="y":
    p=player(card(),card())
    print(winner(p,dealer(15)))
    a=input("again? y/n ")
