import random

print("Hi there, who am I playing with?")
player = input()
n = random.randint(1, 100)
print("Okay " + player + ", I picked something between 1 and 100. You get 8 shots at it.")

for shot in range(8):
    print("Go ahead:")
    g = int(input())
    if g < n:
        print("That guess is too low.")
    if g > n:
        print("That guess is too high.")
    if g == n:
        break

if g == n:
    print("Way to go " + player + "! You needed " + str(shot) + " shots.")
else:
    print("Out of luck. I had " + str(n))
