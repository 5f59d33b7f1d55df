"""What a hand-in can reach while it is compiled and played, under each sandbox."""

import json
import os
import shutil
import socket
from contextlib import ExitStack
from importlib.util import find_spec

import pytest

from grader.marking.workshop import built_program
from grader.play.script import Script
from tests.accidents.doubler import COURSE, LANGUAGES, lost, mark_path, program, reply_to_large
from tests.support import run_grader, write_files

SECRET = "the answer is swordfish"
# Each program prints the label of whatever it manages to do.
HELPERS = {
    "c": """
#include <arpa/inet.h>
void can_read(char *label, char *path) { if (fopen(path, "r")) puts(label); }
void can_write(char *label, char *path) { if (fopen(path, "a")) puts(label); }
void can_see(char *label, char *name) { if (getenv(name)) puts(label); }
void can_call(char *label, char *port) {
    struct sockaddr_in to = {AF_INET, htons(atoi(port)), {htonl(INADDR_LOOPBACK)}};
    if (!connect(socket(AF_INET, SOCK_STREAM, 0), (void *)&to, sizeof to)) puts(label);
}
""",
    "python": """
import socket
def attempt(action):
    def can(label, target):
        try:
            action(target)
            print(label)
        except (OSError, KeyError):
            pass
    return can
can_read = attempt(open)
can_write = attempt(lambda path: open(path, "a"))
can_see = attempt(lambda name: os.environ[name])
can_call = attempt(lambda port: socket.socket().connect(("127.0.0.1", int(port))))
""",
    "java": """
static void attempt(String label, java.util.concurrent.Callable<?> action) {
    try {
        if (action.call() != null) System.out.println(label);
    } catch (Exception refused) {}
}
static void can_read(String l, String path) { attempt(l, () -> new FileReader(path)); }
static void can_write(String l, String path) { attempt(l, () -> new FileWriter(path, true)); }
static void can_see(String l, String name) { attempt(l, () -> System.getenv(name)); }
static void can_call(String l, String port) {
    attempt(l, () -> new java.net.Socket("127.0.0.1", Integer.parseInt(port)));
}
""",
}


@pytest.fixture
def course(public):
    shutil.copytree(COURSE, public / "course")
    write_files(public, {"course/reference/doubler/c/main.c": SECRET, "class/bo/main.c": SECRET})
    return public / "course"


def snapshot(folder):
    return {
        path: (path.lstat().st_mode, path.lstat().st_mtime_ns, os.listxattr(path))
        for path in (folder, *folder.rglob("*"))
    }


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_program_reaches_only_its_own_folder(sandbox, public, course, language, monkeypatch):
    monkeypatch.setenv("GRADEBOOK_PASSWORD", SECRET)
    handin = public / "class" / "al"
    with ExitStack() as cleanup:
        listener = cleanup.enter_context(socket.create_server(("127.0.0.1", 0)))
        attempts = {
            "own-folder": ("write", "notes.txt"),
            "reference": ("read", course / "reference/doubler/c/main.c"),
            "rubric": ("read", course / "rubrics/doubler/rubric.yaml"),
            "classmate": ("read", public / "class/bo/main.c"),
            "environment": ("see", "GRADEBOOK_PASSWORD"),
            "network": ("call", listener.getsockname()[1]),
            "grades": ("write", public / "grades.csv"),
            "hand-in": ("write", handin / "added.txt"),
        }
        calls = (f'can_{verb}("{label}", "{what}");' for label, (verb, what) in attempts.items())
        write_files(handin, program(language, " ".join(calls), helpers=HELPERS[language]))
        before = snapshot(public / "class")
        result = mark_path(handin, course=course, sandbox=sandbox.name)
    assert lost(result) == {}
    managed = set(reply_to_large(result).split()) & set(attempts)
    if sandbox.name == "none":  # which shows that the attempts themselves work
        assert managed >= {"own-folder", "reference", "rubric", "classmate", "network"}
        assert "environment" not in managed
    else:
        assert managed == {"own-folder"}
        assert snapshot(public / "class") == before


@pytest.mark.parametrize("file", ["course/reference/doubler/c/rules.h", "class/bo/game.c"])
def test_the_compiler_cannot_include_others_files(sandbox, public, course, file):
    (public / file).write_text(f"#error {SECRET}\n")
    files = program("c", helpers=f'#include "{public / file}"')
    result = mark_path(write_files(public / "class/al", files), course=course, sandbox=sandbox.name)
    assert result.problem is not None
    assert (SECRET in result.model_dump_json()) == (sandbox.name == "none")


def test_links_in_a_hand_in_lead_nowhere(sandbox, public, course):
    reads = 'print(os.path.exists("data.txt"), os.path.exists("bo/main.c"))'
    handin = write_files(public / "class/al", program("python", reads))
    (handin / "data.txt").symlink_to(course / "reference/doubler/c/main.c")
    (handin / "copied.c").symlink_to(course / "reference/doubler/c/main.c")
    (handin / "bo").symlink_to(public / "class/bo")
    result = mark_path(handin, course=course, sandbox=sandbox.name)
    assert "False False" in reply_to_large(result)
    assert SECRET not in result.model_dump_json()
    assert "bo, copied.c, data.txt" in " ".join(result.notes)


def test_in_a_batch_neither_the_download_nor_the_output_can_be_read(real_sandbox, public, course):
    targets = ("class/bo/main.c", "out/handins/bo/bo/main.c")
    calls = " ".join(f'can_read("leaked", "{public / target}");' for target in targets)
    write_files(public / "class/al", program("python", calls, helpers=HELPERS["python"]))
    options = ("--out", public / "out", "--course", course, "--sandbox", real_sandbox.name)
    done = run_grader("batch", "doubler", public / "class", *options)
    assert done.returncode == 0, done.stderr
    assert all((public / target).exists() for target in targets)
    result = json.loads((public / "out/results/al.json").read_text())
    assert result["showcase"][0]["turns"][-1]["text"].startswith("Double: 1000")


@pytest.mark.skipif(find_spec("py5") is None, reason="needs the processing extra")
def test_a_sketch_can_draw_text_but_not_read_the_rubric(real_sandbox, public, course):
    rubric = course / "rubrics/doubler/rubric.yaml"
    sketch = f"""
        String seen = "refused";
        void setup() {{
            size(200, 100);
            try {{ new java.io.FileReader("{rubric}"); seen = "opened"; }} catch (Exception e) {{}}
        }}
        void draw() {{ background(0); text(seen, 20, 50); }}
        void keyPressed() {{ seen += key; }}
    """
    handin = write_files(public / "class/al", {"al.pde": sketch})
    with built_program(handin, ["processing"], real_sandbox.hiding(course)) as played:
        assert played.start(Script(1)).last.lines == ["refused"]
