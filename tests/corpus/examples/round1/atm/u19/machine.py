def show(bal):
    print("Your current balance is:")
    print(f"    {bal:.2f}")
    return bal

def deposit(bal):
    amt = float(input("Please enter the deposit: "))
    while amt <= 0:
        amt = float(input("Deposits must be above zero. Please enter the deposit: "))
    print("Thank you.")
    return round(bal + amt, 2)

def withdraw(bal):
    amt = float(input(f"Please enter the withdrawal (up to {bal:.2f}): "))
    if amt <= 0:
        print("Withdrawals must be above zero.")
    elif amt > bal:
        print("This exceeds your balance.")
    else:
        print("Dispensing cash...")
        bal = round(bal - amt, 2)
    return bal

actions = {"1": withdraw, "2": deposit, "3": show}
bal = 100.00
while True:
    print("\nMain Menu\n1: Make a withdrawal\n2: Make a deposit\n3: Display balance\n4: Leave")
    pick = input("Option: ")
    if pick == "4":
        break
    if pick in actions:
        bal = actions[pick](bal)
        input("Press Enter to return to the menu")
    else:
        print("Please choose 1 to 4.")
print("Session ended.")
