import time
print("0 or 1 - made by A. Student (Friday lab)")
print("I’ll try to predict your 0 or 1. Right = score down, wrong = score up.")
print("Get to 10 to win, at -10 I win. -1 to quit")
counts = [[0,0] for i in range(8)]
last = [0,0,0]
score = 0
while True:
    i = last[0]*4+last[1]*2+last[2]
    z,o = counts[i]
    if z==o:
        g = 1-last[2]
    elif z>o:
        g = 0
    else:
        g = 1
    n = int(input("number: "))
    if n==-1:
        print("ok bye")
        break
    counts[i][n]+=1
    last = last[1:]+[n]
    if n==g:
        score-=1
    else:
        score+=1
    print("i guessed",g)
    print("score",score)
    if score==-10:
        print("Congratulations, you win!")
        break
    if score==10:
        print("The computer wins!")
        break
time.sleep(1)
