# Assignment 4 - cash machine
balance = 100.00

print("Welcome to Python Savings & Loan!")
name = input("What is your name? ")
print("Hi " + name + ", type one of the commands below.")
print("Commands: balance, deposit, withdraw, help, quit")

while True:
    cmd = input("> ").strip().lower()
    if cmd == "balance":
        print(f"You have ${balance:.2f}")
    elif cmd == "deposit":
        amt = float(input("How much? "))
        if amt > 0:
            balance = round(balance + amt, 2)
            print("Done.")
        else:
            print("Nice try, " + name + ". It has to be more than nothing.")
    elif cmd == "withdraw":
        amt = float(input("How much? "))
        if amt <= 0:
            print("Nice try, " + name + ". It has to be more than nothing.")
        elif amt > balance:
            print("You don't have that much!")
        else:
            balance = round(balance - amt, 2)
            print("Done.")
    elif cmd == "help":
        print("balance  - see how much you have")
        print("deposit  - put money in")
        print("withdraw - take money out")
        print("quit     - leave")
    elif cmd == "quit":
        break
    else:
        print("Huh? Try help")
print("See you,", name)
