# Aufgabe 1, Stufe 3
tabelle = [[0, 0], [0, 0], [0, 0], [0, 0]]

def vorhersage(vorletzter, letzter):
    zeile = tabelle[2 * vorletzter + letzter]
    if zeile[0] == zeile[1]:
        return 1 - letzter
    return zeile.index(max(zeile))

def main():
    print("Programm 1: Null oder Eins")
    print("Name: H. Student, Übungsgruppe Di 14 Uhr")
    print("Anleitung: Wähle 0 oder 1. Errät der Rechner deine Zahl, verlierst du einen Punkt,")
    print("sonst bekommst du einen. Bei 10 gewinnst du, bei -10 der Rechner. Ende mit -1.")
    stand = 0
    v = l = 0
    while -10 < stand < 10:
        tipp = vorhersage(v, l)
        zahl = int(input("Deine Zahl: "))
        if zahl == -1:
            print("Tschüss!")
            return
        if zahl == tipp:
            stand -= 1
        else:
            stand += 1
        print("Punktestand:", stand)
        tabelle[2 * v + l][zahl] += 1
        v, l = l, zahl
    if stand == 10:
        print("Du hast gewonnen!")
    else:
        print("Der Rechner hat gewonnen!")

if __name__ == "__main__":
    main()
