# I use cents so there are no rounding errors
balance = 10000

def get_amount():
    return int(float(input("Amount in dollars: ")) * 100)

while True:
    option = input("1=balance 2=deposit 3=withdraw 4=quit\n")
    if option == "1":
        print("Balance: $%d.%02d" % (balance // 100, balance % 100))
    if option == "2":
        a = get_amount()
        if a <= 0:
            print("Error: must be more than 0")
            continue
        balance += a
        print("Deposit complete")
    if option == "3":
        a = get_amount()
        if a <= 0:
            print("Error: must be more than 0")
            continue
        if a > balance:
            print("Error: not enough funds")
            continue
        balance -= a
        print("Withdrawal complete")
    if option == "4":
        quit()
