from decimal import Decimal

class Account:
    def __init__(self):
        self.balance = Decimal("100.00")
        self.log = []

    def change(self, amount, sign):
        if amount <= 0:
            raise ValueError("amounts have to be above 0.00")
        if sign < 0 and amount > self.balance:
            raise ValueError(f"you only have ${self.balance:,.2f}")
        self.balance += sign * amount
        self.log.append(sign * amount)

acct = Account()
print("Welcome to PyBank")
while True:
    cmd = input("Command (balance, deposit, withdraw, history, quit): ").strip().lower()
    if cmd == "quit":
        print("Thank you for banking with us.")
        break
    elif cmd == "balance":
        print(f"${acct.balance:,.2f}")
    elif cmd == "history":
        for entry in acct.log:
            print(f"  {entry:+.2f}")
        print(len(acct.log), "transactions")
    elif cmd in ("deposit", "withdraw"):
        amount = Decimal(input("Amount: "))
        try:
            acct.change(amount, 1 if cmd == "deposit" else -1)
            print(f"OK. New balance: ${acct.balance:,.2f}")
        except ValueError as e:
            print("Sorry,", e)
    else:
        print("Unknown command")
