"""Cash machine with a mini statement and optional receipts."""
import datetime

ledger = [("Opening balance", 10000)]


def total():
    return sum(p for _, p in ledger)


def record(label, pence):
    ledger.append((label, pence))
    print("Transaction approved.")
    if input("Would you like a receipt? (yes/no): ").lower() in ("yes", "y"):
        print("." * 28)
        print(datetime.datetime.now().strftime("%d.%m.%Y %H:%M"))
        print(f"{label}: £{abs(pence) / 100:.2f}")
        print(f"Remaining: £{total() / 100:.2f}")
        print("." * 28)


print("Welcome to Thistle Bank")
input("Press ENTER to insert your card ")

while True:
    print("\n1: Mini statement")
    print("2: Balance on screen")
    print("3: Cash withdrawal")
    print("4: Cash deposit")
    print("5: Help")
    print("6: Finish")
    service = input("Which service do you require? ").strip()
    if service == "1":
        for label, p in ledger:
            print(f"{label:20}{p / 100:+10.2f}")
    elif service == "2":
        print(f"Your balance is £{total() / 100:.2f}.")
    elif service == "3" or service == "4":
        p = round(float(input("Please key in the amount: £")) * 100)
        if p < 1:
            print("The smallest amount we accept is £0.01.")
        elif service == "4":
            record("Deposit", p)
        elif p > total():
            print("This account has no overdraft. Nothing has been paid out.")
        else:
            record("Withdrawal", -p)
    elif service == "5":
        print("Type the number of a service and press Enter. Amounts look like 20 or 7.25.")
    elif service == "6":
        print("Don't forget your card.")
        break
    else:
        print("Service not recognised.")
