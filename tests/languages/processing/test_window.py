"""What can be seen in a sketch's window, and when."""

import io

import pytest
from PIL import Image

from grader import Draw

SETUP = "void setup() { size(300, 200); textSize(16); noStroke(); }\n"
BAR = "void bar(int n) { background(255); fill(255, 0, 0); rect(0, 0, n, 20); }\n"


@pytest.fixture
def sketch(submit):
    return lambda text: submit({"Game.pde": text})


def image(turn, name):
    return Image.open(io.BytesIO(turn.pictures[name]))


def bar_length(turn, name):
    picture = image(turn, name)
    return sum(picture.getpixel((x, 5)) == (255, 0, 0) for x in range(picture.width))


def test_only_text_that_a_player_could_read_counts(sketch):
    body = """void draw() {
      fill(0); text("cleared", 10, 20);
      background(255);
      text("plain\\nsecond line", 10, 20);
      text("covered", 10, 70); fill(90); rect(0, 55, 100, 20);
      fill(255); text("white on grey", 2, 70); text("white on white", 150, 70);
      fill(0); text("erased", 150, 20); fill(255); text("erased", 150, 20);
      fill(0, 0); text("transparent", 150, 40);
      fill(0); text("too low", 10, 230); text("too high", 10, 0); text("too far", 310, 20);
      text("runs off the right edge", 220, 100);
      text("veiled", 10, 100); fill(255, 100); rect(0, 85, 100, 20);
      fill(99); text("shadowed", 11, 121); fill(0); text("shadowed", 10, 120);
      text("wrapped over several lines", 100, 110, 80, 80);
      text("no room", 200, 110, 80, 4);
      pushMatrix(); translate(0, -300); text("moved in", 10, 450); popMatrix();
      PGraphics layer = createGraphics(80, 30);
      layer.beginDraw(); layer.fill(0); layer.text("layered", 0, 20); layer.endDraw();
      image(layer, 200, 160);
      loadPixels(); pixels[0] = color(0, 0, 255); updatePixels();
      println(hex(get(0, 0)), hex(get(99, 56)));
      noLoop();
    }"""
    turn = sketch(SETUP + body).start(pictures=True).last
    assert turn.screen == (
        *("plain", "second line", "white on grey", "runs off the right edge", "veiled"),
        *("shadowed", "wrapped over several lines", "moved in", "layered"),
    )
    assert turn.text == "FF0000FF FF5A5A5A\n"
    shapes = {colour for _, colour in image(turn, "shapes").getcolors()}
    assert shapes == {(255, 255, 255), (90, 90, 90), (0, 0, 255)}
    assert (0, 0, 0) in {colour for _, colour in image(turn, "shown").getcolors(999)}


def test_asking_and_then_drawing_is_current(sketch):
    body = 'void draw() { background(0); int n = getInt("?"); bar(n); text("is " + n, 9, 50); }'
    turn = sketch(SETUP + BAR + body).play([30, 60], pictures=True).last
    assert (turn.frames, turn.screen) == (1, ("is 60",))
    assert [bar_length(turn, name) for name in ("shown", "shown_shapes", "buffer")] == [60, 60, 0]


def test_drawing_and_then_asking_lags_in_the_picture_but_not_the_text(sketch):
    body = 'int n; void draw() { bar(n); text(n > 50 ? "big" : "small", 9, 50); n = getInt("?"); }'
    turn = sketch(SETUP + BAR + body).play([30, 60], pictures=True).last
    assert (turn.frames, turn.screen) == (1, ("big",))
    assert [bar_length(turn, name) for name in ("shown", "buffer", "shapes")] == [30, 60, 60]


def test_a_game_inside_one_frame_shows_nothing_until_it_ends(sketch):
    body = """void draw() {
      for (int n = 1; n > 0; ) { n = getInt("?"); bar(n); text("is " + n, 9, 50); }
      noLoop();
    }"""
    game = sketch(SETUP + BAR + body).play([30, 0], pictures=True)
    during = game.turns[1]
    assert (during.frames, during.screen) == (0, ())
    assert [bar_length(during, name) for name in ("shown", "buffer")] == [0, 30]
    assert (game.last.screen, game.ending.how) == (("is 0",), "exited")


def test_messages_that_come_and_go_are_seen_but_a_flicker_is_not(sketch):
    body = """
    char typed, last; int frames, since;
    void keyPressed() {
      if (key != ENTER) { typed = char(key); return; }
      last = typed; frames = 0; since = millis();
      if (last == 'f') text("flicker", 9, 90);
    }
    void draw() {
      background(255); fill(0); text("title", 9, 20);
      if (last == 'a' && frames++ < 10) text("ten frames", 9, 50);
      if (last == 'b' && millis() - since < 500) text("half a second", 9, 50);
      if (last == 'c' && millis() - since > 2000) text("after a while", 9, 50);
      if (last == 'd') text("counted to " + min(frames++, 40), 9, 50);
      if (last == 'e') text("typed out".substring(0, min(frames++ / 3, 9)), 9, 50);
    }"""
    game = sketch(SETUP + body).play("aabcdef")
    assert [set(turn.screen) - {"title"} for turn in game.turns[1:]] == [
        *({"ten frames"}, {"ten frames"}, {"half a second"}, {"after a while"}),
        *({"counted to 40"}, {"typed out"}, set()),
    ]


def test_a_sketch_may_pause_before_its_next_dialog(sketch):
    body = """int wait; String said = "";
    void draw() {
      background(255); fill(0);
      if (wait-- > 100) text(said, 9, 50);
      if (wait < 0) { said = "was " + getInt("?"); wait = 300; }
    }"""
    turn = sketch(SETUP + body).play([1, 2]).last
    assert (turn.screen, turn.wants) == (("was 2",), "line")


def test_what_every_frame_prints_is_said_once_and_the_sketch_ends(sketch):
    body = """int n;
    void draw() {
      if (n == 0) n = getInt("?");
      else javax.swing.JOptionPane.showMessageDialog(null, "Done " + frameCount / 9999);
    }"""
    game = sketch(SETUP + body).play([5])
    assert (game.last.text, game.ending.how) == ("Done 0\n", "exited")


def test_chance_time_and_the_machine_are_ours(sketch):
    text = """int early = int(random(1, 101));
    void setup() {
      int before = width;
      size(320, 200, P2D); smooth(8); pixelDensity(2); frameRate(30); surface.setTitle("Game");
      textFont(loadFont("Missing-48.vlw")); textFont(createFont("No Such Font", 20));
      image(loadImage("missing.png"), 0, 0); cursor(HAND); delay(60000);
      println(early, (int) random(100), (int) (Math.random() * 100),
              before, millis() / 1000, year());
      exit();
    }"""
    game = sketch(text).start(draws=[Draw(41, 100)] * 3)
    assert (game.last.text, game.ending.how) == ("42 41 41 320 60 2023\n", "exited")


def test_a_picture_that_never_clears_keeps_its_text(sketch):
    body = """void draw() {
      if (frameCount == 1) { fill(0); text("kept", 9, 20); }
      fill(255, 0, 0, 9);
      for (int i = 0; i < 60; i++) rect(i * 5, 100, 5, 5);
      stroke(0); point(frameCount, 150);
    }"""
    turn = sketch(SETUP + body).start(pictures=True).last
    assert turn.screen == ("kept",)
    assert image(turn, "shown").getpixel((2, 102))[1] < 30


def test_text_fades_away_under_coats_of_translucent_paint(sketch):
    body = """String said = "start", typed = "";
    void draw() {
      fill(0, 40); rect(0, 0, width, height);
      fill(255); text(said + frameCount / 9999, 9, 50);
    }
    void keyPressed() { if (key == ENTER) said = typed; else typed += key; }"""
    game = sketch(SETUP + body).play(["next", "one"])
    assert game.last.screen == ("nextone0",)


def test_an_endless_frame_is_a_hang(sketch):
    game = sketch(SETUP + 'void draw() { int n = getInt("?"); while (n > 0) rect(0, 0, 5, 5); }')
    assert game.play([1]).ending.how == "hung"
    assert game.play([0]).running


def test_the_font_files_of_the_jvm_are_not_the_sketch_s(submit):
    sketch = 'void setup() { size(99, 99); }\nvoid draw() { text("Hello", 9, 9); }'
    game = submit({"A/A.pde": sketch}).start()
    assert game.last.screen == ("Hello",) and not game.last.files
