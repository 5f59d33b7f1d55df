from collections import Counter

past = [0, 0, 0]
book = Counter()
score = 0


def rules():
    print("Type 0 or 1 and hit enter, over and over. I call each one in advance.")
    print("Good call: score - 1.  Bad call: score + 1.")
    print("I need -10, you need 10. Type -1 to walk away.")


def turn():
    global score
    k = tuple(past[-3:])
    call = {True: 0, False: 1}[book[k, 0] > book[k, 1]]
    if book[k, 0] == book[k, 1]:
        call = int(not past[-1])
    try:
        n = int(input())
    except ValueError:
        return True
    if n == -1:
        print("Walking away, fair enough.")
        return False
    if n not in (0, 1):
        return True
    book[k, n] += 1
    past.append(n)
    score += 1 if n != call else -1
    print(f"#{len(past) - 3:<3} called {call} {'😎' if n == call else '😡'}  score → {score}")
    if abs(score) == 10:
        print("🏆 You win" if score > 0 else "💀 You lose")
        return False
    return True


print("Program 1 · Call It · author szeller2 · Friday 11am lab")
rules()
if input("Want to see the rules again? (yes/no) ").lower() == "yes":
    rules()
print("Start entering your 0s and 1s:")
while turn():
    pass
