import random

my_score = 0
cpu_score = 0
my_turn_total = 0
turn = "user"

while my_score < 50 and cpu_score < 50:
    if turn == "user":
        action = input("roll or hold? ")
        if action == "roll":
            n = random.randint(1, 6)
            print("You rolled", n)
            if n == 1:
                my_turn_total = 0
                print("You lose your turn total.")
                turn = "cpu"
            else:
                my_turn_total += n
                print("Turn total:", my_turn_total)
        elif action == "hold":
            my_score += my_turn_total
            print("Your score:", my_score, "| CPU score:", cpu_score)
            turn = "cpu"
        else:
            print("I don't understand")
    else:
        total = 0
        while total < 20 and cpu_score + total < 50:
            n = random.randint(1, 6)
            print("CPU rolled", n)
            if n == 1:
                total = 0
                break
            total += n
        cpu_score += total
        print("CPU scores", total, "this turn")
        print("Your score:", my_score, "| CPU score:", cpu_score)
        turn = "user"

print("GAME OVER -", "you win!" if my_score >= 50 else "CPU wins!")
