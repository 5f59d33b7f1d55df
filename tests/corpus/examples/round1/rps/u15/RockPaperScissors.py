# Rock Paper Scissors, week 5
import random

print("Rules: rock beats scissors, scissors beats paper, paper beats rock.")
print("Win 3 rounds and you win the match.")
input("Press Enter to start...")
options = ['rock', 'paper', 'scissors']
history = []
while history.count('W') < 3 and history.count('L') < 3:
    random.shuffle(options)
    bot = options[0]
    pick = input("\nWhat do you throw? ").lower()
    while pick not in options:
        pick = input("You have to type rock, paper or scissors: ").lower()
    print("The bot throws... " + bot.upper() + "!")
    if pick == bot:
        history.append('D')
        print("Stalemate, go again.")
    elif (pick, bot) in [('rock', 'scissors'), ('paper', 'rock'), ('scissors', 'paper')]:
        history.append('W')
        print("Nice, that round is yours.")
    else:
        history.append('L')
        print("Ouch, the bot wins that round.")
    print("You\tBot")
    print(history.count('W'), history.count('L'), sep="\t")
if history[-1] == 'W':
    print("You won the match in", len(history), "rounds!")
else:
    print("The bot won the match in", len(history), "rounds.")
input("Press Enter to exit")
