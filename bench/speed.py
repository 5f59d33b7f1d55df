"""Times whole `grader` commands, sandbox on, beside check50 where its suites are at hand."""

import argparse
import contextlib
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

import psutil

ROOT = Path(__file__).resolve().parent.parent
GRADER = str(Path(sys.executable).with_name("grader"))
Row = tuple[str, str, str]  # the work, what was measured, the target
Argv = Sequence[str | Path]


def seconds(argv: Argv, cwd: Path = ROOT, prepare: Callable[[], None] | None = None) -> float:
    began = time.perf_counter()
    subprocess.run(argv, cwd=cwd, check=True, capture_output=True, preexec_fn=prepare)
    return time.perf_counter() - began


def median_seconds(argv: Argv, runs: int, cwd: Path = ROOT) -> float:
    return statistics.median(seconds(argv, cwd) for _ in range(runs))


def single_submissions(check50: Path | None, baseline: Path | None, work: Path) -> Iterator[Row]:
    def ours(name: str, submission: Path) -> float:
        seconds([GRADER, "check", name, submission])  # builds the shims, as a first use does
        return median_seconds([GRADER, "check", name, submission], runs=7)

    times = {}
    for name, title, language, target in (
        ("guess01", "Guess01", "c", 12),
        ("gray_jack", "Gray Jack", "java", 1.5),
    ):
        submission = ROOT / "reference" / name / language
        compared = ""
        if check50 and baseline:
            copy = shutil.copytree(baseline / name, work / name, copy_function=shutil.copyfile)
            submission = copy / "submission"
        times[name] = ours(name, submission)
        if check50 and baseline:
            argv: Argv = [check50.resolve(), "--dev", copy / "checks", "-o", "json"]
            theirs = median_seconds(argv, runs=3, cwd=submission)
            compared = f"; check50 {theirs:.2f} s; {theirs / times[name]:.1f} times faster"
        yield f"One {title} submission", f"{times[name]:.2f} s{compared}", f"{target} times faster"
    sketch = ours("guessing_game", ROOT / "reference/guessing_game/processing")
    measured = f"{sketch:.2f} s; {sketch / times['gray_jack']:.2f} times Gray Jack"
    yield "One sketch", measured, "at most 2 times"


def functions_against_games(work: Path, size: int) -> Iterator[Row]:
    """By CPU time, which a busy machine changes least. Every hand-in is right, and no two alike."""
    function = "def coins(n):\n    return n // 25 + n % 25 // 10 + n % 25 % 10 // 5 + n % 5\n"
    program = f"{function}\nprint(coins(int(input('Cents: '))))\n"
    inputs = "generate: [{from: 0, to: 100000}]"
    checks = {
        "calls": f"{{check: compare.calls, with: {{function: coins, calls: 50, {inputs}}}}}",
        "games": f"{{check: compare.numbers, with: {{games: 20, {inputs}}}}}",
    }
    files = {f"students/s{number:03}/coins.py": f"{program}# {number}\n" for number in range(size)}
    for name, check in checks.items():
        criterion = f"{{id: coins, title: Coins, points: 1, checks: [{check}]}}"
        files[f"course/rubrics/{name}/rubric.yaml"] = f"title: C\ntotal: 1\ncriteria: [{criterion}]"
        files[f"course/reference/{name}/python/coins.py"] = program
    for name, text in files.items():
        (work / name).parent.mkdir(parents=True, exist_ok=True)
        (work / name).write_text(text)

    def cpu_each(name: str) -> float:
        before = sum(os.times()[2:4])
        where: Argv = ["--course", work / "course", "--out", work / name, "--jobs", "1"]
        seconds([GRADER, "batch", name, work / "students", *where])
        return (sum(os.times()[2:4]) - before) / size

    calls, games = map(cpu_each, checks)
    yield (
        f"A Python function on 50 calls, against 20 games of numbers, in a class of {size}",
        f"{calls * 1000:.0f} ms of CPU against {games * 1000:.0f} ms; {calls / games:.2f} times",
        "at most 1 time",
    )


def make_class(folder: Path, size: int) -> Path:
    """The corpus's Guess01 programs in C, right and wrong, over and over, no two quite alike."""
    programs = [p for p in sorted(ROOT.glob("tests/corpus/guess01/*")) if any(p.glob("**/*.c"))]
    for number in range(size):
        handin = shutil.copytree(programs[number % len(programs)], folder / f"student{number:04}")
        for source in handin.rglob("*.c"):
            source.write_bytes(source.read_bytes() + f"\n// {number}\n".encode())
    return folder


def batch(students: Path, out: Path, jobs: int) -> Argv:
    return [GRADER, "batch", "guess01", students, "--out", out, "--jobs", str(jobs)]


def cores_and_rerun(work: Path, size: int) -> Iterator[Row]:
    students = make_class(work / "class", size)
    cores = sorted(os.sched_getaffinity(0))

    def on_cores(count: int) -> float:
        argv = batch(students, work / f"cores{count}", count)
        return seconds(argv, prepare=lambda: os.sched_setaffinity(0, cores[:count]))

    one, two = on_cores(1), on_cores(2)
    measured = f"{two:.1f} s against {one:.1f} s; {one / two:.2f} times the speed"
    yield f"A class of {size} on two cores, against one", measured, "1.7 times"
    again = on_cores(2)
    yield "A re-run with nothing changed", f"{again:.2f} s; {again / two:.1%}", "under 5%"


def seconds_and_megabytes(argv: Argv) -> tuple[float, float]:
    """The memory is the peak sum over the grader's own processes, without students' programs."""
    began, peak = time.perf_counter(), 0
    with psutil.Popen(
        list(map(str, argv)), stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
    ) as run:
        while run.poll() is None:
            resident = 0
            with contextlib.suppress(psutil.Error):
                for process in (run, *run.children(recursive=True)):
                    with contextlib.suppress(psutil.Error):
                        if process.cmdline()[:1] == run.cmdline()[:1]:
                            resident += process.memory_info().rss
            peak = max(peak, resident)
            time.sleep(0.5)
    if run.returncode:
        raise subprocess.CalledProcessError(run.returncode, argv)
    return time.perf_counter() - began, peak / 1e6


def large_class(work: Path, size: int) -> Iterator[Row]:
    """Shared cores drift in speed, so the small class is timed on both sides of the large one."""
    (before, _), (large, megabytes), (after, _) = (
        seconds_and_megabytes(
            batch(make_class(work / f"of{run}", n), work / f"out{run}", os.cpu_count() or 1)
        )
        for run, n in enumerate((size // 10, size, size // 10))
    )
    times = large / statistics.mean((before, after))
    yield (
        f"{size:,} Guess01 hand-ins against {size // 10:,}",
        f"{large:.0f} s against {before:.0f} s and {after:.0f} s; {times:.1f} times; "
        f"{megabytes:.0f} MB",
        "at most 11 times; under 500 MB",
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check50", type=Path, help="the check50 command")
    parser.add_argument("--baseline", type=Path, help="holds ASSIGNMENT/checks and /submission")
    parser.add_argument("--class-size", type=int, default=100, help="0 skips those rows")
    parser.add_argument("--large-class", type=int, default=3000, help="0 skips that row")
    options = parser.parse_args()
    print("| Work | Measured | Target |\n|---|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        work = Path(folder)
        for rows in (
            single_submissions(options.check50, options.baseline, work),
            cores_and_rerun(work, options.class_size) if options.class_size else (),
            functions_against_games(work / "functions", options.class_size)
            if options.class_size
            else (),
            large_class(work, options.large_class) if options.large_class else (),
        ):
            for row in rows:
                print(f"| {' | '.join(row)} |", flush=True)


if __name__ == "__main__":
    main()
