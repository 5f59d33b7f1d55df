# I keep everything in cents because the lecturer said floats are bad for money
cents = 10000

def show(c):
    return "$%d.%02d" % (c // 100, c % 100)

def get_cents():
    return int(float(input("Enter an amount in dollars: ")) * 100)

while 1:
    print("\n1=Deposit  2=Withdraw  3=Balance  4=Quit")
    sel = input("Selection: ")
    if sel == '1':
        c = get_cents()
        if c <= 0:
            print("** Amount too small **")
            continue
        cents = cents + c
        print("Deposit accepted")
    elif sel == '2':
        c = get_cents()
        if c <= 0:
            print("** Amount too small **")
            continue
        if c > cents:
            print("** Amount exceeds balance **")
            continue
        cents = cents - c
        print("Withdrawal accepted")
    elif sel == '3':
        print("Balance =", show(cents))
    elif sel == '4':
        break
    else:
        print("** 1 to 4 only **")
