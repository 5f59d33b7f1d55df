"""Gray Jack programs for tests: one plain game, and pieces that replace parts of it."""

from textwrap import dedent

PLAIN = """
import random
import sys

RULES = "You get two cards from 1 to 10. Hit to get near 21, but go over and you bust."
DEAL = "Your cards are {a} and {b}. Your total is {total}."
HIT = "You drew {card}. Your total is {total}."
ASK_HIT, HIT_KEY = "Hit? (y/n) ", "y"
ASK_AGAIN, AGAIN_KEY = "Play again? (y/n) ", "y"
DEALER = "The dealer has {dealer}."
WIN, LOSS, TIE = "You win!", "The dealer wins.", "It is a tie."
BUST, DEALER_BUST = "You bust. The dealer wins.", "The dealer busts. You win!"

def intro():
    print(RULES)

def card():
    return random.randint(1, 10)

def deal():
    a, b = card(), card()
    print(DEAL.format(a=a, b=b, total=a + b))
    return a + b

def wants_hit(total):
    return input(ASK_HIT.format(total=total)) == HIT_KEY

def hit(total):
    drawn = card()
    print(HIT.format(card=drawn, total=total + drawn))
    return total + drawn

def hits(total):
    while total < 21 and wants_hit(total):
        total = hit(total)
    return total

def dealer_hand():
    return 15 + card()

def verdict(user, dealer):
    if user > 21:
        return BUST
    if dealer > 21:
        return DEALER_BUST
    return TIE if user == dealer else WIN if user > dealer else LOSS

def result(user, dealer):
    print(DEALER.format(dealer=dealer, user=user))
    print(verdict(user, dealer).format(dealer=dealer, user=user))

def game():
    user = hits(deal())
    result(user, dealer_hand())

def again():
    return input(ASK_AGAIN) == AGAIN_KEY

def main():
    intro()
    game()
    while again():
        game()
"""


def program(*pieces):
    return "\n".join([PLAIN, *map(dedent, pieces), "main()\n"])


# Each of these leaves the game correct.
WORDINGS = {
    "whole words": """
        ASK_HIT, HIT_KEY = 'Would you like to "hit" or "stay"? ', "hit"
        ASK_AGAIN, AGAIN_KEY = "Another round (yes or no)? ", "yes"
    """,
    "wrong case offered": 'ASK_HIT, HIT_KEY = "(H)it or (S)tand: ", "h"',
    "inverted questions": """
        ASK_HIT, HIT_KEY = "Happy with {total}? [y/n] ", "n"
        ASK_AGAIN, AGAIN_KEY = "Had enough? [y/n] ", "n"
    """,
    "menus with one prompt": """
        ASK_HIT, HIT_KEY = "1) Stand\\n2) Hit\\nYour choice? ", "2"
        ASK_AGAIN, AGAIN_KEY = "1) New game\\n2) Quit\\nYour choice? ", "1"
    """,
    "lone symbol": """
        RULES += "\\nType t to twist or k to keep. After a game, type r to restart or x to leave."
        ASK_HIT, HIT_KEY, ASK_AGAIN, AGAIN_KEY = "> ", "t", "> ", "r"
    """,
    "no keys named": 'ASK_HIT, HIT_KEY, ASK_AGAIN, AGAIN_KEY = "Hit? ", "yes", "More? ", "yes"',
    "same question twice": 'ASK_HIT = ASK_AGAIN = "Continue? (y/n) "',
    "second wording": """
        def hits(total):
            ask = "Would you like a card? (y/n) "
            while total < 21 and input(ask) == "y":
                total = hit(total)
                ask = "Again? (y/n) "
            return total
    """,
    "enter to hit": 'ASK_HIT, HIT_KEY = "Press Enter for a card, or type s to stop: ", ""',
    "keys after the total": 'ASK_HIT, HIT_KEY = "Sum {total} - t to take, k to keep: ", "t"',
    "words offered, characters read": """
        ASK_HIT, HIT_KEY, ASK_AGAIN = "hit or stay? ", "h", "Play again? (yes/no) "
        def input(prompt):
            print(prompt, end="")
            while (key := sys.stdin.read(1)).isspace():
                pass
            return key
    """,
    "true or false": """
        ASK_HIT, HIT_KEY = "Another card? true/false ", "true"
        ASK_AGAIN, AGAIN_KEY = "Keep going? true/false ", "true"
    """,
    "totals in the result": """
        DEALER, TIE = "", "Both have {user}: push."
        WIN, LOSS = "You win with {user} against {dealer}.", "Dealer's {dealer} beats your {user}."
        BUST, DEALER_BUST = "{user} is over 21, you lose.", "Dealer is over 21 with {dealer}!"
    """,
    "winner on the next line": """
        def verdict(user, dealer):
            won = user <= 21 and (dealer > 21 or user > dealer)
            return "And the winner is...\\n" + ("Player" if won else "Computer")
    """,
    "first person": """
        DEALER, WIN, LOSS = "I have {dealer}.", "Drat, you got me.", "Ha! I win."
        BUST, DEALER_BUST = "Too bad, I'm afraid that's a loss.", "Oops, I went over."
    """,
    "slang": """
        WIN, LOSS, TIE = "Winner winner chicken dinner!", "Ouch, not this time.", "Snap!"
        BUST, DEALER_BUST = "Kaboom!", "The house goes up in smoke."
    """,
    "spanish": """
        RULES = "Recibes dos cartas del 1 al 10. Acércate a 21 sin pasarte para ganar."
        DEAL, HIT = "Tus cartas: {a} y {b}. Suma: {total}", "Sacas {card}. Suma: {total}"
        ASK_HIT, HIT_KEY, ASK_AGAIN, AGAIN_KEY = "¿Otra? (s/n) ", "s", "¿Repetimos? (s/n) ", "s"
        DEALER, WIN, LOSS, TIE = "La banca tiene {dealer}", "¡Ganaste!", "Gana la banca", "Empate"
        BUST, DEALER_BUST = "Te pasaste. Gana la banca", "La banca se pasó. ¡Ganaste!"
    """,
    "chinese": """
        RULES = "规则：每人先发两张牌，点数为1到10。可以继续要牌，超过21点就爆了，点数大的赢。"
        DEAL, HIT = "你的牌是{a}和{b}，共{total}点。", "抽到{card}，共{total}点。"
        ASK_HIT, HIT_KEY = "要牌吗？(1是/0否)", "1"
        ASK_AGAIN, AGAIN_KEY = "再玩一次吗？(1是/0否)", "1"
        DEALER, WIN, LOSS, TIE = "庄家{dealer}点。", "你赢了！", "你输了。", "平局。"
        BUST, DEALER_BUST = "你爆了，你输了。", "庄家爆了，你赢了！"
    """,
}
DISPLAYS = {
    "totals only": """
        DEAL, HIT, DEALER = "Total:\\n{total}", "Total:\\n{total}", "Total:\\n{dealer}"
    """,
    "cards only": 'DEAL, HIT = "You hold {a} and {b}.", "You drew {card}."',
    "total in the prompt": """
        DEAL, HIT, ASK_HIT = "Cards: {a} {b}", "Card: {card}", "You have {total}, hit? (y/n) "
    """,
    "dealer's card only": """
        def result(user, dealer):
            print("The dealer turns over a", dealer - 15)
            print(verdict(user, dealer))
    """,
    "dealer hidden": 'DEALER = ""',
    "room left and margin": """
        def wants_hit(total):
            print("Room for", 21 - total, "more. Risk:", max(total - 11, 0) * 10, "%")
            return input(ASK_HIT) == HIT_KEY
        def result(user, dealer):
            print(DEALER.format(dealer=dealer), "The gap is", abs(user - dealer))
            print(verdict(user, dealer))
    """,
    "decoration": """
        plain_print = print
        def print(*said):
            plain_print("\\x1b[32m+--21--21--21--+\\n|", *said, "|\\n+" + "-" * 14 + "+\\x1b[0m")
    """,
    "debug output": """
        def card():
            x = random.random()
            print("DEBUG x =", x, "index =", int(x * 10))
            return int(x * 10) + 1
    """,
    "tally and purse": """
        won = lost = 0
        def result(user, dealer):
            global won, lost
            said = verdict(user, dealer)
            won, lost = won + (said in (WIN, DEALER_BUST)), lost + (said in (LOSS, BUST))
            print(DEALER.format(dealer=dealer), said)
            print(f"You have won {won} game{'s' * (won != 1)}. Dealer wins: {lost}")
            print("Purse: $" + str(30 + 5 * (won - lost)))
    """,
    "random taunts": """
        def verdict(user, dealer):
            if user <= 21 and (dealer > 21 or user > dealer):
                return random.choice(["You win!", "Nicely played, the game is yours.", "Victory!"])
            return random.choice(["You lose.", "The house takes it.", "Better luck next time."])
    """,
    "suits": """
        def hit(total):
            suit, drawn = random.choice(["Clubs", "Hearts", "Spades", "Diamonds"]), card()
            print(f"You drew the {drawn} of {suit}. Your total is {total + drawn}.")
            return total + drawn
    """,
    "growing list": """
        held = []
        def deal():
            held[:] = card(), card()
            print("Hand:", held, "total", sum(held))
            return sum(held)
        def hit(total):
            held.append(card())
            print("Hand:", held, "total", sum(held))
            return sum(held)
    """,
}
DRAWS = {
    "dealer first": """
        def game():
            dealer = dealer_hand()
            result(hits(deal()), dealer)
    """,
    "dealer shown first": """
        def game():
            dealer = dealer_hand()
            print("The dealer holds", dealer)
            print(verdict(hits(deal()), dealer))
    """,
    "dealer between the cards": """
        def game():
            a, extra, b = card(), card(), card()
            print(DEAL.format(a=a, b=b, total=a + b))
            result(hits(a + b), 15 + extra)
    """,
    "hit drawn before asking": """
        def hits(total):
            while total < 21:
                drawn = card()
                if not wants_hit(total):
                    break
                total += drawn
                print(HIT.format(card=drawn, total=total))
            return total
    """,
    "no dealer after a bust or 21": """
        def game():
            user = hits(deal())
            if user >= 21:
                print("Gray Jack! You win!" if user == 21 else "Bust!")
            else:
                result(user, dealer_hand())
    """,
    "remainder of a hundred": "def card(): return int(random.random() * 100) % 10 + 1",
    "counting down": "def card(): return 10 - random.randrange(10)",
    "rounded": "def card(): return round(random.random() * 9) + 1",
    "zero drawn again": """
        def card():
            while not (drawn := int(random.random() * 11)):
                pass
            return drawn
    """,
    "shuffled for each card": """
        def card():
            cards = list(range(1, 11))
            random.shuffle(cards)
            return cards[0]
    """,
}
FLOWS = {
    "name, bet and pauses": """
        def intro():
            input("Who are you? ")
            print(RULES)
            input("[Press Enter]")
        def game():
            int(input("Place your bet (1-100): "))
            user = hits(deal())
            input("Press Enter to see the dealer's hand...")
            result(user, dealer_hand())
            input("Press Enter to continue")
    """,
    "main menu": """
        def main():
            while (pick := int(input("1. Rules\\n2. Play\\n3. Exit\\n> "))) != 3:
                intro() if pick == 1 else game()
    """,
    "menu and replay question": """
        def main():
            while (pick := input("P - play\\nR - rules\\nQ - quit\\nSelect: ")) != "Q":
                if pick == "R":
                    intro()
                elif pick == "P":
                    game()
                    while again():
                        game()
    """,
    "asks before the first game": """
        def main():
            intro()
            while input("Deal you some cards? y/n ") == "y":
                game()
            input("Press Enter to exit")
    """,
    "restarts until told to exit": """
        def wants_hit(total):
            pick = input("1. Get another card\\n2. Hold hand\\n3. Statistics\\n4. Exit\\nChoose: ")
            if pick == "4":
                sys.exit()
            if pick == "3":
                print("Games won: 0")
            return pick == "1" if pick in ("1", "2") else wants_hit(total)
        def again():
            return True
    """,
    "spins on other replies": """
        def wants_hit(total):
            reply = input("Type hit or stand ")
            while reply not in ("hit", "stand"):
                pass
            return reply == "hit"
    """,
    "crashes on other replies": """
        def wants_hit(total):
            return {"h": True, "s": False}[input("h/s: ")]
        def again():
            return {1: True, 0: False}[int(input("Enter 1 to go again or 0 to finish: "))]
    """,
    "random greeting, then a start question": """
        def intro():
            print(random.choice(["Howdy!", "Well met.", "Ahoy!", "Good day."]), RULES)
            if input("Ready to play? (y/n) ") != "y":
                sys.exit()
    """,
    "side questions": """
        def again():
            return input(ASK_AGAIN) == "y" and input("See the rules again? (y/n) ") != "?"
        def game():
            user = deal()
            if user % 2 == 0 and input("Double down? (y/n) ") == "y":
                user = hit(user)
            else:
                user = hits(user)
            input("Type c to continue ")
            result(user, dealer_hand())
    """,
    "confirms leaving": """
        def again():
            return input(ASK_AGAIN) == "y" or input("Are you sure? (y/n) ") != "y"
    """,
}
CORRECT = {**WORDINGS, **DISPLAYS, **DRAWS, **FLOWS}

UNKNOWN_LANGUAGE = """
    RULES = "Saat kaksi korttia. Ota lisää, kunnes olet lähellä lukua 21, mutta älä mene yli."
    DEAL, HIT = "Kortit {a} ja {b}, summa {total}", "Kortti {card}, summa {total}"
    ASK_HIT, HIT_KEY, ASK_AGAIN, AGAIN_KEY = "Lisää? (k/e) ", "k", "Uusi peli? (k/e) ", "k"
    DEALER, WIN, LOSS, TIE = "Jakaja: {dealer}", "Voitit!", "Hävisit.", "Tasapeli."
    BUST, DEALER_BUST = LOSS, WIN
"""

DRAWING_DEALER = """
    def dealer_hand():
        total = card() + card()
        print("The dealer starts on", total)
        while total < 17:
            input("Press Enter for the dealer's next card")
            drawn = card()
            total += drawn
            print("The dealer takes a", drawn, "and has", total)
        return total
"""
DECK = """
    FACES = {1: "Ace", 11: "Jack", 12: "Queen", 13: "King"}
    deck = []
    def value(hand):
        total = sum(min(rank, 10) for rank in hand)
        return total + 10 if 1 in hand and total <= 11 else total
    def show(who, hand):
        print(who, "hand:", ", ".join(FACES.get(r, str(r)) for r in hand), "- value:", value(hand))
    def game():
        deck[:] = list(range(1, 14)) * 4
        random.shuffle(deck)
        mine, theirs = [deck.pop(), deck.pop()], [deck.pop(), deck.pop()]
        print("Dealer shows", FACES.get(theirs[0], theirs[0]))
        show("Your", mine)
        while value(mine) < 21 and wants_hit(0):
            mine.append(deck.pop())
            show("Your", mine)
        while value(mine) <= 21 and value(theirs) < 17:
            theirs.append(deck.pop())
        show("Dealer's", theirs)
        print(verdict(value(mine), value(theirs)))
"""
DEALER_BUST_MISSED = """
    def verdict(user, dealer):
        return BUST if user > 21 else TIE if user == dealer else WIN if user > dealer else LOSS
"""
LOWER_WINS = "WIN, LOSS = LOSS, WIN"
MISSING_ONE = "def card(): return random.randrange(10)"

# Each fault, with the criteria that it fails and no others.
FAULTY = {
    "no rules": ('RULES = "Welcome to Gray Jack, the game of 21! Good luck."', "rules"),
    "missing + 1": (MISSING_ONE, "deal hits dealer"),
    "never a ten": ("def card(): return int(random.random() * 9) + 1", "deal hits dealer"),
    "rounded to 0..10": ("def card(): return round(random.random() * 10)", "deal hits dealer"),
    "always one": ("def card(): return int(random.random()) * 10 + 1", "deal hits dealer"),
    "one starting total": (
        "def deal():\n    total = random.randint(2, 20)\n    print('You have', total)\n"
        "    return total",
        "deal",
    ),
    "other cards shown": (
        "def deal():\n    total = card() + card()\n"
        "    print(DEAL.format(a=card(), b=card(), total=total))\n    return total",
        "deal",
    ),
    "dealt once": (
        "first = card() + card()\ndef deal():\n    print('You have', first)\n    return first",
        "deal",
    ),
    "hit never works": ("HIT_KEY = None", "hits"),
    "hit not added": (
        "def hit(total):\n    print(HIT.format(card=card(), total=total))\n    return total",
        "hits",
    ),
    "same hit each time": (
        """
        def hits(total):
            drawn = card()
            while total < 21 and wants_hit(total):
                total += drawn
                print(HIT.format(card=drawn, total=total))
            return total
        """,
        "hits",
    ),
    "three hits at most": (
        """
        def hits(total):
            for _ in range(3):
                if total >= 21 or not wants_hit(total):
                    break
                total = hit(total)
            return total
        """,
        "hits",
    ),
    "no hit at 20": (
        "def wants_hit(total): return total < 20 and input(ASK_HIT) == HIT_KEY",
        "hits",
    ),
    "no hits": ("def hits(total): return total", "hits"),
    "keys swapped": ('ASK_HIT, HIT_KEY = "hit or stand? ", "stand"', "hits"),
    "dealer without 15": ("def dealer_hand(): return card()", "dealer"),
    "dealer to 26": ("def dealer_hand(): return random.randint(16, 26)", "dealer"),
    "dealer of two cards": ("def dealer_hand(): return card() + card()", "dealer"),
    "dealer draws to 17": (DRAWING_DEALER, "dealer"),
    "dealer draws first, and the rules are full of totals": (
        """
        RULES += " Hands of 17, 18, 19 or 20 are good. The dealer draws up to 17."
        def card():
            return random.randint(1, 9)
        def game():
            dealer = 0
            while dealer < 17:
                dealer += card()
            result(hits(deal()), dealer)
        """,
        "deal hits dealer",
    ),
    "dealer grows": (
        "held = 15\ndef dealer_hand():\n    global held\n    held += card()\n    return held",
        "dealer",
    ),
    "no dealer": ("def result(user, dealer): print('You ended on', user)", "dealer result"),
    "lower wins": (LOWER_WINS, "result"),
    "dealer's bust missed": (DEALER_BUST_MISSED, "result"),
    "both bust wins": (
        "plain = verdict\ndef verdict(u, d): return DEALER_BUST if d > 21 else plain(u, d)",
        "result",
    ),
    "bust then wins": ('BUST = "You bust.\\nYou win!"', "result"),
    "losses called ties": ("LOSS, TIE = TIE, LOSS", "result"),
    "silent tie": ('TIE = ""', "result"),
    "silent loss": ('LOSS = ""', "result"),
    "no winner told": ("def verdict(user, dealer): return ''", "result"),
    "always wins": ("def verdict(user, dealer): return WIN", "result"),
    "dealer drawn twice": (
        "def result(user, dealer):\n    print(DEALER.format(dealer=dealer))\n"
        "    print(verdict(user, dealer_hand()))",
        "result",
    ),
    "never stops": ("def again():\n    input(ASK_AGAIN)\n    return True", "replay"),
    "never asks": ("def again(): return True", "replay"),
    "two games only": ("def main():\n    intro()\n    game()\n    again() and game()", "replay"),
    "ends after a bust": (
        "plain = result\ndef result(u, d):\n    plain(u, d)\n    u > 21 and sys.exit()",
        "replay",
    ),
    "crashes at the replay question": ("def again(): return ''[0]", "replay"),
    "replay keys swapped": ('AGAIN_KEY = "n"', "replay"),
    "crashes after the deal": ("def hits(total): return total / 0", "hits dealer result replay"),
    "real blackjack": (DECK, "deal hits dealer"),
    "real blackjack, dealer's bust missed": (
        dedent(DECK) + dedent(DEALER_BUST_MISSED),
        "deal hits dealer result",
    ),
    "drawing dealer, lower wins": (dedent(DRAWING_DEALER) + LOWER_WINS, "dealer result"),
}

# Whole games in the styles that beginners' blackjack programs take.
FAULTY |= {
    "hidden card and a drawing dealer": (
        """
        def card():
            return random.randint(2, 11)
        def main():
            print("Welcome to my blackjack table!")
            up, hole, a, b = card(), card(), card(), card()
            user, dealer = a + b, up + hole
            print(f"You get a {a} and a {b}.\\nYour total is {user}.")
            print(f"The dealer has a {up} showing, and a hidden card.")
            while user <= 21 and input('Would you like to "hit" or "stay"? ') == "hit":
                user = hit(user)
            if user > 21:
                return print("You busted. DEALER WINS")
            print(f"Dealer's turn.\\nHis hidden card was a {hole}.\\nHis total was {dealer}.")
            while dealer <= 16:
                drawn = card()
                dealer += drawn
                print(f"Dealer chooses to hit.\\nHe draws a {drawn}.\\nHis total is {dealer}.")
            if dealer > 21:
                return print("Dealer busted. YOU WIN!")
            print(f"Dealer stays.\\nDealer total is {dealer}.\\nYour total is {user}.")
            print("YOU WIN!" if user > dealer else "DEALER WINS")
        """,
        "rules deal hits dealer replay",
    ),
    "one card, a menu and no replay question": (
        """
        NAMES = {1: "ACE", 11: "JACK", 12: "QUEEN", 13: "KING"}
        def hit(total):
            rank = random.randint(1, 13)
            print(f"Your card is a {NAMES.get(rank, rank)}!\\nYour hand is: {total + rank}\\n")
            return total + rank
        def main():
            for number in range(1, 99):
                print(f"START GAME #{number}\\n")
                user = hit(0)
                while user < 21:
                    pick = int(input("1. Get another card\\n2. Hold hand\\n3. Exit\\n\\nOption: "))
                    if pick == 3:
                        return
                    if pick == 2:
                        dealer = random.randint(16, 26)
                        print(f"Dealer's hand: {dealer}\\nYour hand is: {user}\\n")
                        print(verdict(user, dealer))
                        break
                    user = hit(user)
                else:
                    print("BLACKJACK! You win!" if user == 21 else "You exceeded 21! You lose.")
        """,
        "rules deal hits dealer",
    ),
    "dealer draws until ahead, in pictures": (
        """
        def card():
            rank = random.randint(1, 12)
            print(f" _____\\n|{rank:<5}|\\n|  o  |\\n|{rank:_>5}|")
            return rank
        def game():
            user = card() + card()
            print("your total is:", user, "\\nThe dealer shows")
            dealer = card()
            while user < 21 and input("hit or stay?\\n") == "hit":
                user += card()
                print("your new total is", user)
            while dealer < user <= 21:
                print("Dealer gets a")
                dealer += card()
                print("Dealer's total is", dealer)
            print(verdict(user, dealer))
        """,
        "deal hits dealer",
    ),
    "drawing dealer plays first": (
        """
        def game():
            dealer = 0
            while dealer < 17:
                dealer += card()
            result(hits(deal()), dealer)
        """,
        "dealer",
    ),
    "drawing dealer plays before the hits": (
        """
        def game():
            user, dealer = deal(), 0
            while dealer < 17:
                dealer += card()
            result(hits(user), dealer)
        """,
        "dealer",
    ),
    "asks for ever": (
        "def wants_hit(total):\n    while True:\n        input(ASK_HIT)",
        "hits dealer result replay",
    ),
    "no opponent": (
        """
        def game():
            print("Bust." if hits(deal()) > 21 else "")
        """,
        "dealer result",
    ),
    "cannot stand": ("def wants_hit(total): return input(ASK_HIT) != None", "hits"),
}

ACE_QUESTION = """
    def card():
        drawn = random.randint(1, 10)
        return int(input("An ace! Should it count 1 or 11? ")) if drawn == 1 else drawn
    def dealer_hand():
        return 15 + random.randint(1, 10)
"""
FACE_CARDS = """
    def card():
        return min(random.randint(1, 13), 10)
    def dealer_hand():
        return 15 + random.randint(1, 10)
"""

PLAYED = ("rules", "deal", "hits", "dealer", "result", "replay")


def not_passed(result):
    """The status of each criterion of play that did not pass."""
    return {c.id: c.status for c in result.criteria if c.id in PLAYED and c.status != "passed"}
