import random

rock = '''
    _______
---'   ____)
      (_____)
---.__(___)'''
paper = '''
    _______
---'   ____)____
          ______)
---.__________)'''
scissors = '''
    _______
---'   ____)____
       __________)
---.__(___)'''
art = [rock, paper, scissors]
names = ["ROCK", "PAPER", "SCISSORS"]
taunts = ["Too easy.", "I can read your mind.", "Is that all you've got?", "Beep boop, nice try.", "My toaster plays better."]
score = [0, 0]
while 3 not in score:
    x = input("What do you choose? Type 0 for Rock, 1 for Paper or 2 for Scissors.\n")
    if x not in ("0", "1", "2"):
        print("Nope. Try again.")
        continue
    x = int(x)
    y = random.randint(0, 2)
    print("You chose:" + art[x] + "\n" + names[x])
    print("Computer chose:" + art[y] + "\n" + names[y])
    if x == y:
        print("It's a draw")
    elif (x + 2) % 3 == y:
        print("You win!")
        score[0] += 1
    else:
        print("You lose!", random.choice(taunts))
        score[1] += 1
    print("Score (you-computer): %d-%d" % tuple(score))
print("=" * 30)
print("You were first to three. Congratulations!" if score[0] == 3 else "The computer was first to three. Better luck next time!")
input("Press Enter to exit")
