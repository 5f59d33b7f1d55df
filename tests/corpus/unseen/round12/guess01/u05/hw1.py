# hw1  wrenna dovecote
print("Guess01 by Wrenna Dovecote (Fri lab)")
print("type 0 or 1 and i try to predict it. i get it = minus 1, i miss = plus 1")
print("-10 is a win for me, +10 is a win for you, -1 to leave")

table = {}
last3 = "000"
pts = 0
while True:
    if last3 not in table:
        table[last3] = [0, 0]
    z, o = table[last3]
    if z > o:
        g = 0
    elif o > z:
        g = 1
    else:
        g = int(last3[2])   # tie, go by last move
    n = int(input("number? "))
    if n == -1:
        print("ok bye")
        break
    table[last3][n] += 1
    last3 = last3[1:] + str(n)
    if g == n:
        pts = pts - 1
    else:
        pts = pts + 1
    print(("me", g, "you", n))
    print("points =", pts)
    if abs(pts) == 10:
        print("i win" if pts < 0 else "you win")
        print("~~~ new game ~~~")
        table = {}
        last3 = "000"
        pts = 0
