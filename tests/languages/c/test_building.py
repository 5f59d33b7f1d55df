import pytest

from grader.intake import open_handin
from grader.languages import find_projects
from grader.languages.base import BuildFailure
from grader.marking.workshop import open_workshop
from grader.sandbox import choose_sandbox
from tests.support import write_files


def says(word):
    return f'#include <stdio.h>\nint main(void) {{ printf("{word}"); }}\n'


def projects_in(tmp_path, files):
    handin = open_handin(write_files(tmp_path / "in", files), tmp_path / "out")
    return [[source.name for source in project.sources] for project in find_projects(handin)]


@pytest.mark.parametrize(
    ("name", "listing"),
    [
        ("jdoe2.pro", "TEMPLATE = app\nSOURCES += \\\n    game.c \\\n    util.c\n#SOURCES += x.c"),
        ("CMakeLists.txt", "project(jdoe2 C)\nadd_executable(jdoe2 game.c util.c)"),
        ("CMakeLists.txt", "set(FILES util.c game.c)\nadd_executable(jdoe2 ${FILES})"),
    ],
)
def test_a_project_file_chooses_the_sources(tmp_path, name, listing):
    files = {
        "game.c": says("a"),
        "util.c": "int u;",
        "x.c": says("a much longer one"),
        name: listing,
    }
    assert projects_in(tmp_path, files) == [["game.c", "util.c"]]


def test_without_a_project_file_only_what_is_needed_is_built(submit):
    files = {
        "src/Game One.C": '#include "inc\\Util.H"\nint main() { greet(); }',
        "src/inc/util.h": "void greet(void);",
        "lib/words.c": '#include <stdio.h>\nvoid greet(void) { printf("hello"); }',
        "src/scratch.c": "this does not compile",
    }
    assert submit(files).start().last.text == "hello"


def test_an_included_source_file_is_not_built_twice(submit):
    files = {"main.c": '#include "two.c"\nint main() { two(); }', "two.c": 'two() { puts("2"); }'}
    assert submit(files).start().last.text == "2\n"


def test_a_copy_named_as_old_comes_last_though_larger(tmp_path):
    files = {"main_old.c": says("a much longer program"), "gold.c": says("a")}
    assert projects_in(tmp_path, files) == [["gold.c"], ["main_old.c"]]


@pytest.mark.parametrize(
    ("name", "source"),
    [
        ("a.cpp", '#include <iostream>\nvoid main() { std::cout << "ok"; return; }'),
        ("a.cpp", '#include <iostream.h>\n#include <conio.h>\nmain() { clrscr(); cout << "ok"; }'),
        ("a.cpp", '#include "stdafx.h"\nint _tmain(int n, _TCHAR *a[]) { printf_s("ok"); }'),
        ("a.cpp", '#include <iostream>\nint main() { sqrt(2); strlen(""); std::cout << "ok"; }'),
        (
            "a.cpp",
            '#include <iostream>\nusing namespace std; int size; main() { size = 1; puts("ok"); }',
        ),
        ("a.cpp", '#include <iostream>\nint f() { std::cout << "ok"; } int main() { f(); }'),
        ("a.c", '#include <stdlib.h>\nint random; main() { random = rand(); printf("ok"); }'),
        ("a.c", '#include <stdio.h>\nint main() { bool yes = true; if (yes) printf("ok"); }'),
        ("a.c", '#include <iostream>\nint main() { std::cout << "ok"; }'),
        ("a.c", '#include <string.h>\nmain() { char s[9]; strcpy_s(s, 9, "ok"); printf(s); }'),
    ],
)
def test_what_builds_on_another_compiler_builds_here(submit, name, source):
    game = submit({name: source}).start()
    assert (game.last.lines, game.accident) == (["ok"], None)


def test_habits_that_do_not_travel_get_a_note(tmp_path):
    source = '#include <conio.h>\nvoid main() { int n; scanf_s("%d", &n); system("pause"); }'
    with open_workshop(choose_sandbox()) as workshop:
        handin = workshop.unpack(write_files(tmp_path, {"a.c": source}))
        _, launch = workshop.build(handin, find_projects(handin)[0])
    for habit in ("conio.h", "scanf_s", "void main", 'system("pause")', "without declaring"):
        assert habit in launch.notes[0]


@pytest.mark.parametrize(
    ("source", "line", "needs_person"),
    [
        ("int main() {\n  int a = 1;\n  return b;\n}", 3, False),
        ("int main() {\n  helpr();\n}", 2, False),
        ("\n#include <stdoi.h>\nint main() {}", 2, False),
        ("\n#include <graphics.h>\nint main() {}", 2, True),
        ("#include <windows.h>\nint main() { HWND window; }", 2, True),
    ],
)
def test_a_build_failure_names_the_students_line(submit, source, line, needs_person):
    with pytest.raises(BuildFailure) as caught:
        submit({"jdoe2/main.c": source})
    first = caught.value.diagnostics[0]
    assert (first.file, first.line) == ("jdoe2/main.c", line)
    assert caught.value.needs_person == needs_person
