from random import randint

num = randint(1,100)
print num  # take out later
lives = 6
print "GUESS MY NUMBER 1-100"
while lives > 0:
    a = int(raw_input("> "))
    if a == num:
        print "boom, nailed it"
        break
    lives = lives - 1
    if a > num:
        print "too big!", lives, "lives left"
    else:
        print "too small!", lives, "lives left"
if lives == 0:
    print "game over dude"
