"""Measures what a job's processes use between them."""

import os

_PAGE = os.sysconf("SC_PAGE_SIZE")
_SMALLEST_FILE = 16_384  # so that a flood of empty files counts too


def _read(path: str) -> list[bytes]:
    try:
        with open(path, "rb", buffering=0) as file:
            return file.read().split()
    except OSError:
        return []


def descendants() -> dict[int, int]:
    """Every process below this one, with its number of threads. Empty without Linux's /proc."""
    found: dict[int, int] = {}
    waiting = [os.getpid()]
    while waiting:
        process = waiting.pop()
        try:
            threads = os.listdir(f"/proc/{process}/task")
        except OSError:
            continue
        found[process] = len(threads)
        for thread in threads:
            children = map(int, _read(f"/proc/{process}/task/{thread}/children"))
            waiting += [child for child in children if child not in found]
    found.pop(os.getpid(), None)
    return found


def memory(process: int) -> int:
    pages = _read(f"/proc/{process}/statm")
    return int(pages[1]) * _PAGE if pages else 0


def disk(folder: str, enough: int) -> int:
    """The bytes below the folder, counted no further than `enough`."""
    total, waiting = 0, [folder]
    while waiting and total <= enough:
        try:
            with os.scandir(waiting.pop()) as entries:
                for entry in entries:
                    total += max(_SMALLEST_FILE, entry.stat(follow_symlinks=False).st_size)
                    if entry.is_dir(follow_symlinks=False):
                        waiting.append(entry.path)
                    if total > enough:
                        break
        except FileNotFoundError:
            continue
        except OSError:  # closed to us, or nested too deep to name: it could hold anything
            return enough + 1
    return total
