import random

def roll():
    # random number for the dice
    return round(random.uniform(1, 6))

def show(u, c):
    print("*" * 28)
    print("* User: %-4d Computer: %-3d *" % (u, c))
    print("*" * 28)

u = c = 0
while True:
    show(u, c)
    t = 0
    while True:
        k = input("Press r to roll, h to hold or q to quit: ").lower()
        if k == "q":
            raise SystemExit
        if k == "h":
            u += t
            print("User adds", t, "to their score")
            break
        if k == "r":
            d = roll()
            if d == 1:
                print("User rolled a 1 - turn total lost")
                break
            t += d
            print("User rolled a", d, "- turn total", t)
    if u >= 50:
        break
    t = 0
    while t < 20 and c + t < 50:
        d = roll()
        if d == 1:
            print("Computer rolled a 1 - turn total lost")
            break
        t += d
        print("Computer rolled a", d, "- turn total", t)
    else:
        c += t
        print("Computer adds", t, "to its score")
    if c >= 50:
        break
show(u, c)
print("User wins!!!" if u >= 50 else "Computer wins!!!")
