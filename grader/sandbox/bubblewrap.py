"""Namespaces, through bubblewrap."""

import shutil
from pathlib import Path

from grader.sandbox.base import Command, Job, Sandbox


class Bubblewrap(Sandbox):
    name = "bubblewrap"

    def command(self, job: Job) -> Command:
        argv = [shutil.which("bwrap") or "bwrap", "--unshare-all", "--die-with-parent"]
        argv += ["--proc", "/proc", "--dev", "/dev"]
        for path in (*map(Path, ("/usr", "/bin", "/lib", "/lib64", "/etc")), *job.readable):
            argv += ["--ro-bind-try", str(path), str(path)]
        scratch = str(job.scratch)
        argv += ["--bind", scratch, scratch, "--chdir", scratch, "--remount-ro", "/", "--"]
        env = {"PATH": "/usr/local/bin:/usr/bin:/bin", "LANG": "C.UTF-8", "TERM": "xterm"}
        env |= {"HOME": scratch, "TMPDIR": scratch, **job.env}
        return Command((*argv, *job.argv), env, job.scratch)
