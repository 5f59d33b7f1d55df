import random

secreto = random.randint(0, 100)
intentos = 0
nombre = input("¿Cómo te llamas? ")
print("Hola", nombre, "estoy pensando un número del 0 al 100")

while True:
    n = int(input("Escribe un número: "))
    intentos += 1
    if n > secreto:
        print("Demasiado alto")
    elif n < secreto:
        print("Demasiado bajo")
    else:
        print("¡Felicidades! Lo adivinaste en", intentos, "intentos")
        break
