# F. Student - stage 4
import time

seen = {}
history = "000"
score = 0

print("Program 1 | F. Student | Lab: Monday 9")
print("""Each turn I’ll predict whether you type 0 or 1.
Right prediction: score goes down one. Wrong: it goes up one.
At -10 I win, at +10 you win. Type -1 whenever you want out.""")

while abs(score) < 10:
    zeros = seen.get(history + "0", 0)
    ones = seen.get(history + "1", 0)
    if zeros == ones:
        prediction = "1" if history[-1] == "0" else "0"
    elif zeros > ones:
        prediction = "0"
    else:
        prediction = "1"
    print("thinking...")
    time.sleep(0.1)
    answer = input("0 or 1? ").strip()
    while answer not in ("0", "1", "-1"):
        answer = input("Try again: ").strip()
    if answer == "-1":
        print("Stopped. Come back soon!")
        break
    score += -1 if answer == prediction else 1
    print(f"me: {prediction}  you: {answer}  \033[1mscore: {score:+d}\033[0m")
    seen[history + answer] = seen.get(history + answer, 0) + 1
    history = history[1:] + answer
else:
    print("Winner:", "you" if score > 0 else "computer")
