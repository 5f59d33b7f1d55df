import random

# the rules
def Rules():
  print('Get as close as you can to 21 without going over it.')
  print('If the computer is closer it wins.')

# gives starting total
def Deal():
  c1 = random.randrange(1,11)
  c2 = random.randrange(1,11)
  print('You drew ' + str(c1) + ' and ' + str(c2))
  return c1 + c2

# total in, total out
def Hit(total):
  while total < 21:
    print('Total is ' + str(total))
    x = int(input('Enter 1 to hit, 0 to stay: '))
    if x == 0:
      break
    c = random.randrange(1,10)
    print('You drew ' + str(c))
    total = total + c
  return total

# who won
def Result(total, comp):
  print('You: ' + str(total))
  print('Computer: ' + str(comp))
  if total > 21:
    print('Bust, you lose')
  elif comp > 21:
    print('Computer bust, you win')
  elif total > comp:
    print('You win')
  elif total < comp:
    print('You lose')

Rules()
play = 1
while play == 1:
  t = Hit(Deal())
  Result(t, 15 + random.randrange(1,11))
  play = int(input('Enter 1 to play again, 0 to quit: '))
