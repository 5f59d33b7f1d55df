money=100.00
x=""
while x!="q":
  x=input("(b)alance, (d)eposit, (w)ithdraw or (q)uit? ")
  if x=="b":
    print("your balance is $"+str(round(money,2)))
  if x=="d":
    a=float(input("deposit how much: "))
    if a<=0:
      print("cant do that")
    else:
      money=round(money+a,2)
      print("ok")
  if x=="w":
    a=float(input("withdraw how much: "))
    if a<=0 or a>money:
      print("cant do that")
    else:
      money=round(money-a,2)
      print("ok")
print("bye")
