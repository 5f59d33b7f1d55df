#cash machine
Balance=100.00
start=input("Do you want to use the cash machine? (Y/N) ")
go = start.upper()!="N"
while go==True :
    print ("Would you like to Deposit, Withdraw, see your Balance or Quit?")
    Choice=input ("(first letter is enough) ").upper()[:1]
    if Choice=="Q":
        go=False
    else:
        if Choice=="B":
            print ("Your balance is:")
            print ("%.2f" % Balance)
        elif Choice=="D":
            Money=float(input("How much are you depositing today? "))
            if Money>0:
                Balance=round(Balance+Money,2)
                print ("No problem, I added","%.2f" % Money,"to your account")
            else:
                print ("Thats not a real amount of money")
        elif Choice=="W":
            Money=float(input("How much are you withdrawing today? "))
            if Money>0 and Money<=Balance:
                Balance=round(Balance-Money,2)
                print ("No problem, here is your","%.2f" % Money)
                if Balance<10:
                    print ("Warning: your funds are low!")
            elif Money>0:
                print ("You arent that rich")
            else:
                print ("Thats not a real amount of money")
        else:
            print ("I didnt get that")
        if input("Are you finished? (Y/N) ").upper()[:1]=="Y":
            go=False
print ("Ok goodbye")
