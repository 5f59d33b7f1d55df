"""What a marker has typed and not saved. The server keeps it, since a browser's own storage
goes with the port, which changes."""

import contextlib
import threading

from grader.classroom.store.folder import ClassFolder
from grader.classroom.store.storage import Damaged, digest_of, read_record, write_whole
from grader.marking.result import Record

_writing = threading.Lock()


class Draft(Record):
    student: str
    criterion: str
    points: str
    comment: str
    applied: tuple[str, ...] = ()  # the ids of saved comments
    start: str = ""  # the points before their deductions
    typed_at: int  # by the browser's clock: requests may arrive out of order
    is_spent: bool = False


class _Stored(Record):
    drafts: tuple[Draft, ...] = ()


class Drafts:
    def __init__(self, folder: ClassFolder, marker: str) -> None:
        self._path = folder.internal / "drafts" / f"{digest_of(marker)[:16]}.json"

    def _all(self) -> dict[tuple[str, str], Draft]:
        with contextlib.suppress(Damaged):
            stored = read_record(self._path, _Stored) or _Stored()
            return {(draft.student, draft.criterion): draft for draft in stored.drafts}
        return {}

    def unsaved(self) -> dict[tuple[str, str], Draft]:
        return {key: draft for key, draft in self._all().items() if not draft.is_spent}

    def keep(self, draft: Draft) -> None:
        with _writing:
            drafts, key = self._all(), (draft.student, draft.criterion)
            old = drafts.get(key)
            if not old or (draft.typed_at, draft.is_spent) >= (old.typed_at, old.is_spent):
                drafts[key] = draft
                write_whole(self._path, _Stored(drafts=tuple(drafts.values())).model_dump_json())
