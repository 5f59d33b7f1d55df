"""Arguments, files and dates, in each language's host."""

import pytest

from grader import Setup
from grader.errors import GraderError
from grader.play.script import Script, Step

slow = pytest.mark.slow

# Each shows its arguments and the year, and adds a line of data/Words.txt to out.txt.
PYTHON = r"""
import datetime, os, pathlib, sys
print(sys.argv[1:], datetime.date.today().year)
assert os.path.exists("DATA/words.TXT")
assert (pathlib.Path(__file__).parent / "data" / "words.txt").read_text()
assert open("C:\\Users\\Sam\\data\\words.txt").read()
out = open("out.txt", "a")
out.write(open("data\\WORDS.txt").readline())
sys.exit(-1)
"""
C = r"""
#include <stdio.h>
#include <time.h>
int main(int argc, char **argv) {
    char line[80];
    time_t now = time(NULL);
    printf("['%s', '%s', '%s'] %d\n", argv[1], argv[2], argv[3], gmtime(&now)->tm_year + 1900);
    if (argc != 4 || argv[4] || !fopen("C:\\Users\\Sam\\data\\words.txt", "r")) return 1;
    if (fopen("data/missing.txt", "r") || !freopen("data\\WORDS.txt", "r", stdin)) return 2;
    fputs(fgets(line, 80, stdin), fopen("out.txt", "a"));
    return -1;
}
"""
CPP = r"""
#include <fstream>
#include <iostream>
int main(int argc, char **argv) {
    std::cout << "['" << argv[1] << "', '" << argv[2] << "', '" << argv[3] << "'] 2001\n";
    std::string line;
    std::ifstream in(".\\DATA\\words.txt");
    std::getline(in, line);
    std::ofstream("out.txt", std::ios::app) << line << "\n";
    return 255;
}
"""
JAVA = r"""
import java.io.*;
import java.nio.file.*;
class A { public static void main(String[] a) throws Exception {
    System.out.println("['" + String.join("', '", a) + "'] " + java.time.LocalDate.now().getYear());
    new FileReader("C:\\Users\\Sam\\data\\words.txt").close();
    Files.readString(Paths.get("Data", "words.txt"));
    try (PrintWriter out = new PrintWriter(new FileWriter("out.txt", true))) {
        out.println(new java.util.Scanner(new File("data\\WORDS.txt")).nextLine());
    }
    if (a[0].equals("none")) new FileReader("none");
    System.exit(-1);
} }
"""


@pytest.mark.parametrize(
    ("name", "source"),
    [
        ("a.py", PYTHON),
        pytest.param("a.c", C, marks=slow),
        pytest.param("a.cpp", CPP, marks=slow),
        pytest.param("A.java", JAVA, marks=slow),
    ],
    ids=["python", "c", "cpp", "java"],
)
def test_each_game_has_its_own_arguments_date_and_fresh_folder(submit, name, source):
    submission = submit({name: source})
    for word in ("one", "two", "two"):
        setup = Setup((word, "", "é b"), (("data/Words.txt", f"{word}\n"),), "2001-02-03")
        game = submission.start(setup=setup)
        assert (game.accident, game.ending.status) == (None, 255)
        assert game.last.lines == [f"['{word}', '', 'é b'] 2001"]
        assert {n: file.data for n, file in game.last.files.items()} == {
            "out.txt": f"{word}\n".encode()
        }
    if name == "A.java":
        game = submission.start(setup=Setup(("none",), setup.files))
        assert "at A.java:11: it tried to open a file that is not there" in game.accident


@slow
def test_a_sketch_finds_its_data_in_another_letter_case(submit):
    sketch = r'println(loadStrings("WORDS.txt")[0], loadStrings("Data\\words.txt")[0]);'
    game = submit({"a/a.pde": sketch, "a/data/words.txt": "cat"}).start()
    assert game.last.lines == ["cat cat"]


def test_a_game_that_changes_its_folder_leaves_the_next_as_it_should_be(submit, tmp_path):
    outside = tmp_path / "outside"
    outside.mkdir()
    (outside / "in.txt").write_text("not the program's")
    source = (
        "import os, shutil\nprint(open('d/in.txt').read(), sorted(os.listdir()))\n"
        f"shutil.rmtree('d'); os.symlink({str(outside)!r}, 'd'); os.makedirs('x/y')\n"
        f"os.symlink({str(outside / 'in.txt')!r}, 'link')"
    )
    submission = submit({"a.py": source})
    for _ in range(2):
        game = submission.start(setup=Setup(files=(("d/in.txt", "given"),)))
        assert (game.last.lines, game.accident, game.last.files) == (["given ['d']"], None, {})
    assert (outside / "in.txt").read_text() == "not the program's"


def test_a_code_carries_the_setup_and_an_old_one_still_reads():
    script = Script(3, (), (Step("a"),), True, setup=Setup(("-f",), (("a", "b\n"),), "2024-02-29"))
    assert Script.from_code(script.to_code()) == script
    assert Script.from_code("g1-eJyLNteJjtWJVjJRio0FABTNAzA") == Script(7, (), (Step("4"),))
    object.__setattr__(script.setup, "files", (("../a", ""),))
    with pytest.raises(GraderError, match="not a whole game code"):
        Script.from_code(script.to_code())
