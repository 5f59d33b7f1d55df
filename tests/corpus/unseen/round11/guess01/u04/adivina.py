# -*- coding: utf-8 -*-
import random

print("Práctica 1 - ¿cero o uno?")
print("Autora: Nerea Valdizán, grupo B")
print("La máquina intenta adivinar tu número. Si acierta se resta un punto y si falla se suma.")
print("Con 10 ganas tú, con -10 gana ella. Escribe -1 para salir.")
nombre = input("¿Cómo te llamas? ")

otra = "s"
while otra == "s":
    tabla = {}
    ultimas = "000"
    puntos = 0
    while -10 < puntos < 10:
        if ultimas not in tabla:
            tabla[ultimas] = []
        ceros = tabla[ultimas].count("0")
        unos = tabla[ultimas].count("1")
        if ceros > unos:
            p = "0"
        elif unos > ceros:
            p = "1"
        elif ultimas[2] == "1":
            p = "0"
        else:
            p = "1"
        j = input(nombre + ", ¿0 o 1? ").strip()
        if j == "-1":
            print("¡Hasta luego!")
            quit()
        if j != "0" and j != "1":
            print("Eso no vale")
            continue
        if j == p:
            puntos -= 1
            print(random.choice(["¡Lo sabía!", "Te pillé.", "Acerté."]), end=" ")
        else:
            puntos += 1
            print("No acerté.", end=" ")
        print("Marcador:", puntos)
        tabla[ultimas].append(j)
        ultimas = ultimas[1:] + j
    if puntos == 10:
        print("¡Has ganado, " + nombre + "!")
    else:
        print("Has perdido, gana la máquina.")
    otra = input("¿Otra partida? (s/n) ")
