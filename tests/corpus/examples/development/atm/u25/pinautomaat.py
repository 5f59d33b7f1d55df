# Opdracht geldautomaat
saldo = 100.00

def toon(bedrag):
    return "€ " + ("%.2f" % bedrag).replace(".", ",")

print("Welkom bij de geldautomaat")
while True:
    print("\nKies uit: saldo, storten, opnemen, stoppen")
    keuze = input("Wat wilt u doen? ").lower()
    if keuze == "saldo":
        print("Er staat", toon(saldo), "op uw rekening.")
    elif keuze == "storten":
        bedrag = float(input("Hoeveel wilt u storten? ").replace(",", "."))
        if bedrag <= 0:
            print("Dat kan niet, het bedrag moet hoger zijn dan nul.")
        else:
            saldo = round(saldo + bedrag)
            print("U heeft", toon(bedrag), "gestort.")
    elif keuze == "opnemen":
        bedrag = float(input("Hoeveel wilt u opnemen? ").replace(",", "."))
        if bedrag <= 0:
            print("Dat kan niet, het bedrag moet hoger zijn dan nul.")
        elif bedrag > saldo:
            print("Helaas, u heeft onvoldoende saldo.")
        else:
            saldo = round(saldo - bedrag, 2)
            print("U heeft", toon(bedrag), "opgenomen.")
    elif keuze == "stoppen":
        print("Tot ziens!")
        break
    else:
        print("Dat begrijp ik niet.")
    input("Druk op Enter om verder te gaan")
