"""What one upload, and all of them together, may ask of the machine."""

from dataclasses import dataclass

from grader.intake.limits import MB

MOST_FILES = 500


@dataclass(frozen=True)
class Limits:
    upload_bytes: int = 10 * MB
    queue: int = 200  # hand-ins that are waiting
    seconds: int = 120  # to mark one


class Refused(Exception):
    """A request that is not served. The message is for the student."""

    def __init__(self, status: int, message: str, retry_after: int | None = None) -> None:
        super().__init__(message)
        self.status, self.retry_after = status, retry_after
