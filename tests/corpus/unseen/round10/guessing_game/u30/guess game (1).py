import random
def picture():
    print("|"+"#"*lo+"-"*(hi-lo)+"#"*(100-hi)+"|   (look in the dashes)")

while True:
    comp=random.randint(1,100)
    lo=0
    hi=100
    used=[]
    print("NEW GAME")
    while True:
        picture()
        me=int(input())
        if me<1 or me>100:
            print("error: has to be 1-100")
            continue
        if me in used:
            print("you tried that already")
        used.append(me)
        if me>comp:
            print("lower")
            if me<=hi:
                hi=me-1
        elif me<comp:
            print("higher")
            if me>lo:
                lo=me
        else:
            if len(used)==1:
                print("got it in 1 guess")
            else:
                print("got it in",len(used),"guesses")
            break
