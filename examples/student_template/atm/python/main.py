"""A cash machine for one account, which opens with a balance of 100.00.

Offer a menu with at least these actions: show the balance, deposit, withdraw and quit. After any
action but quit, the user can choose again. Show the balance with two decimal places.

Refuse, with a message, an amount that is zero or negative, and a withdrawal of more than the
balance. A refusal changes nothing. Taking out exactly the balance is allowed.
"""


def main() -> None:
    print("The cash machine is not written yet.")


main()
