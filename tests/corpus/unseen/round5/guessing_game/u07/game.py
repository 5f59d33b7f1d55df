#!/usr/bin/env python3
import random
import time

def game():
	x = random.randint(1,100)
	print("Thinking of a number...")
	time.sleep(1)
	for i in range(1,11):
		g = int(input("Guess #" + str(i) + ": "))
		if g > 100:
			print("Whoa, I only go up to 100")
		elif g > x:
			print("Not correct, you're too high")
		elif g < x:
			print("Not correct, you're too low")
		else:
			print("\033[92mCorrect!\033[0m Attempts: " + str(i))
			return
	print("Out of turns, it was", x)

while True:
	game()
	print()
