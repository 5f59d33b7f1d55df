import random, time

RED = "\033[91m"
GRN = "\033[92m"
END = "\033[0m"

def hello():
    """asks the name, explains the game, gives the name back"""
    who = input("what's your name? ")
    print("ok " + who + ", here's how it works:")
    print("  you get 2 cards (1-10) and can keep drawing. aim for 21.")
    print("  go past 21 and you're out. otherwise the bigger hand wins.")
    return who

def start_hand():
    """returns a list with two cards in it"""
    return [random.randint(1, 10) for i in range(2)]

def draw_more(cards):
    """takes the list, adds to it until they stop, returns the sum"""
    print("your cards:", cards, "->", sum(cards))
    while sum(cards) < 21:
        x = input("h to hit, s to stand: ").strip().lower()
        if x == "s":
            break
        if x == "h":
            cards.append(random.randint(1, 10))
            print("your cards:", cards, "->", sum(cards))
        else:
            print("huh?")
    return sum(cards)

def robot():
    """the computer's go. returns its points"""
    print("my turn...")
    time.sleep(1)
    pts = 15 + random.randint(1, 10)
    print("I got", pts)
    return pts

def judge(who, a, b):
    """name, player points, my points -> the line to print"""
    if a > 21:
        return RED + "too many, " + who + "! I win" + END
    if b > 21:
        return GRN + "oops I went over. " + who + " wins!" + END
    if a > b:
        return GRN + who + " wins!" + END
    if a == b:
        return "same score, nobody wins"
    return RED + "I win, sorry " + who + END

def main():
    """runs everything"""
    who = hello()
    again = "y"
    while again in ("y", "yes"):
        a = draw_more(start_hand())
        b = robot()
        print(judge(who, a, b))
        again = input("rematch? (y/n) ").lower()
    input("press enter to exit")

main()
