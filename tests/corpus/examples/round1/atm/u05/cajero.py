saldo = 100.00

def pedir(texto):
    return round(float(input(texto).replace(",", ".")), 2)

while True:
    print("\n--- CAJERO AUTOMÁTICO ---")
    print("1. Ingresar dinero")
    print("2. Retirar dinero")
    print("3. Consultar saldo")
    print("4. Salir")
    op = input("Elige una opción: ")
    if op == "1":
        c = pedir("Cantidad a ingresar: ")
        if c <= 0:
            print("La cantidad debe ser mayor que cero.")
        else:
            saldo = round(saldo + c, 2)
            print("Ingreso realizado.")
    elif op == "2":
        c = pedir("Cantidad a retirar: ")
        if c <= 0:
            print("La cantidad debe ser mayor que cero.")
        elif c > saldo:
            print("Saldo insuficiente.")
        else:
            saldo = round(saldo - c, 2)
            print("Recoja su dinero.")
    elif op == "3":
        print("Su saldo es de %.2f €" % saldo)
    elif op == "4":
        print("Hasta pronto.")
        break
    else:
        print("Opción incorrecta.")
