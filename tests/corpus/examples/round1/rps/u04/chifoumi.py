from random import randint

noms = ["pierre", "feuille", "ciseaux"]
joueur = 0
ordi = 0
print("Bienvenue au chifoumi ! Trois manches gagnantes.")
while joueur < 3 and ordi < 3:
    choix = input("Ton choix (pierre, feuille, ciseaux) : ").lower()
    if choix not in noms:
        print("Ce choix n'existe pas, recommence.")
        continue
    j = noms.index(choix)
    o = randint(0, 2)
    print("L'ordinateur a joué", noms[o])
    if j == o:
        print("Égalité !")
    elif (j - o) % 3 == 1:
        print("Tu remportes la manche.")
        joueur += 1
    else:
        print("Tu as perdu la manche.")
        ordi += 1
    print("Toi :", joueur, "| Ordinateur :", ordi)
if joueur == 3:
    print("Bravo, tu as gagné la partie !")
else:
    print("L'ordinateur a gagné la partie.")
