import pytest

from grader import Draw, Luck, Tally, Turn, Unsure, Vocabulary
from grader.reading.actions import Actions
from grader.reading.questions import Questions

WINDOW = """
boolean started;
String typed = "", news = "";
void setup() { size(300, 200); }
void draw() {
  background(0);
  text(started ? "Total " + news : "1. Play", 10, 20);
  text(started ? "Type a number" : "2. Quit", 10, 40);
  text("Press Enter to confirm", 10, 180);
}
void keyPressed() {
  if (!started) started = key == '1';
  else if (key == ENTER) { news = typed; typed = ""; }
  else typed += key;
}
"""


def ways_of(dialogue, **options):
    return [way.manner.way for way in dialogue.variant(reads_prompts=False).ways(**options)]


def test_levels_that_differ_only_in_numbers_are_each_a_way(talk):
    program = "n = int(input('1) Small\\n2) Large\\n'))\nwhile 1: int(input(f'Up to {n}0: '))"
    assert ways_of(talk(program)) == [(), ("1",), ("2",)]


def test_rules_that_speak_of_invalid_moves_are_no_refusal(talk):
    program = (
        "input('Name? ')\nprint('An invalid move is an error.')\nwhile 1: int(input('Move: '))"
    )
    assert ("Sam",) in ways_of(talk(program))


def test_a_rubric_s_answers_come_first_and_nothing_is_tried_in_play(talk):
    dialogue = talk("top = int(input('Top? '))\nwhile 1: input('Move: '); input('Where? ')")
    found = ways_of(dialogue, tries=lambda *_: ["64"], arrived=lambda d: "Move" in d.play().text)
    assert found[:2] == [(), ("64",)] and max(map(len, found)) == 1


def test_a_person_can_be_asked_for_the_way_in(talk):
    with pytest.raises(Unsure) as asked:
        talk("input('Magic word: ')").shown()
    assert asked.value.wording[:2] == ("way in", "magic word:")


def test_luck_for_each_turn_lasts_however_much_is_drawn(talk):
    program = "import random\nwhile 1: input({random.randrange(10) for _ in range(200)})"
    reply = talk(program).variant(way=()).play(1, luck=Luck((Draw(7, 10),), each_turn=True))
    assert [past.numbers for past in reply.history] == [[7], [7]]


def test_offered_answers_come_before_guesses(talk):
    reply = talk("input('Again? (ja/no) ')").variant(way=(), reads_prompts=False).play()
    first, second, *_ = reply.answers(agreeing=False)
    assert (first.text, first.guess, second.guess) == ("no", False, True)
    assert reply.answers(agreeing=True)[0].text == "ja"


def test_a_count_is_found_even_if_it_is_wrong(talk):
    dialogue = talk("n = 1\nwhile 1: input(f'Made {n} of 50'); n += 1").variant(way=())
    samples = {n: dialogue.play(*[0] * n) for n in (1, 2, 3, 5)}
    tally = Tally(samples, news=lambda reply: reply.said)
    assert tally.is_found
    assert [count.value for count in tally.read(samples[3], 3)] == [4]


def test_a_window_s_footer_is_no_pause():
    words = Vocabulary({})
    turn = Turn(None, "", screen=("Total 4", "Press Enter to confirm"), in_window=True)
    assert Questions(words, Actions({}, words)).asked_in(turn).kind == "open"


@pytest.mark.slow
def test_a_window_s_menu_is_passed_by_its_key(talk):
    dialogue = talk(WINDOW, name="Adder.pde").variant(way=())
    (onward,) = dialogue.past_a_key_menu()
    reply = onward.play(15, pictures=True)
    assert "Total 15" in reply.lines
    assert reply.picture("window all").change(reply.before.picture("window all")).size
