import random

BEATS = {"rock": "scissors", "scissors": "paper", "paper": "rock"}

def get_choice():
    while True:
        c = input("Rock, paper or scissors? ").strip().lower()
        if c in BEATS:
            return c
        print("Sorry, I don't know that one.")

def main():
    wins = losses = 0
    print("First to 3 wins the match. Good luck!")
    while wins < 3 and losses < 3:
        user = get_choice()
        comp = random.choice(list(BEATS))
        print(f"You chose {user}, the computer chose {comp}.")
        if user == comp:
            print("It's a tie!")
        elif BEATS[user] == comp:
            print(f"{user.title()} beats {comp}. You win this round!")
            wins += 1
        else:
            print(f"{comp.title()} beats {user}. You lose this round.")
            losses += 1
        print(f"You {wins} - {losses} Computer\n")
    print("You won the match!" if wins == 3 else "The computer won the match.")

if __name__ == "__main__":
    main()
