import random

num = random.randrange(1, 100)
count = 0
guess = int(input("Guess my number: "))

while guess != num:
    count += 1
    if guess < num:
        print("My number is bigger than", guess)
    else:
        print("My number is smaller than", guess)
    guess = int(input("Guess my number: "))

print("Yay, that's it!")
print("You needed", count, "tries")
input("\nPress Enter to exit.")
