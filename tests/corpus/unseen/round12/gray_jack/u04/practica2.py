# -*- coding: utf-8 -*-
from random import randint

def reglas():
    # no recibe nada, solo explica el juego
    print("¡Bienvenido a Gray Jack!")
    print("Reglas: recibes dos cartas (del 1 al 10) y puedes pedir más.")
    print("Gana el que quede más cerca de 21. Si te pasas, pierdes.")

def repartir():
    # devuelve una lista con las 2 primeras cartas
    return [randint(1,10),randint(1,10)]

def pedir(mano):
    # recibe la mano, va añadiendo cartas y devuelve los puntos
    print("Tus cartas:",mano,"suman",sum(mano))
    while sum(mano)<21 and input("¿Otra carta? (s/n): ").lower() in ("s","si","sí"):
        mano.append(randint(1,10))
        print("Tus cartas:",mano,"suman",sum(mano))
    return sum(mano)

def banca():
    # puntos del ordenador
    return 15+randint(1,10)

def ganador(yo,pc):
    # recibe los puntos de los dos y devuelve la frase final
    if yo>21: return "Te has pasado. Has perdido :("
    elif pc>21: return "La banca se ha pasado. ¡Has ganado!"
    elif yo>pc: return "¡Has ganado!"
    elif yo==pc: return "Empate"
    else: return "Has perdido :("


reglas()
seguir="s"
while seguir=="s":
    print()
    puntos=pedir(repartir())
    b=banca()
    print("La banca tiene",b)
    print(ganador(puntos,b))
    seguir=input("¿Jugar otra partida? (s/n): ").lower()[:1]
input("Pulsa Enter para salir")
