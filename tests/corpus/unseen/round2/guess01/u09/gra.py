# etap 3
import sys

tabela = [[0, 0], [0, 0], [0, 0], [0, 0]]
r2 = 0
r1 = 0
wynik = 0

print("Program 1: zero czy jeden")
print("Autor: I. Student, grupa: środa 12:00")
print("Zasady: wpisujesz 0 albo 1, a komputer próbuje to przewidzieć.")
print("Trafi - tracisz punkt. Nie trafi - dostajesz punkt. Gramy do 10 lub -10.")

while True:
    w = tabela[2*r2+r1]
    if w[0] != w[1]:
        typ = w.index(max(w))
    elif r1 == 1:
        typ = 0
    else:
        typ = 1
    ruch = int(input("Twój ruch (-1 kończy): "))
    if ruch == -1:
        print("Do widzenia")
        sys.exit()
    if ruch == typ:
        wynik = wynik-1
    else:
        wynik = wynik+1
    w[ruch] += 1
    r2, r1 = r1, ruch
    print("Komputer typował", typ)
    print("Wynik:", wynik)
    if wynik == 10:
        print("Wygrywasz!")
        break
    if wynik == -10:
        print("Wygrywa komputer.")
        break
