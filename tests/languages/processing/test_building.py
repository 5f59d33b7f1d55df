"""Which tabs make a sketch, what it is built with, and where its errors point."""

import io

import pytest
from PIL import Image

from grader.errors import GraderError
from grader.intake import open_handin
from grader.languages import find_projects
from grader.languages.base import BuildFailure
from grader.languages.processing.core import CORE, find_core
from tests.support import write_files

TEACHERS_INPUT = """
import javax.swing.JOptionPane;
String prompt(String s) {
  println(s);
  String reply = JOptionPane.showInputDialog(s);
  println(reply);
  return reply;
}
int getInt(String s) { return Integer.parseInt(prompt(s)); }
"""
ASKS = 'void setup() {}\nvoid draw() {\nprintln("got " + getInt("Guess?"));\n}'


@pytest.fixture
def found(tmp_path):
    def find(files):
        handin = open_handin(write_files(tmp_path / "in", files), tmp_path / "out")
        return [[source.name for source in project.sources] for project in find_projects(handin)]

    return find


def test_a_sketch_is_the_tabs_that_it_uses(found):
    files = {
        "Game/Game.pde": "void setup() { bar(); low = 1; }",
        "Game/Bar.pde": "void bar() {}",
        "Game/Bar-1.pde": "void bar() { old(); }",
        "Game/Keys.pde": "void keyPressed() {}",
        "Game/State.pde": "int high = 100, low;",
        "Game/Scratch.pde": "void unused() { oops }",
        "Game/Input.pde": TEACHERS_INPUT,
    }
    assert found(files) == [["Game/Game.pde", "Game/Bar.pde", "Game/Keys.pde", "Game/State.pde"]]


def test_each_setup_is_a_sketch_of_its_own(found):
    files = {"Game.pde": ASKS, "GameOld.pde": ASKS, "smith_1_Input-2.pde": TEACHERS_INPUT}
    assert found(files) == [["Game.pde"], ["GameOld.pde"]]


def test_input_pde_alone_is_no_program(found):
    assert found({"Input.pde": TEACHERS_INPUT}) == []


def test_a_game_written_inside_input_pde_is_the_students_own(found):
    assert found({"Input.pde": TEACHERS_INPUT + ASKS}) == [["Input.pde"]]


@pytest.mark.parametrize("helper", [{}, {"Input.pde": TEACHERS_INPUT}], ids=["ours", "theirs"])
def test_input_pde_is_neither_echoed_nor_blamed(submit, helper):
    game = submit({"Game.pde": ASKS, **helper}).play(["12", "twelve"])
    assert [turn.text for turn in game.turns] == ["Guess?\n", "got 12\nGuess?\n", ""]
    assert game.ending.where == "Game.pde:3"


def test_tabs_java_tabs_and_a_function_named_like_one_of_ours(submit):
    files = {
        "Game.pde": 'void setup() { println(getInt("a") + getString("b") + Half.of(3)); fail(); }',
        "More.pde": "import java.util.*;\nint getInt(String s) { return 7; }\n"
        "void fail() { new LinkedList().pop(); }",
        "Half.java": "class Half { static double of(int n) { return n * 0.5; } }",
    }
    game = submit(files).play(["x"])
    assert (game.last.lines, game.ending.where) == (["7x1.5"], "More.pde:3")


def test_a_sketch_without_functions_runs_once(submit):
    text = 'size(300, 100);\nint n = getInt("n?");\ntext(n * 0.5 + " " + width, 5, 50);'
    game = submit({"Game.pde": text}).play([3])
    assert (game.last.screen, game.ending.how) == (("1.5 300",), "exited")


def test_a_sketch_written_as_a_whole_class(submit):
    text = "public class Own extends PApplet { void setup() { println(millis() < 9); } }"
    assert submit({"Game.pde": text}).start().last.lines == ["true"]


def test_a_compile_error_names_the_tab_and_line(submit):
    with pytest.raises(BuildFailure) as caught:
        submit({"Game.pde": "void setup() { bar(); }", "Bar.pde": "\nvoid bar() {\nrectt(1);\n}"})
    first = caught.value.diagnostics[0]
    assert (caught.value.needs_person, first.file, first.line) == (False, "Bar.pde", 3)


def test_a_missing_library_needs_a_person(submit):
    with pytest.raises(BuildFailure, match="ControlP5") as caught:
        submit({"Game.pde": "import controlP5.*;\nControlP5 ui;\nvoid setup() {}"})
    assert caught.value.needs_person


def test_an_installed_processing_can_be_named(tmp_path, monkeypatch):
    monkeypatch.setenv("GRADER_PROCESSING", str(tmp_path))
    assert CORE.locate() is None
    with pytest.raises(GraderError, match=r"GRADER_PROCESSING is .* no core\.jar there"):
        find_core()
    write_files(tmp_path, {"core/library/core.jar": b""})
    assert find_core() == tmp_path / "core/library/core.jar"


def test_data_files_and_the_frame_of_older_versions(submit):
    picture = io.BytesIO()
    Image.new("RGB", (4, 4), "#123456").save(picture, "PNG")
    text = """void setup() {
      frame.setTitle("Game");
      background(loadImage("lost.jpg"));
      image(loadImage("tile.png"), 0, 0, 50, 50);
      javax.swing.JOptionPane.showMessageDialog(frame, loadStrings("a.txt")[0] + hex(get(9, 9)));
    }"""
    files = {"G/G.pde": text, "G/data/tile.png": picture.getvalue(), "G/data/a.txt": "is "}
    assert submit(files).start().last.lines == ["is FF123456"]
