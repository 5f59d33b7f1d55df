# Informatik, Aufgabe 4
# Zahlenraten mit höchstens 7 Versuchen

import random
import time

print("Moment, ich überlege mir eine Zahl von 1 bis 100 ...")
time.sleep(2)
zahl = random.randint(1,100)
versuch = 1
tipp = 0

while tipp != zahl and versuch <= 7:
    tipp = int(input("Dein Tipp: "))
    versuch = versuch + 1
    if tipp > zahl:
        print("Dein Tipp ist zu groß.")
    if tipp < zahl:
        print("Dein Tipp ist zu klein.")

if tipp == zahl:
    print("Richtig! Du hast", versuch, "Versuche gebraucht.")
else:
    print("Leider verloren, gesucht war", zahl)
