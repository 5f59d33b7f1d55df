import random
a=random.randint(0,9)
b=int(input("whats the lucky digit "))
if a==b:
    print("wow u got it right")
else:
    print("nope not right, it was",a)
