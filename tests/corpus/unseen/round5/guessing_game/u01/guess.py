import random

print("Hi there, what should I call you?")
player = input()
number = random.randint(1, 100)
taken = 0
print("Okay " + player + ", I have a number from 1 to 100 in my head.")

while taken < 7:
    print("Have a go.")
    guess = int(input())
    taken = taken + 1
    if guess < number:
        print("That guess is too low.")
    if guess > number:
        print("That guess is too high.")
    if guess == number:
        break

if guess == number:
    print("Nice one, " + player + "! You found it in " + str(taken) + " guesses!")
else:
    print("Nope. I was thinking of " + str(number))
