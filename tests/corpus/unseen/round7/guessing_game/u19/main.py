import random

def game():
	x = random.randint(0, 100)
	c = 0
	print("Thinking of a number... got one (max 100)")
	while True:
		y = int(input())
		c = c + 1
		if y < x:
			print("low")
		elif y > x:
			print("high")
		else:
			print("YOU WIN")
			print("tries:", c)
			game()

game()
