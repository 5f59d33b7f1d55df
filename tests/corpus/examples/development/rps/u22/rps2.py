from random import *
l = ['scissors','paper','rock']
you = 0
comp = 0
rounds = 0
print('scissors paper rock!')
print('on each go enter 1 (scissors), 2 (paper) or 3 (rock)')
while you < 3 and comp < 3 and rounds < 5:
    g = int(input('> '))
    if g > 3 or g < 1:
        print('cant do that')
    else:
        rounds += 1
        k = int(random()*3)
        print('comp did', l[k])
        if g-1 == k:
            print('draw')
        elif g % 3 == k:
            print('you won that round')
            you += 1
        else:
            print('you lost that round')
            comp += 1
        print('you', you, 'comp', comp)
if you > comp:
    print('match over, you won')
elif comp > you:
    print('match over, comp won')
else:
    print('match over, its a draw')
