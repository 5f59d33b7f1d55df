import random
getal = random.randint(1, 100)
print(getal)
laag = 1
hoog = 100
beurten = 0

def balk():
    pass
    # hier moet de balk nog komen

while True:
    gok = int(input("Raad het getal: "))
    beurten + 1
    balk()
    if gok < 1 and gok > 100:
        print("Dat mag niet, alleen 1 t/m 100")
    elif gok < getal:
        print("Hoger")
        laag = gok
    elif gok > getal:
        print("Lager")
        hoog = gok
    else:
        print("Goed geraden in", beurten, "beurten")
        break
