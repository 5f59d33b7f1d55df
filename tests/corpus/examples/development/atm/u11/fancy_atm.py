from decimal import Decimal
import time

GREEN = "\033[92m"
RED = "\033[91m"
BOLD = "\033[1m"
END = "\033[0m"

balance = Decimal("100.00")

def menu():
    print(BOLD + "╔════════════════════════╗")
    print("║       PIGGY BANK       ║")
    print("╠════════════════════════╣" + END)
    print("║  D │ Deposit           ║")
    print("║  W │ Withdraw          ║")
    print("║  S │ Show balance      ║")
    print("║  X │ Exit              ║")
    print("╚════════════════════════╝")
    return input("➜ ").strip().upper()

def sure(text):
    return input(text + " [y/n] ").strip().lower().startswith("y")

while True:
    key = menu()
    if key == "S":
        print(f"💰 {GREEN}${balance:.2f}{END} in your account")
    elif key in ("D", "W"):
        verb = "deposit" if key == "D" else "withdraw"
        amount = Decimal(input(f"Amount to {verb}: $"))
        if amount <= 0:
            print(RED + "✗ Zero and negative amounts aren’t allowed" + END)
        elif key == "W" and amount > balance:
            print(RED + "✗ That’s more than you have" + END)
        elif sure(f"Really {verb} ${amount:.2f}?"):
            print("Processing...")
            time.sleep(0.3)
            if key == "D":
                balance += amount
            else:
                balance -= amount
            print(GREEN + "✓ All done" + END)
        else:
            print("Cancelled")
    elif key == "X":
        if sure("Are you sure you want to exit?"):
            print("Oink oink, bye!")
            break
    else:
        print(RED + "Unknown key" + END)
