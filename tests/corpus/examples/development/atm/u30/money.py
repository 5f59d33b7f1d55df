import sys

balance = 100.0
count = 0

def fmt(x):
    # we write it with a comma where I come from
    return f"{x:.2f}".replace(".", ",") + " EUR"

def ask_amount(limit=None):
    while True:
        text = input("Amount (or c to cancel): ").strip()
        if text.lower() == "c":
            return None
        value = float(text.replace(",", "."))
        if value <= 0:
            print("Needs to be a positive number.")
        elif limit is not None and value > limit:
            print("The most you can take is " + fmt(limit) + ".")
        else:
            return value

print(r"""
    _  _____ __  __
   / \|_   _|  \/  |
  / _ \ | | | |\/| |
 /_/ \_\|_| |_|  |_|   open 24/7
""")
print("quit: 0, withdraw: 1, deposit: 2, balance: 3")

while True:
    pick = input(f"\n[{count} transactions] Your pick: ").strip()
    if pick == "0":
        print("Bye bye")
        sys.exit()
    elif pick == "1":
        v = ask_amount(balance)
        if v is not None:
            old, balance = balance, round(balance - v, 2)
            count += 1
            print(fmt(old), "->", fmt(balance))
    elif pick == "2":
        v = ask_amount()
        if v is not None:
            old, balance = balance, round(balance + v, 2)
            count += 1
            print(fmt(old), "->", fmt(balance))
    elif pick == "3":
        print("On the account:", fmt(balance))
    else:
        print("quit: 0, withdraw: 1, deposit: 2, balance: 3")
