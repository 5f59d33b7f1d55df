#Lab 7 Emily Novak

def predict(table, key):
    if table[key][1] > table[key][0]:
        return 1
    return 0

def main():
    print("Emily Novak, Lab 7: can the computer learn your habits?")
    print("Enter 0 or 1. You get a point if it guesses wrong and lose one if it guesses right.")
    table = {(0,0):[0,0], (0,1):[0,0], (1,0):[0,0], (1,1):[0,0]}
    key = (0,0)
    score = 0
    while score > -10 and score < 10:
        p = predict(table, key)
        ans = input("Enter a number or q: ")
        if ans == "q":
            return
        if ans == "0" or ans == "1":
            num = int(ans)
            if p == num:
                score = score - 1
            else:
                score = score + 1
            table[key][num] = table[key][num] + 1
            key = (key[1], num)
            print(table)
            print("score = " + str(score))
    if score == 10:
        print("You won")
    else:
        print("Computer won")
    input("Press Enter to close")

main()
