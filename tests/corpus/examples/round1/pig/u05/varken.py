import random

def gooi():
    return random.randrange(6) + 1

def beurt_speler(score):
    totaal = 0
    while True:
        w = gooi()
        print("Je gooit een", w)
        if w == 1:
            print("Helaas, je bent de punten van deze beurt kwijt.")
            return 0
        totaal += w
        print("Beurttotaal:", totaal)
        if score + totaal >= 50:
            return totaal
        keuze = ""
        while keuze not in ("j", "n"):
            keuze = input("Nog een keer gooien? (j/n) ").lower()
        if keuze == "n":
            return totaal

def beurt_computer(score):
    totaal = 0
    while totaal < 20 and score + totaal < 50:
        w = gooi()
        print("De computer gooit een", w)
        if w == 1:
            print("De computer krijgt niets.")
            return 0
        totaal += w
    print("De computer stopt met", totaal, "punten.")
    return totaal

jij = pc = 0
while jij < 50 and pc < 50:
    jij += beurt_speler(jij)
    print(f"Stand: jij {jij}, computer {pc}")
    if jij < 50:
        pc += beurt_computer(pc)
        print(f"Stand: jij {jij}, computer {pc}")
print("Jij hebt gewonnen!" if jij >= 50 else "De computer heeft gewonnen!")
