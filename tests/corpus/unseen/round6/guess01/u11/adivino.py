# -*- coding: utf-8 -*-
import random

tabla = [[0, 0] for i in range(8)]
jugadas = []
marcador = 0

print("Práctica 3: El adivino - Lucía Ferrández")
print("Escribe 0 o 1. Si acierto tu número restas un punto, si fallo sumas uno.")
print("Con 10 ganas tú y con -10 gano yo. Escribe salir para terminar.")

while True:
    fila = -1
    apuesta = random.randint(0, 1)
    if len(jugadas) >= 3:
        fila = jugadas[-3] * 4 + jugadas[-2] * 2 + jugadas[-1]
        if tabla[fila][0] > tabla[fila][1]:
            apuesta = 0
        elif tabla[fila][0] < tabla[fila][1]:
            apuesta = 1

    texto = input("¿0 o 1? ")
    if texto == "salir":
        break
    n = int(texto)
    if n != 0 and n != 1:
        print("Número no válido")
        continue
    if n == apuesta:
        marcador = marcador - 1
    else:
        marcador = marcador + 1
    if fila != -1:
        tabla[fila][n] += 1
    jugadas.append(n)
    print("Marcador:", marcador)

    if marcador == 10:
        print("¡Has ganado!")
        break
    if marcador == -10:
        print("Has perdido, gana el ordenador.")
        break
