"""The machine running short is `error`. Each test has a small disk or a ulimit of its own."""

import errno
import json
import os
import shutil
import subprocess
import sys
import zipfile
from contextlib import closing

import pytest

from grader.cache import built_once
from grader.classroom.workers.process import Setup, Worker
from grader.errors import MachineFault
from grader.sandbox import Finished, shortages
from tests.accidents.doubler import COURSE, lost, mark_files, mark_path, program, said
from tests.sandbox.machine import needs_root, with_mounts
from tests.support import mark, write_files

# Marks with less and less of the disk taken, so that it runs out at each step in turn.
AS_ROOM_GROWS = """
import json, os, sys
from pathlib import Path
from tests.support import mark
course, handin, step = Path(sys.argv[1]), Path(sys.argv[2]), int(sys.argv[3])
fill, disk = Path(os.environ["TMPDIR"], "fill"), os.statvfs(os.environ["TMPDIR"])
mark("doubler", handin, course=course)
for free in range(0, disk.f_blocks * disk.f_frsize, step):
    fill.write_bytes(bytes(disk.f_blocks * disk.f_frsize - free))
    result = mark("doubler", handin, course=course)
    print(json.dumps([[c.status, c.message] for c in result.criteria]))
    if result.exit_code != 2:
        break
"""
# Python's file is gone by the time it crashes, and C goes on with a wrong answer.
SAVES_AND_LOADS = {
    "python": "import tempfile\nwith tempfile.TemporaryFile() as f: f.write(bytes(60_000))",
    "c": 'FILE *f = fopen("log", "w"); for (int i = 0; i < 6000; i++) fputs("0123456789", f);'
    "if (fclose(f)) n = 0;",
    "java": 'Files.write(Path.of("log"), new byte[6000]);',
}
HOARD = "kept = bytearray({} << 20)"


def on_a_small_disk(public, size):
    (public / "disk").mkdir()
    mount = with_mounts("--perms", "1777", "--size", size, "--tmpfs", public / "disk")
    return [*mount, "env", f"TMPDIR={public / 'disk'}", sys.executable]


def checked(start, handin):
    command = [*start, "-m", "grader", "check", "doubler", handin, "--course", COURSE]
    done = subprocess.run([*command, "--format", "json"], capture_output=True, text=True)
    assert done.stdout, done.stderr
    return {criterion["id"]: criterion for criterion in json.loads(done.stdout)["criteria"]}


@needs_root
@pytest.mark.slow
@pytest.mark.parametrize(("language", "step"), [("python", 8192), ("c", 8192), ("java", 4096)])
def test_wherever_the_disk_runs_out_no_mark_is_lost(public, language, step):
    handin = public / "handin.zip"
    files = program(language, SAVES_AND_LOADS[language])
    with zipfile.ZipFile(handin, "w") as archive:
        archive.writestr(*files.popitem())
    command = [*on_a_small_disk(public, 400_000 // 4096 * 4096), "-c", AS_ROOM_GROWS]
    output = subprocess.check_output([*command, COURSE, handin, str(step)], text=True)
    *short, roomy = map(json.loads, output.splitlines())
    assert len(short) > 3
    assert {status for marks in short for status, _ in marks} == {"error", "passed"}
    errors = [message for marks in short for status, message in marks if status == "error"]
    assert [message for message in errors if "The machine that marks" not in message] == []
    assert {status for status, _ in roomy} == {"passed"}


@needs_root
@pytest.mark.slow
def test_a_batch_tries_again_once_there_is_room(public):
    write_files(public, {"class/ann.c": program("c")["main.c"], "class/bob.c": "int main( {"})
    batch = f'"$0" -m grader batch doubler class --out out --jobs 1 --course "{COURSE}"'
    script = f"head -c 284K /dev/zero > disk/fill; {batch}; cp -r out full; rm disk/fill; {batch}"
    *start, python = on_a_small_disk(public, 300 * 1024)
    subprocess.run([*start, "sh", "-c", script, python], cwd=public, check=True)

    def small(folder, student):
        result = json.loads((public / folder / f"results/{student}.json").read_text())
        return result["criteria"][0]["status"]

    assert small("full", "ann") == "error"
    assert [small("out", "ann"), small("out", "bob")] == ["passed", "failed"]


@needs_root
@pytest.mark.slow
def test_a_program_that_fills_the_disk_past_its_own_limit_fails(public):
    fills = "for i in range(99): open(f'log{i}', 'wb').write(bytes(10_000_000))"
    handin = write_files(public / "handin", program("python", fills))
    marks = checked(on_a_small_disk(public, 150 << 20), handin)
    assert (marks["large"]["status"], marks["small"]["status"]) == ("failed", "passed")


@pytest.mark.parametrize(
    ("ulimit", "language", "statement"),
    [
        ("--data=250000000", "python", HOARD.format(300)),
        ("--as=450000000", "c", "memset(malloc(460 << 20), n, 9999);"),
        ("--as=900000000", "java", ""),
        ("--fsize=1000000", "python", "open('log', 'wb').write(bytes(2_000_000))"),
    ],
    ids=["python's memory", "c's memory", "no room for the JVM", "file size"],
)
def test_a_machine_that_gives_less_than_the_limits_is_at_fault(
    tmp_path, ulimit, language, statement
):
    handin = write_files(tmp_path / "handin", program(language, statement))
    assert lost(mark_path(handin)) == {}
    large = checked(["prlimit", ulimit, sys.executable], handin)["large"]
    assert large["status"] == "error" and "The machine that marks" in large["message"]


@pytest.mark.parametrize(("kernel_killed", "status"), [(True, "error"), (False, "failed")])
def test_a_kill_is_the_machines_if_the_kernel_counted_one(
    tmp_path, monkeypatch, kernel_killed, status
):
    counts = iter(range(99) if kernel_killed else [0] * 99)
    monkeypatch.setattr(shortages, "_kills_for_memory", lambda: next(counts))
    result = mark_files(tmp_path, program("python", "os.kill(os.getpid(), 9)"))
    assert lost(result) == {"large": status}


@pytest.mark.parametrize(
    "files",
    [
        program("python", "raise OSError(28, 'No space left on device')"),
        program("python", HOARD.format(600)),
        program("c", 'puts("No space left on device") oops'),
    ],
    ids=["says so", "past its memory", "quoted by the compiler"],
)
def test_words_alone_do_not_blame_the_machine(tmp_path, files):
    assert set(lost(mark_files(tmp_path, files)).values()) == {"failed"}


@pytest.mark.parametrize(
    ("status", "output"),
    [
        (1, "gcc: fatal error: Killed signal terminated program cc1"),
        (1, "gcc: fatal error: cannot execute 'as': vfork: Resource temporarily unavailable"),
        (1, "source/Main.java:5: error: error while writing Main: Disk quota exceeded"),
        (137, ""),
    ],
)
def test_what_no_source_does_to_a_compiler(status, output):
    with pytest.raises(MachineFault):
        shortages.require_fair_compile(Finished(status, output), ["int main() {}"])


def test_an_archive_on_a_failing_disk_is_not_called_damaged(tmp_path, monkeypatch):
    with zipfile.ZipFile(tmp_path / "a.zip", "w") as archive:
        archive.writestr(*program("python").popitem())

    def fail(*_):
        raise OSError(errno.EIO, os.strerror(errno.EIO))

    monkeypatch.setattr(zipfile.ZipExtFile, "read", fail)
    result = mark("doubler", tmp_path / "a.zip", course=COURSE)
    assert set(lost(result).values()) == {"error"} and "input/output error" in said(result)


def test_a_leftover_does_not_stand_in_for_a_program_that_could_not_be_built(tmp_path, monkeypatch):
    which = shutil.which
    monkeypatch.setattr(shutil, "which", lambda n, **how: None if n == "gcc" else which(n, **how))
    files = {**program("c"), "notes.py": "print('no doubling here')" + " " * 999}
    assert set(lost(mark_files(tmp_path, files)).values()) == {"error"}


def test_what_was_built_on_a_full_disk_is_not_kept(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    monkeypatch.setattr("grader.cache.is_full", lambda folder: True)
    with pytest.raises(MachineFault):
        built_once("shim", [], lambda folder: (folder / "cut short").touch())
    assert list((tmp_path / "grader").iterdir()) == []


def test_a_worker_with_nowhere_to_work_fails_only_that_try(tmp_path, monkeypatch):
    handin = write_files(tmp_path / "handin", program("python"))
    with closing(Worker(Setup(str(COURSE), "doubler", 1, None))) as worker:
        with monkeypatch.context() as full:
            full.setattr("tempfile.tempdir", None)
            full.setattr("tempfile._candidate_tempdir_list", list)
            assert "The machine that marks" in worker.mark(handin).failure
        assert json.loads(worker.mark(handin).result)["score"] == 5
