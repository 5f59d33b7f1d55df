START = 100.00
balance = START
choice = ""
while choice != "quit":
    choice = input("Type balance, deposit, withdraw or quit: ").lower()
    if choice == "balance":
        print("Balance is", "{:.2f}".format(balance))
    elif choice == "deposit":
        dep = float(input("Deposit amount? "))
        if dep <= 0:
            print("Cannot be zero or negative.")
        else:
            balance = round(balance + dep, 2)
            print("Success!")
    elif choice == "withdraw":
        wd = float(input("Withdraw amount? "))
        if wd <= 0:
            print("Cannot be zero or negative.")
        elif wd > START:
            print("Cannot take out more than you have.")
        else:
            balance = round(balance - wd, 2)
            print("Success!")
    elif choice != "quit":
        print("Not a command.")
print("Bye!")
