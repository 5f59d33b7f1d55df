import pytest

from grader import Failed, Unsure, expect_classes, expect_extra_message, expect_number

ADDER = """
total = turn = 0
while True:
    n = int(input("Number (1 to 9)? "))
    total, turn = total + n, turn + 1
    print({shown})
"""
JUDGE = """
while True:
    print({said}[int(input("Number? "))])
"""


def totals(talk, shown):
    replies = talk(ADDER.format(shown=shown)).play(3, 4, 1, 2).history[1:]
    return dict(zip(replies, (3, 7, 8, 10), strict=True))


@pytest.mark.parametrize(
    "shown",
    [
        "f'Turn {turn}: added {n}, total {total}'",
        "f'{total:.2f} so far' if turn % 2 else f'Sum\\n{total}'",
        "'[' + '*' * total + ']'",
        "'zero one two three four five six seven eight nine ten'.split()[total]",
    ],
)
def test_a_number_is_followed_however_it_is_shown(talk, shown):
    expected = totals(talk, shown)
    gauge = expect_number(expected, label="the total")
    assert [gauge.read(reply) for reply in expected] == [3, 7, 8, 10]


@pytest.mark.parametrize(
    ("shown", "message"),
    [
        ("f'Total: {min(total, 9)}'", 'should be 10, but your program shows "Total: 9"'),
        ("f'Total: {n}'", "should be 7, but your program does not show that"),
        ("f'Computer: {total}'", "has the wrong name"),
    ],
)
def test_a_wrong_number_is_told_as_it_was_seen(talk, shown, message):
    with pytest.raises(Failed, match=message):
        expect_number(totals(talk, shown), label="the total", side="user")


def results(talk, said, **options):
    dialogue = talk(JUDGE.format(said=said), **options)
    return {dialogue.play(n): side for n, side in enumerate(("user", "computer", "tie"))}


@pytest.mark.parametrize(
    "said",
    [
        ["You win!", "I win!", "Draw"],
        ["Point for you. Computer wins: 0", "You lose. Computer wins: 1", "Snap! Computer wins: 0"],
        ["Bravo, tu as gagné", "Désolé, l'ordinateur gagne la partie", "Égalité"],
        ["Round won", "One for HAL", "Stalemate"],
        ["Winner: you", "Winner: computer", "Winner: nobody\n| Player | Computer |"],
    ],
)
def test_results_are_read_in_any_words(talk, said):
    expect_classes(results(talk, said), topic="result")


@pytest.mark.parametrize(
    ("said", "message"),
    [
        (["You lose", "You win", "Tie"], 'the user wins. But your program said "You lose"'),
        (["Zork", "Zork", "Blah"], "the words are the same as where it is: the computer wins"),
        (["You win", "You lose", ""], "a tie. But your program does not say so"),
    ],
)
def test_a_wrong_result_fails(talk, said, message):
    with pytest.raises(Failed, match=message):
        expect_classes(results(talk, said), topic="result")


def test_unknown_words_are_asked_about_once(talk):
    said = ["Zork", "Blah", "Tie"]
    with pytest.raises(Unsure) as asked:
        expect_classes(results(talk, said), topic="result")
    assert asked.value.wording[:2] == ("result", "zork")
    answers = {"result: zork": "the computer wins"}
    with pytest.raises(Failed, match="means: the computer wins"):
        expect_classes(results(talk, said, answers=answers), topic="result")


def test_an_extra_message_is_what_no_control_says(talk):
    plain, same, more = results(talk, ["Total 3", "Total 8", "Too much! Total 3"])
    expect_extra_message(more, plain, message="Say why.")
    with pytest.raises(Failed, match="Say why"):
        expect_extra_message(same, plain, message="Say why.")


@pytest.mark.parametrize(
    "said",
    [["You got it", "That's not right"], ["You win this round", "Nope"], ["Good guess", "Zork"]],
)
def test_right_and_wrong_need_no_word_lists(talk, said):
    dialogue = talk(JUDGE.format(said=said))
    right, wrong = dialogue.play(0), dialogue.play(1)
    expect_classes({right: "right", wrong: "wrong"}, topic="verdict")
    with pytest.raises(Failed):
        expect_classes({right: "wrong", wrong: "right"}, topic="verdict")
