# -*- coding: utf-8 -*-
# práctica 1
print("Programa 1: ¿cero o uno?")
print("Autor: lquiro5   Laboratorio: martes 10h")
print("Instrucciones: escribe 0 o 1. Si la máquina lo adivina pierdes un punto,")
print("si falla ganas uno. Con 10 ganas tú, con -10 gana ella. Para salir, -1.")

memoria = {}
ultimas = "000"
puntos = 0
seguir = True
while seguir == True:
    ceros = memoria.get(ultimas + "0", 0)
    unos = memoria.get(ultimas + "1", 0)
    if ceros > unos:
        apuesta = 0
    elif unos > ceros:
        apuesta = 1
    else:
        apuesta = 1 - int(ultimas[2])
    jugada = int(input("\nTu jugada: "))
    if jugada == -1:
        print("¡Hasta luego!")
        seguir = False
    elif jugada > 1 or jugada < 0:
        print("Eso no vale")
    else:
        if jugada == apuesta:
            puntos = puntos - 1
            print("¡Te pillé! Había pensado", apuesta)
        else:
            puntos = puntos + 1
            print("Vaya... había pensado", apuesta)
        print("Llevas", puntos, "puntos")
        memoria[ultimas + str(jugada)] = memoria.get(ultimas + str(jugada), 0) + 1
        ultimas = ultimas[1:] + str(jugada)
        if puntos == 10:
            print("¡Has ganado!")
            seguir = False
        if puntos == -10:
            print("Has perdido, gana la máquina.")
            seguir = False
