import random

slar = {"sten": "sax", "sax": "påse", "påse": "sten"}
du = 0
dator = 0
while du < 3 and dator < 3:
    val = input("Välj sten, sax eller påse: ").lower()
    if val not in slar:
        print("Ogiltigt val, försök igen.")
    d = random.choice(["sten", "sax", "påse"])
    print("Datorn valde", d)
    if val == d:
        print("Oavgjort!")
    elif slar.get(val) == d:
        print("Du vann rundan!")
        du += 1
    else:
        print("Datorn vann rundan.")
        dator += 1
    print(f"Ställning: du {du}, datorn {dator}")
if du == 3:
    print("Grattis, du vann matchen!")
else:
    print("Datorn vann matchen.")
