import random

opciones = {1: "Piedra", 2: "Papel", 3: "Tijera"}
nombre = input("¿Cómo te llamas? ")
ganadas = 0
perdidas = 0
while ganadas < 3 and perdidas < 3:
    print("\n1) Piedra   2) Papel   3) Tijera")
    j = int(input("Elige una opción: "))
    m = random.randrange(1, 4)
    if j not in opciones:
        print("Opción no válida, inténtalo de nuevo")
    else:
        print("La máquina saca", opciones[m])
    if j == m:
        print("Empate")
    elif (j == 1 and m == 3) or (j == 2 and m == 1) or (j == 3 and m == 2):
        print("¡Ganas esta ronda!")
        ganadas += 1
    else:
        print("Pierdes esta ronda")
        perdidas += 1
    print("Marcador ->", nombre + ":", ganadas, "| Máquina:", perdidas)
if ganadas == 3:
    print("¡Enhorabuena, has ganado la partida!")
else:
    print("La máquina ha ganado la partida.")
