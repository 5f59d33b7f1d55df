# mind reader
import time

print("MIND READER (program 1) made by oyk5, tues lab")
name = input("First off, what's your name? ")
print("Hi " + name + "! Give me 0s and 1s. Every one I predict is minus a point, every one I blow is plus a point.")
print("Get to 10 before I drag you down to -10. (-1 = give up)")

again = "y"
while again == "y":
    seen = {}
    last = "000"
    pts = 0
    rounds = 0
    while pts != 10 and pts != -10:
        z = seen.get(last + "0", 0)
        o = seen.get(last + "1", 0)
        if z > o:
            mine = "0"
        elif o > z:
            mine = "1"
        elif last[2] == "0":
            mine = "1"
        else:
            mine = "0"
        yours = input(name + ", zero or one? ").strip()
        if yours == "-1":
            print("later,", name)
            exit()
        if yours not in ["0", "1"]:
            print("thats not one of the choices")
        else:
            rounds += 1
            if yours == mine:
                pts -= 1
                print("knew it lol.  points:", pts)
            else:
                pts += 1
                print("dang, I said", mine + ".  points:", pts)
            seen[last + yours] = seen.get(last + yours, 0) + 1
            last = last[1:] + yours
    time.sleep(1)
    if pts > 0:
        print(name, "wins after", rounds, "rounds")
    else:
        print("I win after", rounds, "rounds, gg", name)
    again = input("Rematch? (y/n) ")
