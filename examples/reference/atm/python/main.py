"""A cash machine for one account."""

from decimal import Decimal

MENU = """
1. Show the balance
2. Deposit
3. Withdraw
4. Quit"""


def deposit(balance: Decimal) -> Decimal:
    amount = Decimal(input("Amount to deposit: "))
    if amount <= 0:
        print("Refused: the amount must be above zero.")
        return balance
    print("Thank you.")
    return balance + amount


def withdraw(balance: Decimal) -> Decimal:
    amount = Decimal(input("Amount to withdraw: "))
    if amount <= 0:
        print("Refused: the amount must be above zero.")
        return balance
    if amount > balance:
        print("Refused: you do not have that much.")
        return balance
    print("Please take your cash.")
    return balance - amount


def main() -> None:
    balance = Decimal("100.00")
    while True:
        print(MENU)
        choice = input("Your choice: ").strip()
        if choice == "1":
            print(f"Your balance is {balance:.2f}")
        elif choice == "2":
            balance = deposit(balance)
        elif choice == "3":
            balance = withdraw(balance)
        elif choice == "4":
            break
        else:
            print("There is no such choice.")


main()
