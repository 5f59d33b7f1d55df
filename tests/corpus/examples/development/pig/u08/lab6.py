from random import randint
player=0
computer=0
total=0
print("Welcome to pig")
while player<50 and computer<50:
    print("")
    print("YOUR TURN")
    while True:
        ans=input("Do you want to roll? yes/no: ")
        if ans=="yes":
            dice=randint(1,6)
            print("you got a",dice)
            if dice==1:
                print("uh oh no points for you")
                total=0
                break
            total=total+dice
            print("round total is",total)
        elif ans=="no":
            player=player+total
            break
        else:
            print("what?")
    print("your score is",player,"and my score is",computer)
    if player<50:
        print("MY TURN")
        ctotal=0
        while ctotal<20 and computer+ctotal<50:
            dice=randint(1,6)
            print("i got a",dice)
            if dice==1:
                print("no points for me")
                ctotal=0
                break
            ctotal=ctotal+dice
        if ctotal>0:
            print("i will stop at",ctotal)
        computer=computer+ctotal
        print("your score is",player,"and my score is",computer)
if player>=50:
    print("you beat me!")
else:
    print("i beat you!")
