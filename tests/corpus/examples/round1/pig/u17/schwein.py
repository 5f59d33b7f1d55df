import random

spieler = 0
computer = 0
while spieler < 50 and computer < 50:
    print("Du bist dran.")
    summe = 0
    while True:
        wurf = random.randint(1, 6)
        print("Du würfelst eine", wurf)
        if wurf == 1:
            print("Pech gehabt!")
            break
        summe += wurf
        print("Rundenpunkte:", summe)
        if input("(w)ürfeln oder (h)alten? ") == "h":
            spieler =+ summe
            break
    print("Spielstand: Du", spieler, "- Computer", computer)
    if spieler >= 50:
        break
    summe = 0
    while True:
        wurf = random.randint(1, 6)
        print("Der Computer würfelt eine", wurf)
        if wurf == 1:
            print("Der Computer geht leer aus.")
            break
        summe += wurf
        if summe >= 20 or computer + summe >= 50:
            print("Der Computer hält.")
            computer += summe
            break
    print("Spielstand: Du", spieler, "- Computer", computer)
if spieler >= 50:
    print("Du hast gewonnen!")
else:
    print("Der Computer hat gewonnen!")
