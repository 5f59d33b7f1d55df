from random import randint
import time
G='\033[92m'
R='\033[91m'
X='\033[0m'

def howto(n):
    # says hi to n and explains it
    print("ok "+n+" heres how it works")
    print("u get 2 cards, hit as much as u want, closest to 21 wins. over 21 = u lose")

def start():
    # list with 2 cards in it
    return [randint(1,10) for i in range(2)]

def turn(cards):
    # cards goes in, total comes out after hitting
    while True:
        print("ur hand:",cards,"=",sum(cards))
        if sum(cards)==21: print("GRAY JACK BABY")
        if sum(cards)>=21: break
        if input("hit? ").strip().lower() not in ("y","yes","yeah","ya","h","hit","sure"): break
        cards.append(randint(1,10))
    return sum(cards)

def bot():
    # the bots number
    print("bot is thinking...")
    time.sleep(1)
    b=15+randint(1,10)
    print("bot got",b)
    return b

def judge(u,b):
    # u vs b, gives back the line to print
    if u>21: return R+"oof too many. not a winner this time"+X
    if b>21 or u>b: return G+"winner winner chicken dinner"+X
    if u==b: return "same score lol, draw"
    return R+"rip, bot wins"+X

def main():
    name=input("whats ur name ")
    howto(name)
    while 1:
        u=turn(start())
        print(judge(u,bot()))
        if not input("run it back? (y/n) ").lower().startswith("y"): break
    input("press enter to exit")
main()
