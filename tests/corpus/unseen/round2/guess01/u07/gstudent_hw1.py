# G. Student - homework 1
counts = {}
recent = (0, 0, 0)
score = 0


def predict():
    zeros, ones = counts.get(recent, [0, 0])
    if zeros == ones:
        return 1 - recent[-1]
    return 0 if zeros > ones else 1


print("Zero or One, written by G. Student (Monday evening lab)")
print("Each turn I predict your digit. If I’m right the score drops by 1,")
print("otherwise it climbs by 1. You need 10, I need -10. Type -1 to leave.")

while abs(score) != 10:
    mine = predict()
    text = input(f"\n[score {score}] digit: ").strip()
    while text not in ("0", "1", "-1"):
        text = input("try that again: ").strip()
    if text == "-1":
        print("Goodbye for now")
        break
    digit = int(text)
    if digit == mine:
        score -= 1
        print("\033[31mSaw that coming.\033[0m")
    else:
        score += 1
        print("\033[32mYou fooled me.\033[0m")
    counts.setdefault(recent, [0, 0])[digit] += 1
    recent = recent[1:] + (digit,)
else:
    print("Finished on", score)
    print("Human wins" if score > 0 else "Better luck next time, human. I win")
