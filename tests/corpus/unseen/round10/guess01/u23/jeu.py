# TP1 - étape 3 (pas eu le temps pour la 4)
zeros=[0,0,0,0]
uns=[0,0,0,0]
avant=0
dernier=0
score=0
print("TP1 jeu du 0/1 - identifiant cbl6 - groupe du mardi")
print("Règles : l'ordinateur essaie de prévoir ton chiffre. S'il réussit -1, sinon +1. Tu gagnes à 10, tu perds à -10.")
fini=False
while fini==False:
    l=2*avant+dernier
    if zeros[l]<uns[l]:
        ordi=0
    if zeros[l]>uns[l]:
        ordi=1
    if zeros[l]==uns[l]:
        ordi=1-dernier
    c=int(input("Ton chiffre (0 ou 1, -1 pour arrêter) : "))
    if c==-1:
        print("À bientôt")
        fini=True
    else:
        if c==0: zeros[l]=zeros[l]+1
        else: uns[l]=uns[l]+1
        avant=dernier
        dernier=c
        if c==ordi: score=score-1
        else: score=score+1
        print("ordi :",ordi,"   score :",score)
        if score==10:
            print("Bravo, tu as gagné !")
            fini=True
        if score==-10:
            print("Perdu !")
            fini=True
