"""How much the grader is prepared to unpack."""

from dataclasses import dataclass

from grader.errors import HandInError

MB = 1_000_000
LARGEST_SOURCE = 1 * MB
MOST_SOURCE_BYTES = 10 * MB
MOST_SOURCE_FILES = 1_000
LARGEST_OTHER_FILE = 20 * MB  # a larger one, such as a video, is left out of a hand-in
MOST_ARCHIVES = 50
DEEPEST_ARCHIVE = 4  # archives inside archives
DEEPEST_FOLDER = 40


@dataclass(frozen=True)
class ArchiveLimits:
    archive_bytes: int  # of one archive as it is stored, and of a tar once decompressed
    entries: int  # files and folders, including those that are left out
    unpacked_bytes: int  # written to disk


HANDIN_LIMITS = ArchiveLimits(archive_bytes=500 * MB, entries=20_000, unpacked_bytes=250 * MB)
CLASS_LIMITS = ArchiveLimits(archive_bytes=20_000 * MB, entries=500_000, unpacked_bytes=20_000 * MB)


class PastLimit(HandInError):
    def __init__(self, what: str) -> None:
        super().__init__(f"{what}. Leave out everything but the program's own files.")


def megabytes(size: int) -> str:
    return f"{size / MB:,g} MB"


class Budget:
    """What is left of the limits. Nested archives share one, so that they cannot multiply it."""

    def __init__(self, name: str, limits: ArchiveLimits) -> None:
        self.limits = limits
        self._name = name
        self._archives = 0
        self._entries = 0
        self._written = 0
        self._scanned = 0

    def count_archive(self) -> None:
        self._archives += 1
        if self._archives > MOST_ARCHIVES:
            raise PastLimit(f"{self._name} holds more than the limit of {MOST_ARCHIVES} archives")

    def count_entry(self) -> None:
        self._entries += 1
        if self._entries > self.limits.entries:
            raise self.too_many_entries()

    def count_written(self, size: int) -> None:
        self._written += size
        if self._written > self.limits.unpacked_bytes:
            raise self._too_large(self.limits.unpacked_bytes)

    def count_scanned(self, size: int) -> None:
        """Passing over a file in a compressed tar takes as long as reading it."""
        self._scanned += size
        if self._scanned > self.limits.archive_bytes:
            raise self._too_large(self.limits.archive_bytes)

    def too_many_entries(self) -> PastLimit:
        return PastLimit(f"{self._name} holds more than the limit of {self.limits.entries:,} files")

    def _too_large(self, limit: int) -> PastLimit:
        return PastLimit(f"{self._name} unpacks to more than the limit of {megabytes(limit)}")
