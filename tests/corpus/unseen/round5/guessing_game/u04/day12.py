# Day 12 project: guess the number with easy and hard modes
import random

EASY = 10
HARD = 5

def check(guess, answer):
  if guess > answer:
    print("Too high.")
  elif guess < answer:
    print("Too low.")
  else:
    print(f"You nailed it! The answer was {answer}.")

answer = random.randint(1, 100)
print("I picked something between 1 and 100.")
print(f"(testing: it is {answer})")
level = input("Pick a difficulty, 'easy' or 'hard': ")
if level == "easy":
  lives = EASY
else:
  lives = HARD

guess = 0
while guess != answer:
  print(f"You have {lives} attempts left.")
  guess = int(input("Your guess: "))
  check(guess, answer)
  lives -= 1
  if lives == 0 and guess != answer:
    print("No attempts left, you lose.")
    break
