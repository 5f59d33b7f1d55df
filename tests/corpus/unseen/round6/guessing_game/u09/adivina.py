# Ejercicio 7: juego de adivinar un número al azar
# Lucía Ferrer, 1º B
import random

secreto = random.randrange(1, 100)
intentos = 0
while True:
  numero = int(input("Dime un número del 1 al 100: "))
  intentos = intentos + 1
  if numero < 1 or numero > 100:
    print("Error, número fuera de rango")
  elif numero > secreto:
    print("Demasiado alto")
  elif numero < secreto:
    print("Demasiado bajo")
  else:
    print("¡Acertaste! Intentos:", intentos)
    break
input("Pulsa Enter para salir")
