# Week 3 exercise 9 - guessing with functions and try/except
#
# Sample run:
#   Your number: 40
#   Under the mark - too low.
#   Your number: 62
#   2 guesses.
#   Keep playing? n
import random


def read_number():
    while True:
        try:
            value = int(input('Your number: '))
        except ValueError:
            print('Digits only.')
            continue
        if 1 <= value <= 100:
            return value
        print('That’s outside 1-100.')


def one_game():
    wanted = random.randint(1, 100)
    history = [read_number()]
    while history[-1] != wanted:
        if history[-1] < wanted:
            print('Under the mark - too low.')
        else:
            print('Over the mark - too high.')
        history.append(read_number())
    print('{} guesses.'.format(len(history)))


if __name__ == '__main__':
    one_game()
    while input('Keep playing? ').lower().startswith('y'):
        one_game()
