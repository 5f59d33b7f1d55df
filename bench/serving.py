"""The night before a deadline: `grader serve` over loopback, beside `grader batch`."""

import argparse
import json
import subprocess
import tempfile
import time
import urllib.request
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from pathlib import Path

import psutil
from werkzeug.datastructures import FileStorage
from werkzeug.test import encode_multipart

from bench.speed import GRADER, ROOT, seconds

_CODE = "bench"
_ENDLESS = "int main(void) { for (;;); }"
_OPENER = urllib.request.build_opener(urllib.request.ProxyHandler({}))


def _programs(count: int, endless: int) -> list[str]:
    (source,) = (ROOT / "reference/guess01/c").glob("*.c")
    right = source.read_text(encoding="utf-8")
    every = count // endless if endless else 0
    return [f"{_ENDLESS if every and n % every == 0 else right}\n// {n}\n" for n in range(count)]


def _check(address: str, program: str) -> None:
    boundary, body = encode_multipart({"handin": FileStorage(BytesIO(program.encode()), "a.c")})
    kind = f'multipart/form-data; boundary="{boundary}"'
    headers = {"Authorization": f"Bearer {_CODE}", "Content-Type": kind}
    with _OPENER.open(
        urllib.request.Request(f"{address}api/check/guess01", body, headers)
    ) as reply:
        statuses = {criterion["status"] for criterion in json.load(reply)["criteria"]}
    if "error" in statuses or ("failed" in statuses) != program.startswith(_ENDLESS):
        raise SystemExit(f"An upload was marked {sorted(statuses)}.")


def _rush(address: str, programs: list[str]) -> tuple[float, float]:
    """How long 100 at a time take, and the longest wait for the page meanwhile."""
    began, slowest = time.perf_counter(), 0.0
    with ThreadPoolExecutor(100) as students:
        answers = [students.submit(_check, address, program) for program in programs]
        while not all(answer.done() for answer in answers):
            asked = time.perf_counter()
            _OPENER.open(address).close()
            slowest = max(slowest, time.perf_counter() - asked)
            time.sleep(0.1)
        for answer in answers:
            answer.result()
    return time.perf_counter() - began, slowest


def _megabytes(server: psutil.Process) -> int:
    return int(sum(process.memory_info().rss for process in (server, *server.children())) / 1e6)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--uploads", type=int, default=1000, help="for the row on memory")
    uploads, programs = parser.parse_args().uploads, _programs(100, endless=5)
    with tempfile.TemporaryDirectory() as work:
        Path(work, "class").mkdir()
        for number, program in enumerate(programs):
            Path(work, "class", f"student{number}.c").write_text(program, encoding="utf-8")
        batch = seconds(
            [GRADER, "batch", "guess01", Path(work, "class"), "--out", Path(work, "out")]
        )
    command = [GRADER, "serve", "--open", "guess01", "--port", "0", "--code", _CODE]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout is not None
            address = server.stdout.readline().strip()
            served, slowest = _rush(address, programs)
            print(
                f"| 100 uploads at once, 5 endless | {served:.1f} s against batch's {batch:.1f} s: "
                f"{batch / served:.0%}; the page within {slowest:.2f} s | at least 80% |",
                flush=True,
            )
            sizes = [_megabytes(psutil.Process(server.pid))]
            for _ in range(1, uploads // 100):
                _rush(address, _programs(100, endless=0))
                sizes.append(_megabytes(psutil.Process(server.pid)))
            print(f"| Memory after each 100 uploads | {', '.join(map(str, sizes))} MB | flat |")
        finally:
            server.terminate()


if __name__ == "__main__":
    main()
