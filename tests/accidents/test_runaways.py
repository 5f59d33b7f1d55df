"""Runaway programs under each sandbox. Every one would stop by itself a little past the limit."""

import pytest

from tests.accidents.doubler import LANGUAGES, lost, mark_files, program, reply_to_large, said
from tests.sandbox.machine import eventually, napping

ONE_HUGE_FILE = {
    "c": 'FILE *f = fopen("log", "w"); for (int i = 0; i < 5000000; i++) fputs("0123456789", f);',
    "python": 'with open("log", "wb") as f: f.write(bytes(50_000_000))',
    "java": 'Files.write(Path.of("log"), new byte[50000000]);',
}
BACKGROUND_CHILD = {
    "c": "if (!fork()) {{ setsid(); signal(SIGHUP, SIG_IGN); "
    'execlp("sleep", "sleep", "{}", NULL); }}',
    "python": 'import subprocess; subprocess.Popen(["sleep", "{}"])',
    "java": 'new ProcessBuilder("sleep", "{}").inheritIO().start();',
}
MANY_PROCESSES = """
int made = 0, child;
while (made < 300 && (child = fork()) >= 0) {{
    if (!child) execlp("sleep", "sleep", "{}", NULL);
    made++;
}}
printf("made %d\\n", made);
"""
# The sleep is a real one, which gives the supervisor its look whatever the machine's speed.
MANY_FILES = """
for (int i = 0; i < 12; i++) {{
    char name[20];
    sprintf(name, "log%d", i);
    ftruncate(creat(name, 0600), 30000000);
}}
system("exec sleep {}");
"""


def test_runaway_memory(sandbox, tmp_path):
    hoard = "kept = [bytes(1 << 20) for _ in range(1500)]"
    result = mark_files(tmp_path, program("python", hoard), sandbox=sandbox.name)
    assert lost(result) == {"large": "failed"}
    assert "far more memory" in said(result)


@pytest.mark.parametrize("language", LANGUAGES)
def test_one_huge_file(tmp_path, language):
    result = mark_files(tmp_path, program(language, ONE_HUGE_FILE[language]))
    assert lost(result) == {"large": "failed"}
    assert "large" in said(result)


def test_many_files(sandbox, tmp_path, nap):
    result = mark_files(tmp_path, program("c", MANY_FILES.format(nap)), sandbox=sandbox.name)
    assert lost(result) == {"large": "failed"}
    assert "file far larger" in said(result)


def test_many_processes(real_sandbox, tmp_path, nap):
    files = program("c", MANY_PROCESSES.format(nap))
    result = mark_files(tmp_path, files, sandbox=real_sandbox.name)
    assert lost(result) == {}
    assert 50 < int(reply_to_large(result).split()[1]) < 64
    assert eventually(lambda: not napping(nap))


def test_a_fork_bomb_costs_only_what_it_hides(real_sandbox, tmp_path):
    bomb = 'for (int i = 0; i < 8; i++) fork(); for (n = 0; n < 500000; n++) puts("more");'
    files = program("c", bomb)
    result = mark_files(tmp_path, files, sandbox=real_sandbox.name)
    assert lost(result) == {"large": "failed"}


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_background_child_costs_nothing_and_is_ended(sandbox, tmp_path, nap, language):
    files = program(language, BACKGROUND_CHILD[language].format(nap))
    result = mark_files(tmp_path, files, sandbox=sandbox.name)
    assert lost(result) == {}
    assert result.sandbox == sandbox.name
    assert eventually(lambda: not napping(nap))
