balance = 100.0
running = True

def show_balance():
    print(f"Account balance: {balance:.2f} kr")

def deposit():
    global balance
    n = float(input("Deposit: "))
    if n > 0:
        balance = round(balance + n, 2)
        show_balance()
    else:
        print("Only positive numbers please")

def withdraw():
    global balance
    n = float(input("Withdraw: "))
    if n <= 0:
        print("Only positive numbers please")
    elif n > balance:
        print("Your balance is too low for that")
    else:
        balance = round(balance - n, 2)
        show_balance()

def stop():
    print("Thank you, come again!")
    running = False

actions = {"B": show_balance, "D": deposit, "W": withdraw, "Q": stop}

while running:
    print("-" * 50)
    print("Balance [B] | Deposit [D] | Withdraw [W] | Quit [Q]")
    k = input("Choose: ").upper()
    if k in actions:
        actions[k]()
    else:
        print("Not on the menu")
