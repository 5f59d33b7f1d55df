from random import randrange

hand = []

# prints the rules
def rules():
    print('GRAY JACK')
    print('Get as close to 21 as possible. Going over is a bust and you lose.')
    print('The computer plays after you.')

# adds n cards to the hand and returns the total
def give(n):
    for i in range(n):
        c = randrange(1, 11)
        print('You received a', c)
        hand.append(c)
    print('Total so far:', sum(hand))
    return sum(hand)

# takes the total, asks for hits, returns total
def hits(total):
    while total < 21 and input('Hit? (yes/no)\n') == 'yes':
        total = give(1)
    return total

# takes both totals and returns the result
def result(total, comp):
    if total > 21:
        return 'Bust. The computer wins.'
    elif comp > 21:
        return 'The computer busts. You win.'
    elif total > comp:
        return 'You win.'
    elif total < comp:
        return 'The computer wins.'
    return 'Tie.'

rules()
while True:
    total = hits(give(2))
    comp = 15 + randrange(1, 11)
    print('Computer total:', comp)
    print(result(total, comp))
    if input('Play again? (yes/no)\n') != 'yes':
        break
