"""Which Java files make a program, and what is said when they do not compile."""

import pytest

from grader.intake import open_handin
from grader.languages import find_projects
from grader.languages.base import BuildFailure, SourceFile
from grader.languages.java.outline import outline
from tests.support import write_files


def program(name, body="", head=""):
    return f"{head}\npublic class {name} {{\npublic static void main(String[] a) {{\n{body}\n}}\n}}"


def helper(name, says, head=""):
    return f'{head} public class {name} {{ public static String say() {{ return "{says}"; }} }}'


@pytest.fixture
def found(tmp_path):
    def find(files):
        handin = open_handin(write_files(tmp_path / "in", files), tmp_path / "out")
        return [[source.name for source in project.sources] for project in find_projects(handin)]

    return find


def test_a_project_is_only_the_files_that_its_main_uses(found):
    files = {
        "Game.java": program(
            "Game", 'Deck.say(); int notes = 1; // Scratch\nString s = "Scratch";'
        ),
        "Deck.java": "class Deck { Card top; }",
        "Card.java": "class Card {}",
        "Scratch.java": "class Scratch { this does not compile",
        "notes.java": "class notes {}",
        "GameTest.java": "import org.junit.Test; class GameTest { @Test void t() { new Game(); } }",
        "module-info.java": "module game {}",
    }
    assert found(files) == [["Game.java", "Deck.java", "Card.java"]]


def test_each_main_takes_the_nearest_copy_of_a_class(found):
    files = {
        "src/Game.java": program("Game", "Deck.say();"),
        "src/Deck.java": helper("Deck", "new"),
        "src/Deck (1).java": helper("Deck", "a longer copy"),
        "old/Game.java": program("Game", "Deck.say();"),
        "old/Deck.java": helper("Deck", "old"),
    }
    assert found(files) == [["src/Game.java", "src/Deck.java"], ["old/Game.java", "old/Deck.java"]]


def test_an_imported_class_is_not_the_scratch_file_of_that_name(found):
    files = {
        "Game.java": program("Game", "new Random();", "import java.util.Random;"),
        "Random.java": "class Random { oops",
    }
    assert found(files) == [["Game.java"]]


@pytest.mark.parametrize(
    ("text", "main_class"),
    [
        ("class A { static public void main(final String a[]) {} }", "A"),
        ("package p.q; class H {} class A { public static void main(String... a) {} }", "p.q.A"),
        ("class A { static class B { public static void main(String [] a) {} } }", "A$B"),
        ("class A { Object c = A.class; char b = '}'; void main() {} }", "A"),
        ("class A { /* void main(String[] a) {} */ void main(int n) {} }", None),
        ("void main() { }", "File"),
    ],
)
def test_the_main_class(text, main_class):
    assert outline(SourceFile("File.java", text, "java")).main_class == main_class


def test_renamed_misplaced_and_windows_files_build_and_keep_their_names(submit):
    body = 'System.out.println("é" + Deck.say());\nDeck.fail();'
    deck = (
        helper("Deck", "!", "package cards;")[:-1] + "\npublic static void fail() { throw null; }}"
    )
    files = {
        "Main-1.java": program("Main", body, "package a.b; import cards.*;").encode("cp1252"),
        "my stuff/smith_123_Deck.java": deck,
    }
    game = submit(files).start()
    assert (game.last.lines, game.ending.where) == (["é!"], "my stuff/smith_123_Deck.java:2")


def failure(submit, text):
    with pytest.raises(BuildFailure) as caught:
        submit({"Main (2).java": text})
    return caught.value


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("int x = 1", "';' expected"),
        ("Scanner in = null; Strng s; system.out.println(Total); Sytem.exit(0);", "class Scanner"),
    ],
)
def test_a_mistake_fails_at_its_line(submit, body, message):
    error = failure(submit, program("Main", body))
    first = error.diagnostics[0]
    assert (error.needs_person, first.file, first.line) == (False, "Main (2).java", 4)
    assert message in first.message


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (program("Main", "new Console();", "import hsa.Console;"), "uses hsa"),
        (program("Main", "int n = Keyboard.readInt();"), "uses Keyboard"),
        (program("Main", "new JFrame().add(new JButton());", "import javax.swing.*;"), "window"),
        ("public class Main { public void play() {} }", "no `public static void main"),
    ],
    ids=["library", "class", "window", "no main"],
)
def test_what_may_work_elsewhere_needs_a_person(submit, text, reason):
    error = failure(submit, text)
    assert error.needs_person
    assert reason in str(error)


def test_newer_java_is_played_or_left_to_a_person(submit):
    try:
        game = submit({"Main.java": 'void main() { IO.println(IO.readln("?")); }'}).play(["hi"])
    except BuildFailure as error:
        assert error.needs_person
        assert "newer Java" in str(error)
    else:
        assert game.last.lines == ["hi"]
