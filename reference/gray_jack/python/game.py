"""Gray Jack at the console: a small blackjack with no wagers, aces or face cards."""

import random

import model

RESULTS = {
    model.Outcome.WIN: "You win!",
    model.Outcome.LOSS: "The dealer wins.",
    model.Outcome.TIE: "It is a tie.",
}


def show_rules() -> None:
    """Print the rules. Takes nothing and returns nothing."""
    print("GRAY JACK")
    print("You start with two cards, each worth 1 to 10, and may hit for more.")
    print("Exactly 21 is a Gray Jack. Go over 21 and you bust, which loses the game.")
    print("The dealer holds 15 plus one card. The higher hand that has not bust wins.")


def agrees(question: str) -> bool:
    """Take a question, ask it until the answer is y or n, and return whether it was y."""
    while True:
        answer = input(f"{question} (y/n) ").strip().lower()
        if answer in ("y", "yes", "n", "no"):
            return answer.startswith("y")
        print("Please type y or n.")


def draw_card() -> int:
    """Take nothing and return one random card."""
    return random.choice(model.CARDS)


def deal_user() -> int:
    """Take nothing, show the user's starting cards, and return their total."""
    first, second = (draw_card() for _ in range(model.STARTING_CARDS))
    print(f"\nYou are dealt {first} and {second}, which makes {first + second}.")
    return first + second


def take_hits(total: int) -> int:
    """Take the user's total, add cards while they may and want to hit, and return the new one."""
    while model.may_hit(total) and agrees("Hit?"):
        card = draw_card()
        total += card
        print(f"You draw {card}, which makes {total}.")
    return total


def describe(total: int) -> str:
    """Take a total and return it as text, naming a bust or a Gray Jack."""
    if model.is_bust(total):
        return f"{total} (bust)"
    return f"{total} (Gray Jack)" if total == model.GRAY_JACK else str(total)


def show_result(user: int, dealer: int) -> None:
    """Take both totals and print them with the winner. Returns nothing."""
    print(f"You have {describe(user)}. The dealer has {describe(dealer)}.")
    print(RESULTS[model.outcome(user, dealer)])


def main() -> None:
    """Play games until the user has had enough. Takes nothing and returns nothing."""
    show_rules()
    playing = True
    while playing:
        user = take_hits(deal_user())
        dealer = model.dealer_total(draw_card())
        show_result(user, dealer)
        playing = agrees("Play again?")
    print("Thanks for playing.")


if __name__ == "__main__":
    main()
