import random
#variables
secret=random.randint(1,100)
guesses=[]
won=False
print("*** GUESS THE NUMBER ***")
print("It’s somewhere from 1 to 100")
#main loop
while not won:
    g=int(input("What do you think it is? "))
    guesses.append(g)
    if g<1 or g>100:
        print("OUT OF BOUNDS!")
    elif g<secret:
          print("A bit small, try again")
    elif g>secret:
      print("A bit big, try again")
    else:
        won=True
print("Boom, you got it in only {} guesses".format(len(guesses)))
