from random import randint

# says the rules
def Rules():
    print("Hiya! The aim is to get 21, or closer to it than me. Cards are worth 1-10.")
    print("Say hit for a card or stay to stop. Over 21 = bust!!")

# puts two cards in the hand and returns it
def Deal(hand=[]):
    hand.append(randint(1, 10))
    hand.append(randint(1, 10))
    print("Your cards:", hand, "Total:", sum(hand))
    return hand

# takes the hand, returns the total after hits
def Hits(hand):
    total = sum(hand)
    while total < 21:
        if input("hit or stay? ") != "hit":
            break
        c = randint(1, 10)
        total += c
        print("You drew", c, "Total:", total)
    return total

# takes both totals, returns what to say
def Winner(you, me):
    print("The dealer has", me)
    if you > 21:
        return "You bust, you lose!"
    elif me > 21 or you > me:
        return "You win!"
    elif you == me:
        return "We tied!"
    return "You lose!"

Rules()
go = "yes"
while go == "yes":
    print(Winner(Hits(Deal()), 15 + randint(1, 10)))
    go = input("Play again? yes/no ")
print("Byeee")
