bal = 100

def Deposit():
    global bal
    d = float(input('Type how much to put in: '))
    while d <= 0:
        print('That wont work, it needs to be over 0')
        d = float(input('Type how much to put in: '))
    bal = round(bal + d, 2)

def Withdraw():
    global bal
    if bal == 0:
        print('Your account is empty so you cant take anything out')
        return
    w = float(input('Type how much to take out: '))
    while w <= 0 or w > bal:
        if w > bal:
            print('Thats too much')
        else:
            print('That wont work, it needs to be over 0')
        w = float(input('Type how much to take out: '))
    bal = round(bal - w, 2)

def Menu():
    print('')
    print('===== MyBank | Balance: $' + format(bal, '.2f') + ' =====')
    print('Put money in (1)')
    print('Take money out (2)')
    print('Check balance (3)')
    print('Leave (4)')
    c = input()
    if c == '1':
        Deposit()
    elif c == '2':
        Withdraw()
    elif c == '3':
        print('Right now you have $' + format(bal, '.2f'))
    elif c == '4':
        input('Press enter to close the program')
        return
    Menu()

Menu()
