from random import *

def explain(n):
    #takes the name and prints how it works
    print("ok",n,"heres the deal")
    print(" - u get 2 cards (1-10) and can keep hitting")
    print(" - closest to 21 wins, over 21 = bust")
    print(" - the bot gets somewhere from 16 to 25")

def deal():
    #returns list with 2 cards
    return [randint(1,10),randint(1,10)]

def hits(cards):
    #takes the list, adds cards, returns the total
    print("ur cards:",cards,"=",sum(cards))
    while sum(cards)<21 and input("h/s? ").lower()=="h":
        cards.append(randint(1,10))
        print("ur cards:",cards,"=",sum(cards))
    return sum(cards)

def bot():
    #returns bots number
    return 15+randint(1,10)

def judge(n,a,b):
    #name and both scores in, prints result, returns 1 if u won
    print(n,"has",a,"| bot has",b)
    if a>21:
        print("busted lol. take the L")
    elif b>21 or a>b:
        print("ayyy u beat the bot, big W")
        return 1
    elif a==b: print("draw, boring")
    else:
        print("rip, bot got u")
    return 0

def main():
    #runs it
    name=input("whats ur name? ")
    explain(name)
    w=0
    go="y"
    while go in ("y","yes","ya","yeah"):
        w+=judge(name,hits(deal()),bot())
        go=input("run it back? (y/n) ").lower()
    print("u got",w,"dubs")
    input("press enter to exit")
main()
