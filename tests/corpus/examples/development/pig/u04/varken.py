import random

print("Welkom bij Biggen! Wie het eerst 50 punten heeft, wint.")
stand = {"Jij": 0, "Computer": 0}
wie = "Jij"
while max(stand.values()) < 50:
    print("\nAan de beurt:", wie)
    beurt = 0
    while True:
        worp = random.randrange(6) + 1
        print(wie, "gooit", worp)
        if worp == 1:
            print("Pech! De punten van deze beurt zijn weg.")
            break
        beurt += worp
        print("Beurttotaal:", beurt)
        if wie == "Jij":
            k = input("Nog een keer gooien? (j/n) ")
            while k not in ("j", "n"):
                k = input("Typ j of n: ")
            stop = k == "n"
        else:
            stop = beurt >= 20 or stand[wie] + beurt >= 50
        if stop:
            print(wie, "past.")
            stand[wie] += beurt
            break
    print("Stand: jij", stand["Jij"], "- computer", stand["Computer"])
    wie = "Computer" if wie == "Jij" else "Jij"
print("Gefeliciteerd, je hebt gewonnen!" if stand["Jij"] >= 50 else "Helaas, de computer heeft gewonnen.")
