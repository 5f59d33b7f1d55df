"""What any job can and cannot do, under each sandbox."""

import os
import signal
import socket
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

from grader.errors import GraderError
from grader.sandbox import Job, Limits
from tests.sandbox.machine import eventually, napping
from tests.support import ROOT, write_files


def shell(sandbox, scratch, script, *arguments, **options):
    return sandbox.run(Job(("sh", "-c", script, "sh", *map(str, arguments)), scratch, **options))


def run_c(sandbox, scratch, body, **options):
    headers = "stdio stdlib string unistd sys/mman sys/socket sys/un arpa/inet"
    includes = "".join(f"#include <{name}.h>\n" for name in headers.split())
    write_files(scratch, {"main.c": f"{includes}int main(void) {{ {body} }}"})
    built = sandbox.run(Job(("gcc", "main.c", "-o", "main"), scratch, keep_output=True))
    assert built.status == 0, built.output
    return sandbox.run(Job((str(scratch / "main"),), scratch, **options))


def test_it_gives_the_status_and_both_outputs(sandbox, scratch):
    done = shell(sandbox, scratch, "echo out; echo err >&2; exit 3")
    assert (done.status, done.output, done.out_of_time) == (3, "out\nerr\n", False)
    assert shell(sandbox, scratch, "kill -SEGV $$").status == 128 + signal.SIGSEGV


def test_it_never_runs_as_root(sandbox, scratch):
    done = shell(sandbox, scratch, "grep -E '^(Uid|Gid|Groups|CapPrm|CapEff)' /proc/self/status")
    fields = {name: rest for name, *rest in map(str.split, done.output.splitlines())}
    assert "0" not in fields["Uid:"] + fields["Gid:"] + fields["Groups:"]
    assert fields["CapPrm:"] == fields["CapEff:"] == ["0" * 16]


def test_it_gets_only_its_own_environment(sandbox, scratch, monkeypatch):
    monkeypatch.setenv("GRADEBOOK_PASSWORD", "swordfish")
    done = sandbox.run(Job(("env",), scratch, env={"WANTED": "a b=é"}))
    env = dict(line.split("=", 1) for line in done.output.splitlines())
    assert set(env) == {"PATH", "LANG", "TERM", "TZ", "HOME", "TMPDIR", "WANTED"}
    assert (env["WANTED"], env["HOME"]) == ("a b=é", str(scratch))


def test_it_cannot_read_another_process_environment(real_sandbox, scratch, nap):
    with subprocess.Popen(["sleep", nap], env={"PATH": os.defpath, "A": "swordfish"}) as other:
        done = shell(real_sandbox, scratch, 'cat "/proc/$1/environ"', other.pid)
        other.kill()
    assert done.status != 0 and "swordfish" not in done.output


def test_a_missing_program_is_the_graders_error(sandbox, scratch):
    for program in ("no-such-compiler", "/usr/bin/no-such-compiler"):
        with pytest.raises(GraderError, match="no-such-compiler"):
            sandbox.run(Job((program,), scratch))


def test_private_readable_files_are_reachable_and_read_only(real_sandbox, scratch):
    folder = Path(tempfile.mkdtemp(dir=scratch.parent))
    file = write_files(folder, {"deep/data": "found"}) / "deep/data"
    file.chmod(0o600)
    file.parent.chmod(0o700)
    script = 'cat "$1"; echo x >> "$1"; chmod 666 "$1"; truncate -s 0 "$1"; rm -f "$1"'
    assert shell(real_sandbox, scratch, script, file, readable=(folder,)).output.startswith("found")
    assert file.read_text() == "found"
    assert not (file.stat().st_mode | folder.stat().st_mode | scratch.parent.stat().st_mode) & 0o7


def test_it_cannot_read_a_job_that_runs_beside_it(real_sandbox, scratch):
    with tempfile.TemporaryDirectory() as other:
        built = write_files(Path(other), {"built/program": "swordfish"}) / "built"
        running = write_files(Path(other), {"run/notes": "swordfish"}) / "run"
        with real_sandbox.confine(Job(("true",), running, (built,))):
            done = shell(real_sandbox, scratch, 'cat "$1/program" "$2/notes"', built, running)
    assert done.status != 0 and "swordfish" not in done.output


def test_the_deepest_of_hidden_and_readable_decides(real_sandbox, scratch, public):
    if real_sandbox.name == "user":
        pytest.skip("it cannot open a temporary folder inside one that it has shut")
    names = ("lib/os", "lib/packages/rubric", "lib/packages/core/jar", "lib/alone")
    write_files(public, {name: f"<{name}>" for name in names})
    (public / "lib/link").symlink_to("packages/rubric")
    sandbox = real_sandbox.hiding(public / "lib/packages", public / "lib/alone")
    readable = (public / "lib", public / "lib/packages/core")
    script = 'cd "$1"; shift; cat "$@" 2>/dev/null'
    done = shell(sandbox, scratch, script, public, *names, "lib/link", readable=readable)
    assert done.output == "<lib/os><lib/packages/core/jar>"


def test_it_writes_nowhere_else(real_sandbox, scratch, public):
    public.chmod(0o777)
    places = [public, scratch.parent] if real_sandbox.name != "user" else [scratch.parent]
    strays = [Path(folder, public.name + "-stray") for folder in (*places, "/tmp", "/dev/shm")]
    shell(real_sandbox, scratch, 'for file; do echo x > "$file"; done', *strays)
    assert not [stray for stray in strays if stray.exists()]


def test_it_reaches_no_listener(sandbox, scratch, public):
    with (
        socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as udp,
        socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as local,
    ):
        udp.bind(("127.0.0.1", 0))
        local.bind(str(public / "socket"))
        (public / "socket").chmod(0o777)
        body = f"""
            struct sockaddr_in ip = {{AF_INET, htons({udp.getsockname()[1]})}};
            ip.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
            struct sockaddr_un file = {{AF_UNIX, "{public / "socket"}"}};
            int pair[2] = {{-1, -1}};
            socketpair(AF_UNIX, SOCK_DGRAM, 0, pair);
            #define SENDS(from, to) (sendto(from, "x", 1, 0, (void *)&to, sizeof to) > 0)
            return SENDS(socket(AF_INET, SOCK_DGRAM, 0), ip)
                + SENDS(socket(AF_UNIX, SOCK_DGRAM, 0), file) + SENDS(pair[0], file);
        """
        assert run_c(sandbox, scratch, body).status == (3 if sandbox.name == "none" else 0)


def test_output_is_kept_only_when_asked(sandbox, scratch):
    write_files(scratch, {"data/given": "x"})
    shell(sandbox, scratch, "mkdir -p a/b; touch a/b/c data/new; chmod 0 a/b a")
    assert sorted(path.name for path in scratch.rglob("*")) == ["data", "given"]
    shell(sandbox, scratch, "echo made > kept", keep_output=True)
    assert (scratch / "kept").read_text() == "made\n"
    assert (scratch / "kept").stat().st_uid == scratch.stat().st_uid == os.geteuid()


def test_cleaning_up_follows_no_link(sandbox, scratch, public):
    write_files(public, {"grades": "A"})
    (scratch / "data").mkdir()
    shell(sandbox, scratch, 'rmdir data; ln -s "$1" data; ln -s "$1" new', public)
    assert (public / "grades").read_text() == "A"


def test_cpu_time_is_limited(sandbox, scratch):
    script = "timeout --foreground 60 sh -c 'while :; do :; done'; exit 1"
    assert shell(sandbox, scratch, script, limits=Limits(cpu_seconds=1)).out_of_time


def test_a_flood_of_output_is_cut(sandbox, scratch):
    done = shell(sandbox, scratch, "yes | head -c 5000000")
    assert (done.status, len(done.output)) == (0, 200_000)


def test_one_file_is_limited(sandbox, scratch):
    script = "head -c 3000000 /dev/zero > big"
    done = shell(sandbox, scratch, script, limits=Limits(file_mb=1), keep_output=True)
    assert done.status == 128 + signal.SIGXFSZ
    assert (scratch / "big").stat().st_size == 1 << 20


def test_many_empty_files_are_limited(sandbox, scratch, nap):
    done = shell(sandbox, scratch, 'touch $(seq 200); sleep "$1"', nap, limits=Limits(disk_mb=1))
    assert done.status == 128 + signal.SIGXFSZ
    assert not list(scratch.iterdir())


def test_shared_memory_is_limited(sandbox, scratch):
    mapping = "mmap(0, 100 << 20, PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0)"
    body = f"memset({mapping}, 1, 100 << 20); sleep(30);"
    assert run_c(sandbox, scratch, body, limits=Limits(memory_mb=16)).status == 128 + signal.SIGKILL


def test_processes_are_limited(sandbox, scratch, nap):
    script = 'for i in $(seq 100); do sleep "$1" & done; wait'
    done = shell(sandbox, scratch, script, nap, limits=Limits(processes=10))
    assert done.status != 0 and not done.out_of_time
    assert eventually(lambda: not napping(nap))


def test_nothing_outlives_a_job(sandbox, scratch, nap):
    script = """trap "" HUP TERM; (sleep "$1" &); setsid sleep "$1" 2>/dev/null & sleep 0.05"""
    assert shell(sandbox, scratch, script, nap).status == 0
    assert eventually(lambda: not napping(nap))


GRADER = """
import sys
from pathlib import Path
from grader.play.host import Host
from grader.sandbox import Job, choose_sandbox
name, scratch, nap, how = sys.argv[1:]
script = 'trap "" HUP TERM; (sleep "$0" &); setsid sleep "$0" & sleep "$0"'
job = Job(("sh", "-c", script, nap), Path(scratch))
Host(job, choose_sandbox(name)) if how == "played" else choose_sandbox(name).run(job)
"""


@pytest.mark.parametrize("how", ["played", "compiled"])
def test_killing_the_grader_leaves_no_process(sandbox, scratch, nap, how):
    command = [sys.executable, "-c", GRADER, sandbox.name, scratch, nap, how]
    with subprocess.Popen(command, cwd=ROOT) as grader:
        started = eventually(lambda: len(napping(nap)) >= 2)
        grader.kill()
    assert started
    assert eventually(lambda: not napping(nap))
