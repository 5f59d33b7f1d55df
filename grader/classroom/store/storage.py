"""Files that are whole or absent, however the grader is stopped."""

import contextlib
import fcntl
import json
import os
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import TypeVar

from pydantic import BaseModel, ValidationError

from grader.classroom.store.records import FORMAT
from grader.errors import GraderError

Stored = TypeVar("Stored", bound=BaseModel)
DRAFT_PREFIX = ".draft-"


def write_whole(path: Path, content: str | bytes, *, durable: bool = False) -> None:
    """`durable` also survives a power cut: it is for what cannot be worked out again."""
    data = content.encode(errors="replace") if isinstance(content, str) else content
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        descriptor, draft = tempfile.mkstemp(prefix=DRAFT_PREFIX, dir=path.parent)
        try:
            with open(descriptor, "wb") as file:
                file.write(data)
                file.flush()
                os.fchmod(descriptor, path.parent.stat().st_mode & 0o666)
                if durable:
                    os.fsync(descriptor)
            os.replace(draft, path)
        except BaseException:
            with contextlib.suppress(OSError):
                os.unlink(draft)
            raise
    except OSError as error:
        raise GraderError(f"{path} cannot be written: {error.strerror}.") from error


def read_record(path: Path, kind: type[Stored]) -> Stored | None:
    """None if there is no such file."""
    try:
        data = json.loads(path.read_bytes())
        if isinstance(data, dict) and data.get("format", FORMAT) != FORMAT:
            raise GraderError(
                f"{path} is in format {data['format']}, and this grader reads format {FORMAT}. "
                "Upgrade the grader."
            )
        return kind.model_validate(data)
    except (FileNotFoundError, NotADirectoryError):
        return None
    except OSError as error:
        raise GraderError(f"{path} cannot be read: {error.strerror}.") from error
    except ValidationError as error:
        first = error.errors()[0]
        raise Damaged(path, f"{'.'.join(map(str, first['loc']))}: {first['msg']}") from error
    except ValueError as error:
        raise Damaged(path, str(error)) from error


class Damaged(GraderError):
    def __init__(self, path: Path, cause: str) -> None:
        super().__init__(f"{path} is damaged ({cause}). Repair it, or restore it from a backup.")


@contextlib.contextmanager
def locked(path: Path, refusal: str | None = None) -> Iterator[None]:
    """Waits for the lock; or, given a `refusal`, raises that at once if another holds it."""
    try:
        descriptor = os.open(path, os.O_RDWR | os.O_CREAT, 0o666)
    except OSError as error:
        raise GraderError(f"{path.parent} cannot be written: {error.strerror}.") from error
    try:
        try:
            fcntl.flock(descriptor, fcntl.LOCK_EX | (fcntl.LOCK_NB if refusal else 0))
        except BlockingIOError as error:
            raise GraderError(refusal) from error
        yield
    finally:
        os.close(descriptor)
