import os
import signal
import subprocess
import sys

from tests.authoring.courses import write_course
from tests.support import write_files


def test_each_save_is_marked_until_ctrl_c(tmp_path):
    right = "print(2 * int(input()))"
    use = {"check": "compare.numbers", "with": {"inputs": [3, 40]}}
    course = write_course(tmp_path / "course", right, {"doubles": use})
    work = write_files(tmp_path / "class/work", {"a.py": "print(input())"})
    command = [sys.executable, "-m", "grader", "check", "task", work, "--watch", "--format", "json"]
    with subprocess.Popen(
        [*command, "--course", course],
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as watcher:

        def report():
            lines = []
            while not (line := watcher.stdout.readline() or "Watching").startswith("Watching"):
                lines.append(line)
            return "".join(lines)

        try:
            assert '"score": 0' in report()
            write_files(work, {".a.py.new": right})
            os.replace(work / ".a.py.new", work / "a.py")
            assert '"score": 1' in report()
        finally:
            watcher.send_signal(signal.SIGINT)
        assert watcher.wait() == 0
