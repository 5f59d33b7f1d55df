name = input("Hello! What's your name? ")
print("Welcome, " + name)
cents = 10000
running = True
while running:
    print()
    print("(d)eposit  (w)ithdraw  (s)how balance  (q)uit")
    k = input("> ").lower().strip()
    if k == 's':
        print(name + ", your account holds {:.2f} dollars".format(cents / 100))
    elif k == 'd':
        n = round(float(input("how much? ")) * 100)
        if n < 1:
            print("Nice try. Positive numbers only.")
        else:
            cents += n
            print("Added {:.2f} to your account".format(n / 100))
    elif k == 'w':
        n = round(float(input("how much? ")) * 100)
        if n < 1:
            print("Nice try. Positive numbers only.")
        elif n > cents:
            print("You’re not that rich! Withdrawal cancelled.")
        else:
            cents -= n
            print("Took {:.2f} from your account".format(n / 100))
    elif k == 'q':
        running = False
    else:
        print("huh?")
print("See you later", name)
