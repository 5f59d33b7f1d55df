balance = 100.0
while True:
    print("B - balance, D - deposit, W - withdraw, Q - quit")
    c = input("What would you like to do? ").upper()
    if c == "B":
        print(f"Balance: £{balance:.2f}")
    elif c == "D":
        x = float(input("How much to deposit? "))
        if x <= 0:
            print("That must be a positive amount")
        else:
            balance = round(balance + x, 2)
            print(f"Deposited £{x:.2f}")
    elif c == "W":
        x = float(input("How much to withdraw? "))
        if x <= 0:
            print("That must be a positive amount")
        elif x >= balance:
            print("You don't have enough money")
        else:
            balance = round(balance - x, 2)
            print(f"Withdrew £{x:.2f}")
    elif c == "Q":
        break
