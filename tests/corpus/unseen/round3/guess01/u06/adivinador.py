# Programa 1
print("Programa 1: cero o uno")
print("Autor: A. Estudiante, laboratorio martes")
print("Escribe 0 o 1. Si la máquina lo adivina pierdes un punto, si no ganas uno.")
print("Con 10 ganas tú, con -10 gana la máquina. Escribe -1 para salir.")

tabla = {}
h = "000"
puntos = 0
while abs(puntos) < 10:
    fila = tabla.setdefault(h, [])
    if fila.count("0") > fila.count("1"):
        p = "0"
    elif fila.count("1") > fila.count("0"):
        p = "1"
    else:
        p = "1" if h[-1] == "0" else "0"
    j = input("Tu jugada: ").strip()
    if j == "-1":
        print("¡Adiós!")
        quit()
    if j not in ("0", "1"):
        print("No vale")
        continue
    puntos += -1 if j == p else 1
    fila.append(j)
    h = h[1:] + j
    print("La máquina dijo", p, "| Puntos:", puntos)
if puntos > 0:
    print("¡Ganaste!")
else:
    print("Perdiste, gana la máquina")
