# Tarea 1
print("Programa 1: ¿cero o uno?")
print("Autora: Maelia Quintorra   Laboratorio: martes 16h")
print("Instrucciones: escribe 0 ó 1. Si la máquina lo adivina se resta un punto,")
print("si falla se suma uno. Con 10 ganas tú, con -10 gana ella. Con -1 sales.")

memoria = {}
ultimos = "000"
puntaje = 0
seguir = True
while seguir == True:
    ceros = memoria.get(ultimos + "0", 0)
    unos = memoria.get(ultimos + "1", 0)
    if ceros > unos:
        pronostico = "0"
    elif unos > ceros:
        pronostico = "1"
    elif ultimos[2] == "0":
        pronostico = "1"
    else:
        pronostico = "0"
    jugada = input("Tu número → ").strip()
    while jugada not in ["0", "1", "-1"]:
        jugada = input("Eso no vale, otra vez → ").strip()
    if jugada == "-1":
        print("¡Hasta luego!")
        seguir = False
    else:
        if jugada == pronostico:
            puntaje = puntaje - 1
            print("¡Te pillé!", end=" ")
        else:
            puntaje = puntaje + 1
            print("No acerté.", end=" ")
        print("Puntaje:", puntaje)
        memoria[ultimos + jugada] = memoria.get(ultimos + jugada, 0) + 1
        ultimos = ultimos[1:] + jugada
        if puntaje == 10:
            print("¡Ganaste, felicidades!")
            seguir = False
        if puntaje == -10:
            print("Perdiste, gana la máquina.")
            seguir = False
