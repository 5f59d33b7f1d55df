# TP 3 : distributeur de billets

def euros(centimes):
    return f"{centimes / 100:.2f}".replace(".", ",") + " €"

def saisir(question):
    texte = input(question).replace(",", ".")
    return round(float(texte) * 100)

solde = 10000
print("Bienvenue à la Banque du Campus")
fini = False
while not fini:
    print()
    print("1 - Retrait")
    print("2 - Dépôt")
    print("3 - Consulter le solde")
    print("0 - Quitter")
    choix = input("Votre choix : ")
    if choix == "1":
        m = saisir("Montant à retirer : ")
        if m <= 0:
            print("Le montant doit être strictement positif.")
        elif m > solde:
            print("Opération impossible : provision insuffisante.")
        else:
            solde -= m
            print("Veuillez prendre vos", euros(m))
    elif choix == "2":
        m = saisir("Montant à déposer : ")
        if m <= 0:
            print("Le montant doit être strictement positif.")
        else:
            solde += m
            print("Votre compte a été crédité de", euros(m))
    elif choix == "3":
        print("Votre solde est de", euros(solde))
    elif choix == "0":
        fini = True
    else:
        print("Choix inconnu.")
print("Au revoir et à bientôt !")
