import random
import time

print("=== LE JUSTE NOMBRE ===")
input("Appuie sur Entrée pour commencer")
secret = random.randint(0, 100)
if secret == 0:
    secret = 1
essais = 0
trouve = False

while not trouve:
    n = int(input("Ton nombre : "))
    essais = essais + 1
    if n < 1 or n > 100:
        print("Erreur, il faut un nombre entre 1 et 100")
    elif n < secret:
        print("Trop petit !")
    elif n > secret:
        print("Trop grand !")
    else:
        trouve = True

time.sleep(1)
if essais == 1:
    print("Bravo, gagné en 1 essai")
else:
    print("Bravo, gagné en", essais, "essais")

input("Entrée pour quitter")
