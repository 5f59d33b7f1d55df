"""Each way in which a sketch may take a guess."""

import pytest

from grader.play.program import CannotPlay

BASE = """
import javax.swing.JOptionPane;
int secret = int(random(100)), taken;
String typed = "", said = "";
boolean started, over, wanted;
void setup() { size(400, 200); }
void paint() { background(255); fill(0); text(said, 10, 20); }
void take(int n) { said = "guess " + ++taken + " is " + n; typed = ""; over = n == 7; }
void restart() { secret = int(random(100)); over = false; said = "new game"; println("again"); }
boolean overButton() { return mouseX > 300 && mouseX < 380 && mouseY > 150 && mouseY < 180; }
void button(String label) { fill(200); rect(300, 150, 80, 30); fill(0); text(label, 320, 170); }
"""
TYPING = "void type() { if (key == ENTER) take(int(typed)); else typed += key; }\n"
DRAW = "void draw() { paint(); }\n"

TYPED = {
    "keyPressed": TYPING + DRAW + "void keyPressed() { type(); }",
    "keyTyped": TYPING + DRAW + "void keyTyped() { type(); }",
    "key codes, with noLoop": """void draw() { paint(); noLoop(); }
        void keyReleased() {
          if (keyCode == 10) take(int(typed)); else typed += keyCode - 48;
          redraw();
        }""",
    "polling with a cooldown": TYPING
    + """int cooldown;
        void draw() { paint(); if (cooldown-- < 0 && keyPressed) { type(); cooldown = 10; } }""",
    "any key to start and to go on": TYPING
    + """void draw() { paint(); if (!started) text("Press any key to continue", 10, 90); }
        void keyPressed() { if (started) type(); started = !started || key != ENTER; }""",
    "a box to click first": TYPING
    + """void draw() { paint(); button(""); }
        void mousePressed() { started = overButton(); }
        void keyPressed() { if (started) type(); }""",
    "a button in place of enter": """void draw() { paint(); button("Go"); }
        void keyPressed() { typed += key; }
        void mouseClicked() { if (overButton()) take(int(typed)); }""",
}
ASKED = {
    "a click, which later restarts": DRAW
    + 'void mousePressed() { if (over) restart(); else take(getInt("?")); }',
    "a button, polled": """void draw() {
          paint(); button("Try");
          if (mousePressed && overButton() && !over) take(getInt("?"));
        }""",
    "a named key": """void draw() { if (wanted) take(getInt("?")); wanted = false; paint(); }
        void keyPressed() {
          if (key == 'q') exit();
          if (key == 'r') restart();
          if (key == 'g') wanted = !over;
        }""",
    "a click that also uses chance": DRAW
    + 'void mousePressed() { if (!over) { stroke(random(255)); take(getInt("?")); } }',
    "draw, with a key that restarts": """void draw() { if (!over) take(getInt("?")); paint(); }
        void keyPressed() { restart(); }""",
}


def replies(game):
    return [[text for text in turn.screen if "guess" in text] for turn in game.turns[1:]]


@pytest.mark.parametrize("body", TYPED.values(), ids=TYPED)
def test_typed_guesses(submit, body):
    game = submit({"Game.pde": BASE + body}).play([55, 100, 7])
    assert replies(game) == [["guess 1 is 55"], ["guess 2 is 100"], ["guess 3 is 7"]]
    assert game.running


@pytest.mark.parametrize("body", ASKED.values(), ids=ASKED)
def test_dialogs_are_brought_up_but_a_new_game_is_not(submit, body):
    game = submit({"Game.pde": BASE + body}).play([55, 100, 7])
    assert replies(game) == [["guess 1 is 55"], ["guess 2 is 100"], ["guess 3 is 7"]]
    assert (game.ending.how, game.last.text, game.last.draws) == ("exited", "", ())


def test_a_reply_that_draw_keeps_printing_belongs_to_its_own_turn(submit):
    body = TYPING + "void draw() { println(said); } void keyPressed() { type(); }"
    game = submit({"Game.pde": BASE + body}).play([55, 12])
    assert game.last.lines == ["guess 2 is 12"]


UNPLAYABLE = {
    "the mouse": DRAW + "void mousePressed() { take(mouseX / 4); }",
    "arrow keys": DRAW
    + "int n; void keyPressed() { if (keyCode == UP) n++; if (key == ENTER) take(n); }",
    "the mouse, after a dialog": """
        void draw() { if (!started) getString("Name?"); started = true; paint(); }
        void mousePressed() { take(mouseX / 4); }""",
    "the mouse, with keys for something else": DRAW
    + """void mousePressed() { take(mouseX / 4); }
        void keyPressed() { if (over) typed += key; if (key == ENTER) redraw(); }""",
}


@pytest.mark.parametrize("body", UNPLAYABLE.values(), ids=UNPLAYABLE)
def test_other_controls_are_left_to_a_person(submit, body):
    with pytest.raises(CannotPlay, match="mouse or by special keys"):
        submit({"Game.pde": BASE + body}).play([50, 25])
