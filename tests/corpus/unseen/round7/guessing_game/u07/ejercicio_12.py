"""Ejercicio 12: juego para adivinar un número al azar usando while."""
from random import randint

oculto = randint(1, 100)
intentos = 0
acertado = False

while not acertado:
    num = int(input("Dime un número del 1 al 100: "))
    if num not in range(1, 101):
        print("Error: ese valor está fuera del rango")
        continue
    intentos += 1
    if oculto > num:
        print("El número secreto es mayor")
    elif oculto < num:
        print("El número secreto es menor")
    else:
        acertado = True

if intentos == 1:
    print("¡Acertaste! Solo necesitaste 1 intento")
else:
    print(f"¡Acertaste! Necesitaste {intentos} intentos")
