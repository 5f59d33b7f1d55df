# project 1
import random
ready = input("Ready to play rock paper scissors? y/n ")
while ready.lower() == "y":
    p = 0
    c = 0
    d = 0
    while p != 3 and c != 3:
        num = random.randint(1, 99)
        if num <= 33:
            cpu = "rock"
        elif num <= 66:
            cpu = "paper"
        else:
            cpu = "scissors"
        me = input("rock, paper or scissors (q to give up): ")
        if me == "q":
            quit()
        if me == cpu:
            print("Both of you picked", cpu, "- tie")
            d += 1
        elif me == "rock":
            if cpu == "paper":
                print("The computer's paper wraps your rock. You don't win this one.")
                c += 1
            else:
                print("Your rock smashes the computer's scissors. You win this one.")
                p += 1
        elif me == "paper":
            if cpu == "scissors":
                print("The computer's scissors cut your paper. You don't win this one.")
                c += 1
            else:
                print("Your paper wraps the computer's rock. You win this one.")
                p += 1
        elif me == "scissors":
            if cpu == "rock":
                print("The computer's rock smashes your scissors. You don't win this one.")
                c += 1
            else:
                print("Your scissors cut the computer's paper. You win this one.")
                p += 1
        else:
            print("huh? pick again")
            continue
        print(p, "Wins,", c, "Losses,", d, "Ties")
    if p == 3:
        print("That's 3, you win the match!!")
    else:
        print("That's 3, the computer wins the match.")
    ready = input("Go again? y/n ")
