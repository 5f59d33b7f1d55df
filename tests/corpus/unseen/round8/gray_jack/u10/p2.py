import random

def card():
    return random.randrange(1, 11)

def user_hand():
    one = card()
    two = card()
    print('Your cards are', one, 'and', two)
    return one + two

def hit_me(total):
    print('Your total is', total)
    while total < 21:
        answer = input('Enter H to hit or S to stand:\n')
        if answer.upper() == 'H':
            new = card()
            total = total + new
            print('You picked up', new)
            print('Your total is', total)
        else:
            break
    return total

def winner(total, comp):
    print('The computer total is', comp)
    if comp > 21:
        print('Computer busts! You won!')
    elif total > 21:
        print('You bust! Computer won!')
    elif total > comp:
        print('You won!')
    elif total == comp:
        print('Tie game!')
    else:
        print('Computer won!')

print('Gray Jack: add cards to get as near to 21 as you dare. Going past 21 always loses.')
keep_going = 'Y'
while keep_going.upper() == 'Y':
    t = hit_me(user_hand())
    winner(t, 15 + card())
    keep_going = input('Enter Y to play again or N to end:\n')
