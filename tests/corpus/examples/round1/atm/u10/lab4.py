money = 100

def menu():
    print("*********************")
    print("* 1 Show Balance    *")
    print("* 2 Deposit         *")
    print("* 3 Withdraw        *")
    print("* 4 Quit            *")
    print("*********************")
    return input("Enter your choice (1-4): ")

choice = menu()
while choice != "4":
    if choice == "1":
        print("Your balance is $" + format(money, ".2f"))
    elif choice == "2":
        amount = float(input("Enter an amount to be deposited: "))
        if amount > 0:
            money = round(money + amount, 2)
        else:
            print("That's not a valid amount")
    elif choice == "3":
        amount = float(input("Enter an amount to be withdrawn: "))
        if amount > money:
            print("Insufficient funds")
        else:
            money = round(money - amount, 2)
    else:
        print("That is not a valid choice")
    choice = menu()
print("Thank you!")
