START_BALANCE = 100.00
PIN = "1234"

def check_withdrawal(amount):
    if amount <= 0:
        return "Please enter an amount above R0.00."
    if amount > START_BALANCE:
        return "You do not have sufficient funds."
    return ""

balance = START_BALANCE
print("*** Ubuntu Student Bank ***")
while input("Please enter your PIN (hint: 1234): ") != PIN:
    print("Wrong PIN.")

while True:
    print("""
What would you like to do?
    a. View balance
    b. Withdraw money
    c. Deposit money
    d. Quit""")
    answer = input("Your answer: ").lower()
    if answer == "a":
        print("Your balance is R{:.2f}".format(balance))
    elif answer == "b":
        amount = float(input("Withdrawal amount: R"))
        problem = check_withdrawal(amount)
        if problem:
            print(problem)
        else:
            balance = round(balance - amount, 2)
            print("R{:.2f} withdrawn.".format(amount))
    elif answer == "c":
        amount = float(input("Deposit amount: R"))
        if amount <= 0:
            print("Please enter an amount above R0.00.")
        else:
            balance = round(balance + amount, 2)
            print("R{:.2f} deposited.".format(amount))
    elif answer == "d":
        print("Goodbye!")
        break
    else:
        print("Please choose a, b, c or d.")
