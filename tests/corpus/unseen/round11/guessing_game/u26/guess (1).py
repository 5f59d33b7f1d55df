# guessing game
# you get 7 chances, shows a line for where the number is
import random

number = random.randint(1,100)
print(number) # take out later
chances = 7
done = []

def line(g):
    if g < number:
        print("." * g + "o" * (100 - g))
    else:
        print("o" * (g - 1) + "." * (101 - g))

for turn in range(chances):
    guess = int(input("guess: "))
    if guess < 0 or guess > 100:
        print("thats out of range")
    elif guess in done:
        print("you already guessed that")
    elif guess == number:
        print("Correct, nice one!")
        print("you had", chances - turn - 1, "guesses left")
        break
    else:
        if guess > number:
            print("Wrong, your guess was too high")
        else:
            print("Wrong, your guess was too low")
        done.append(guess)
        line(guess)
else:
    print("you lose")
