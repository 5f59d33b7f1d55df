class Account:
    def __init__(self):
        self.balance = 100.0
        self.history = []

    def deposit(self, amount):
        if amount < 0:
            raise ValueError("Amount must be positive")
        self.balance = round(self.balance + amount, 2)
        self.history.append(("Deposit", amount))

    def withdraw(self, amount):
        if amount < 0:
            raise ValueError("Amount must be positive")
        if amount > self.balance:
            raise ValueError("Insufficient funds")
        self.balance = round(self.balance - amount, 2)
        self.history.append(("Withdrawal", amount))


def main():
    acc = Account()
    options = ["Deposit", "Withdraw", "Show balance", "Transaction history", "Quit"]
    while True:
        print("\n--- MAIN MENU ---")
        for i, o in enumerate(options):
            print(f"[{i}] {o}")
        try:
            n = int(input("Pick a number: "))
            if n == 0:
                acc.deposit(float(input("Amount to deposit: £")))
                print(f"Success! Balance is now £{acc.balance:,.2f}")
            elif n == 1:
                acc.withdraw(float(input("Amount to withdraw: £")))
                print(f"Success! Balance is now £{acc.balance:,.2f}")
            elif n == 2:
                print(f"Balance: £{acc.balance:,.2f}")
            elif n == 3:
                if not acc.history:
                    print("Nothing yet.")
                for kind, a in acc.history:
                    print(f"{kind:<12}£{a:,.2f}")
            elif n == 4:
                print("Logged out.")
                return
        except ValueError as e:
            print("Error:", e)


if __name__ == "__main__":
    main()
