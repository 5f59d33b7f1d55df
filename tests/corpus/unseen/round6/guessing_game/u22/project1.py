import random

def get_guess():
    while True:
        text = input("Guess: ")
        if text.isdigit() and int(text) in range(1, 101):
            return int(text)
        print("Oops, it has to be a number from 1 to 100")

secret_num = random.randint(1, 100)
history = []
print("~~~ The Number Game (1 to 100) ~~~")
while secret_num not in history:
    current = get_guess()
    history.append(current)
    if current > secret_num:
        print("Nah, a bit high")
    elif current < secret_num:
        print("Nah, a bit low")

print(len(history), "guesses")
