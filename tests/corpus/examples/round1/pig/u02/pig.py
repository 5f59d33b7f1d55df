import random

player = 0
computer = 0
while True:
    print("\nYour turn!")
    turn = 0
    while True:
        die = random.randint(1, 6)
        print("You rolled:", die)
        if die == 1:
            print("No points this turn.")
            turn = 0
            break
        turn += die
        print("Points this turn:", turn)
        if input("Roll again? (y/n) ").lower() != "y":
            break
    player += turn
    print(f"Your score: {player}, computer's score: {computer}")
    if player >= 50:
        print("You won!")
        break
    print("\nComputer's turn!")
    turn = 0
    while turn <= 20 and computer + turn < 50:
        die = random.randint(1, 6)
        print("Computer rolled:", die)
        if die == 1:
            print("No points this turn.")
            turn = 0
            break
        turn += die
    else:
        print("Computer holds.")
    computer += turn
    print(f"Your score: {player}, computer's score: {computer}")
    if computer >= 50:
        print("The computer won!")
        break
