"""Namespaces, through bubblewrap: a job sees only its own files, processes and network."""

import os
import re
import shutil
import sys
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path

from grader.sandbox import seccomp
from grader.sandbox.base import SYSTEM_PATH, Sandbox
from grader.sandbox.job import Job
from grader.sandbox.launcher.plan import FILTER_DESCRIPTOR, Plan
from grader.sandbox.mirror import is_public, mirror
from grader.sandbox.view import is_inside, system_paths

_NAMESPACES = "--unshare-pid --unshare-net --unshare-ipc --unshare-uts --unshare-cgroup-try"


class Bubblewrap(Sandbox):
    name = "bubblewrap"

    def _missing(self) -> str | None:
        if sys.platform != "linux":
            return "It needs Linux."
        if not shutil.which("bwrap"):
            return "bwrap is not installed. Install it with: sudo apt-get install bubblewrap"
        for tool in ("prlimit", "setpriv"):
            if not shutil.which(tool, path=SYSTEM_PATH):
                return f"{tool} is not installed. Install it with: sudo apt-get install util-linux"
        return None

    def _within_reach(self, job: Job, hidden: list[Path]) -> Job:
        return mirror(job, [path for path in job.readable if not is_public(path)], hidden)

    def _restrict(
        self, job: Job, plan: Plan, hidden: list[Path], cleanup: ExitStack
    ) -> tuple[str, ...]:
        argv = [shutil.which("bwrap") or "bwrap", *_NAMESPACES.split(), "--die-with-parent"]
        argv += ["--hostname", "sandbox", *_mounts(job, hidden), "--chdir", str(job.scratch)]
        plan.passed_filter = seccomp.compile_filter(seccomp.STAY_APART)
        if plan.passed_filter:
            argv += ["--seccomp", str(FILTER_DESCRIPTOR)]
        if plan.user:
            # Root makes the mounts, since it can reach what the lent account cannot.
            argv += ["--cap-drop", "ALL", "--cap-add", "CAP_SETUID", "--cap-add", "CAP_SETGID"]
            argv += ["--cap-add", "CAP_DAC_READ_SEARCH", "--", "setpriv", "--inh-caps=-all"]
            groups = ",".join(map(str, (plan.user, *plan.groups)))
            argv += [f"--reuid={plan.user}", f"--regid={plan.user}", f"--groups={groups}"]
        else:
            argv += ["--unshare-user"]
        argv += ["--"]
        if plan.user or _counts_processes_by_namespace():
            argv += ["prlimit", f"--nproc={job.limits.processes}", "--"]
        # The job's variables, such as LD_PRELOAD, must not reach anything that confines it.
        argv += ["env", "-i", *(f"{name}={value}" for name, value in job.env.items())]
        plan.env, plan.user, plan.groups = {"PATH": SYSTEM_PATH}, 0, ()
        # env would take a program whose path holds "=" for one more variable.
        return (*argv, *(("nice", "-n0") if "=" in job.argv[0] else ()), *job.argv)


def _counts_processes_by_namespace() -> bool:
    """Older kernels would count every process of the user's against the job."""
    return tuple(map(int, re.findall(r"\d+", os.uname().release)[:2])) >= (5, 14)


def _mounts(job: Job, hidden: list[Path]) -> Iterator[str]:
    yield from ("--proc", "/proc", "--dev", "/dev")
    links = [path for path in system_paths() if path.is_symlink() and path.parent == Path("/")]
    for link in links:
        yield from ("--symlink", os.readlink(link), str(link))
    shown = [path for path in (*system_paths(), *job.readable) if path not in links]
    sources = {place: path.resolve() for path in shown for place in _places(path, links)}
    covers = {
        place / secret.relative_to(source)
        for place, source in sources.items()
        for secret in hidden
        if is_inside(secret.parent, [source])
    } - set(sources)
    # Parents come before what is in them, so the deepest decision about a path stands.
    visible: dict[Path, bool] = {}
    sealed = [Path("/dev"), Path("/")]
    for place in sorted({*sources, *covers, job.scratch}):
        is_visible = next((visible[p] for p in place.parents if p in visible), False)
        if place in covers:
            if is_visible and place.is_dir():
                yield from ("--tmpfs", str(place))
                sealed.append(place)
            elif is_visible:
                yield from ("--ro-bind", os.devnull, str(place))
        elif place == job.scratch or not is_visible:
            if not is_visible:  # bwrap's own parent folders would be closed to a lent account
                yield from ("--dir", str(place.parent))
            how = "--bind" if place == job.scratch else "--ro-bind"
            yield from (how, str(sources.get(place, place)), str(place))
        visible[place] = place not in covers
    for place in sealed:
        yield from ("--remount-ro", str(place))


def _places(path: Path, links: list[Path]) -> set[Path]:
    """Where it must appear: under the name that it was given, and under its real one."""
    return {path.resolve()} if is_inside(path, links) else {path.resolve(), path}
