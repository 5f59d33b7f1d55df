import random
G, R, Y, X = "\033[92m", "\033[91m", "\033[93m", "\033[0m"
alias = {"1": "rock", "2": "paper", "3": "scissors", "rock": "rock", "paper": "paper", "scissors": "scissors"}
loses_to = {"rock": "paper", "paper": "scissors", "scissors": "rock"}

def match():
    player = cpu = 0
    while player < 3 and cpu < 3:
        a = alias.get(input("Choose 1/rock, 2/paper, 3/scissors: ").strip().lower())
        if a is None:
            print(Y + "That isn't one of the choices." + X)
            continue
        b = random.sample(list(loses_to), 1)[0]
        print("The computer's choice was", b.upper())
        if a == b:
            print(Y + "Draw." + X)
        elif loses_to[a] == b:
            cpu += 1
            print(R + "Computer wins this round." + X)
        else:
            player += 1
            print(G + "You win this round." + X)
        print({"Player": player, "Computer": cpu})
    return player == 3, cpu == 3

while True:
    c = input("[P]lay  [H]elp  [Q]uit: ").lower()
    if c == "p":
        cpu_won, player_won = match()
        if player_won:
            print(G + "You win the match!" + X)
        if cpu_won:
            print(R + "Computer wins the match!" + X)
    elif c == "h":
        print("Paper beats rock, rock beats scissors, scissors beats paper. First to 3.")
    elif c == "q":
        break
