# hw4 - number guesser with a coloured bar
# found out about the \033 colour thing from my cousin
import random, time

RED='\033[91m'
GREY = '\033[90m'
END='\033[0m'

name=input("Who's playing? ")
print("ok",name,"let me think of one from 1 to 100...")
time.sleep(1.5)
num=random.randint(1,100)
L=1
H=100
used=[]

while True:
    print(GREY+'░'*(L-1)+RED+'█'*(H-L+1)+GREY+'░'*(100-H)+END)
    try:
        x=int(input("your guess: "))
    except ValueError:
        print("digits please")
        continue
    if x not in range(1,101):
        print("Invalid!! stay inside 1-100")
        continue
    used.append(x)
    if x==num:
        break
    if x<L or x>H:
        print("come on "+name+", we ruled that one out")
    elif x<num:
        print("Not correct, my number is bigger")
        L=x+1
    else:
        print("Not correct, my number is smaller")
        H=x-1

word="guesses"
if len(used)==1: word="guess"
print(f"The number was {num}! {name} needed {len(used)} {word}.")
input("\npress Enter to exit")
