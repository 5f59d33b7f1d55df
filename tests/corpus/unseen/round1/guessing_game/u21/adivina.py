# -*- coding: utf-8 -*-
# Adivina el número - A. Estudiante
# La barra enseña la zona donde todavía puede estar.
import random

secreto = random.randint(1, 100)
menor = 1
mayor = 100
intentos = 0
acertado = False

while not acertado:
    barra = ["█" if menor <= i <= mayor else "░" for i in range(1, 101)]
    print("".join(barra))
    n = int(input("Escribe un número: "))
    intentos += 1
    if n < 1 or n > 100:
        print("Error: fuera de rango.")
    elif n < menor or n > mayor:
        print("Mala jugada, ese ya estaba descartado.")
    elif n < secreto:
        print("Demasiado bajo.")
        menor = n + 1
    elif n > secreto:
        print("Demasiado alto.")
        mayor = n - 1
    else:
        acertado = True

if intentos == 1:
    print("¡Acertaste en 1 intento!")
else:
    print("¡Acertaste en", intentos, "intentos!")
