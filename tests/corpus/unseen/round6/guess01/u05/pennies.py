# Assignment 6, Priya Raman

print("Matching Pennies  (Priya Raman, COMP 110, assignment 6)")
print("Show me a 0 or a 1. I have already written down what I expect.")
print("When I'm right the tally goes up, when I'm wrong it goes down.")
print("I need +10, you need -10. Type -1 if you've had enough.")

memory = {}
recent = "000"
tally = 0

while abs(tally) != 10:
    if recent not in memory:
        memory[recent] = {"0": 0, "1": 0}
    counts = memory[recent]
    if counts["0"] == counts["1"]:
        expect = "1" if recent[-1] == "0" else "0"
    else:
        expect = max(counts, key=counts.get)

    coin = input("\nYour coin? ").strip()
    if coin == "-1":
        print("OK, thanks for playing")
        break
    if coin not in ("0", "1"):
        print("That isn't a side of the coin")
        continue

    if coin == expect:
        tally += 1
    else:
        tally -= 1
    print("The tally is now", tally)
    counts[coin] += 1
    recent = recent[1:] + coin

if tally == 10:
    print("The machine takes the match.")
elif tally == -10:
    print("You take the match!")
