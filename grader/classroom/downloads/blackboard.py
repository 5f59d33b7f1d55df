"""Blackboard: `<title>_<user>_attempt_<stamp>_<file>`, with a receipt for each attempt."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime
from itertools import pairwise

from grader.classroom.downloads.attempts import Attempt, Download
from grader.classroom.downloads.listing import Branch, Item
from grader.classroom.people.names import identifier, shared_start
from grader.classroom.store.records import Student, Upload
from grader.intake import decode_text

# The word "attempt" and the receipt's labels are translated, so none of them is relied on.
_NAME = re.compile(
    r"(?P<owner>.+?_.+?)_(?P<word>[^\W\d_]+)_(?P<stamp>\d{4}(?:-\d\d){5})"
    r"(?:\.txt|_(?P<file>.+))",
    re.DOTALL,
)
_WHO = re.compile(r"[^:]+:\s*(?P<name>.*?)(?:\s*\((?P<user>[^()]+)\))?\s*")
_INDENTED_VALUE = re.compile(r"[\t ]+[^:]+: ?(.+?)\s*")
_WRITTEN = re.compile(
    r"^(Submission Field|Comments):\n(.*?)\n*(?=^(?:Comments|Files):$)", re.DOTALL | re.MULTILINE
)
_LONGEST_RECEIPT = 200_000
_LONGEST_REMARK = 1000


@dataclass
class _Stored:
    """An attempt as Blackboard stores it."""

    owner: str  # the title and the user, run together
    time: datetime
    prefix: str
    receipt: str = ""
    files: dict[str, Item] = field(default_factory=dict)  # by stored name, but named without it

    @property
    def who(self) -> tuple[str, str]:
        """The name, and the user or group if the receipt agrees with the file's name."""
        found = _WHO.fullmatch(self.receipt.partition("\n")[0][:500])
        if not found:
            return "", ""
        user = found["user"] or found["name"]
        return found["name"], user if self.owner.endswith(f"_{user}") else ""


def read(top: Sequence[Branch]) -> Download:
    stored: dict[tuple[str, datetime], _Stored] = {}
    strays: dict[str, Branch] = {}
    words = set()
    for branch in top:
        found = _NAME.fullmatch(branch.name)
        if not (found and (time := _time(found["stamp"]))) or not (branch.file or found["file"]):
            strays[branch.name] = branch
            continue
        prefix = branch.name[: found.end("stamp")]
        attempt = stored.setdefault((found["owner"], time), _Stored(found["owner"], time, prefix))
        words.add(found["word"])
        if branch.file is None:  # an archive that the instructor has already unpacked
            attempt.files |= {
                f"{branch.name}/{item.path}": item.named(found["file"], *item.parts)
                for item in branch.items
            }
        elif found["file"]:
            attempt.files[branch.name] = branch.file.named(found["file"])
        else:
            attempt.receipt = decode_text(branch.file.head(_LONGEST_RECEIPT))
    title = _title(list(stored.values()))
    attempts = [_attempt(one, title, strays) for one in stored.values()]
    download = Download("blackboard", attempts, list(strays.values()), title=title)
    # In `lab_3_ames_<stamp>_main.py`, the word is a student's name.
    download.is_mistaken = "attempt" not in words and not any(s.receipt for s in stored.values())
    return download


def _time(stamp: str) -> datetime | None:
    try:
        return datetime.strptime(stamp, "%Y-%m-%d-%H-%M-%S")
    except ValueError:
        return None


def _title(stored: Sequence[_Stored]) -> str:
    """Titles and user names may both hold `_`, so a receipt has to say where they meet."""
    for attempt in stored:
        if user := attempt.who[1]:
            return attempt.owner.removesuffix(f"_{user}")
    return shared_start([attempt.owner for attempt in stored], "_").removesuffix("_")


def _attempt(stored: _Stored, title: str, strays: dict[str, Branch]) -> Attempt:
    name, user = stored.who
    user = user or stored.owner.removeprefix(f"{title}_")
    student = Student(id=identifier(user), name=name, keys={"login": user})
    attempt = Attempt((student,), time=stored.time)
    attempt.uploads = [Upload(name=stored.prefix, time=stored.time)]
    files, missing = dict(stored.files), []
    for original, kept_as in _listed_files(stored.receipt):
        if kept_as in files:
            attempt.items.append(files.pop(kept_as).named(original))
        elif kept_as in strays and (file := strays[kept_as].file):
            attempt.items.append(file.named(original))
            del strays[kept_as]
        else:
            missing.append(original)
    if len(missing) == len(files) == 1:  # its stored name was mangled on the way into the zip
        attempt.items.append(files.popitem()[1].named(missing.pop()))
    if len(missing) > len(files):
        attempt.obstacle = f"Blackboard's receipt lists {missing[0]}, which the download lacks."
    attempt.items += files.values()
    for label, text in _WRITTEN.findall(stored.receipt):
        if text.strip() and not re.match(r"There (is|are) no student", text):
            attempt.notes.append(f"{label}: {text[:_LONGEST_REMARK]}")
    return attempt


def _listed_files(receipt: str) -> list[tuple[str, str]]:
    """The original and stored names, which are the pairs of indented lines that end a receipt."""
    values: list[str | None] = []
    for line in reversed(receipt.splitlines()):
        found = _INDENTED_VALUE.fullmatch(line[:1000])
        if line.strip() and not found:
            break
        values.insert(0, found[1] if found else None)
    pairs = list(pairwise(filter(None, values)))[::2]
    return [(re.split(r"[/\\]", original)[-1], kept_as) for original, kept_as in pairs]
