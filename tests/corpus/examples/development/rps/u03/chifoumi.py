from random import randint

coups = ["pierre", "feuille", "ciseaux"]
touches = ["p", "f", "c"]
rejouer = "o"
print("*** CHIFOUMI ***")
while rejouer == "o":
    joueur = 0
    ordi = 0
    while joueur < 3 and ordi < 3:
        t = input("(p)ierre, (f)euille ou (c)iseaux ? ").lower()
        while t not in touches:
            t = input("Je n'ai pas compris. Tapez p, f ou c : ").lower()
        a = touches.index(t)
        b = randint(0, 2)
        print("Vous jouez", coups[a], "et l'ordinateur joue", coups[b])
        if a == b:
            print("Égalité !")
        elif (a - b) % 3 == 1:
            print("Vous remportez la manche.")
            joueur += 1
        else:
            print("Manche perdue...")
            ordi += 1
        print("Vous :", joueur, "/ Ordinateur :", ordi)
    if joueur == 3:
        print("Bravo, vous avez gagné la partie !")
    else:
        print("Dommage, l'ordinateur a gagné la partie.")
    rejouer = input("Une autre partie ? (o/n) ")
print("À bientôt")
