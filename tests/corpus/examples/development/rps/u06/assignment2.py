import random
import time
user_score=0
comp_score=0
print("Lets play rock paper scissors")
while True:
    user=input("Type Rock, Paper or Scissors: ").capitalize()
    if user!="Rock" and user!="Paper" and user!="Scissors":
        print("thats not an option, check your spelling")
        continue
    comp=random.choice(["Rock","Paper","Scissors"])
    for word in ["Rock...","Paper...","Scissors...","Shoot!"]:
        print(word)
        time.sleep(0.2)
    print("I picked "+comp)
    if user==comp:
        print("We tied")
        user_score+=1
        comp_score+=1
    elif (user,comp) in [("Rock","Scissors"),("Paper","Rock"),("Scissors","Paper")]:
        print("You got me!")
        user_score+=1
    else:
        print("I win this one!")
        comp_score+=1
    print("Me:",comp_score,"  You:",user_score)
    if user_score==3:
        print("You won the whole game, well done")
        break
    if comp_score==3:
        print("I won the whole game haha")
        break
