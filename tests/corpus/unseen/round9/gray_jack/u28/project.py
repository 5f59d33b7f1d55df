import random
# gray jack project

def game():
    card1=random.randint(1,10)
    card2=random.randint(1,10)
    total=card1+card2
    print("your cards are",card1,"and",card2)
    print("total:",total)
    x=input("do you want to hit? yes/no ")
    if x=="yes":
        card3=random.randint(1,10)
        total=total+card3
        print("you got",card3)
        print("total:",total)
    computer=15+random.randint(1,10)
    print("computer has",computer)
    if total>21:
        print("bust, you lose")
    elif computer>21:
        print("computer bust, you win")
    elif total>computer:
        print("you win")
    elif total==computer:
        print("tie")
    else:
        print("you lose")

print("The rules are to get closer to 21 than the computer and not go over 21")
again="yes"
while again=="yes" or "Yes":
    game()
    again=input("play again? yes/no ")
print("bye")
