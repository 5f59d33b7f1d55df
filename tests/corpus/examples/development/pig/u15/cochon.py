import random

def lancer():
    return random.randint(1, 6)

moi = 0
ordi = 0
print("Jeu du cochon : le premier à 50 points gagne")
while moi < 50 and ordi < 50:
    print("\nÀ vous de jouer")
    de = lancer()
    print("Vous avez fait", de)
    cumul = 0
    while de != 1:
        print("Total du tour :", cumul)
        if input("Tapez l pour lancer, g pour garder : ") == "g":
            moi += cumul
            break
        de = lancer()
        print("Vous avez fait", de)
        cumul += de
    if de == 1:
        print("Raté, vous ne marquez rien.")
    print("Votre score :", moi, "- Score de l'ordinateur :", ordi)
    if moi >= 50:
        break
    cumul = 0
    while cumul < 20 and ordi + cumul < 50:
        de = lancer()
        print("L'ordinateur a fait", de)
        if de == 1:
            cumul = 0
            break
        cumul += de
    print("L'ordinateur marque", cumul, "points.")
    ordi += cumul
    print("Votre score :", moi, "- Score de l'ordinateur :", ordi)
print("Vous avez gagné !" if moi >= 50 else "L'ordinateur a gagné !")
