"""feedback.zip: the feedback pages, under the names by which an LMS gives each to its student."""

import io
import re
import zipfile
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from grader.classroom.downloads.brightspace import folder_of
from grader.classroom.export.feedback import feedback_page
from grader.classroom.store.folder import ClassFolder
from grader.classroom.store.records import Entry, Origin, Student
from grader.classroom.store.standings import Class, Standing

BUNDLE = "feedback.zip"
WHERE_TO_UPLOAD = {
    "canvas": "Canvas: on the assignment's page, Re-Upload Submissions",
    "moodle": "Moodle: the grading action Upload multiple feedback files in a zip",
    "brightspace": "Brightspace: on the assignment's submissions page, Add Feedback Files",
}
_PAGE = "feedback.html"


class _Undeliverable(Exception):
    """Says why."""


@dataclass(frozen=True)
class _Address:
    recipient: str  # the number that the LMS goes by
    path: str


@dataclass
class Bundle:
    pages: int = 0
    left_out: list[str] = field(default_factory=list)  # each student, with the reason
    through_partner: list[str] = field(default_factory=list)

    def leave_out(self, team: Sequence[Standing], reason: object) -> None:
        self.left_out += [f"{standing.student.label}: {reason}" for standing in team]


def write_bundle(folder: ClassFolder, marked: Class, withheld: Mapping[str, str]) -> Bundle:
    """From the pages in feedback/. An earlier zip is never left, to be sent by mistake.

    `withheld` gives a reason for each student whose page must stay out.
    """
    bundle, lms, content = Bundle(), marked.roster.lms, io.BytesIO()
    addressed = []
    for entry in marked.roster.entries if lms in WHERE_TO_UPLOAD else ():
        team = [marked.standings[student.id] for student in entry.students]
        try:
            addressed.append((_address(entry, lms), team))
        except _Undeliverable as reason:
            bundle.leave_out(team, reason)
    uses = Counter(address.recipient for address, _ in addressed)
    with zipfile.ZipFile(content, "w") as archive:
        for address, team in addressed:
            try:
                if uses[address.recipient] > 1:
                    raise _Undeliverable(f"another hand-in has the number {address.recipient} too")
                if reasons := [withheld[s.student.id] for s in team if s.student.id in withheld]:
                    raise _Undeliverable(reasons[0])
                # With no date in it, the same pages make the same zip.
                info, page = zipfile.ZipInfo(address.path), _page(folder, team)
                info.external_attr = 0o644 << 16
                archive.writestr(info, page, zipfile.ZIP_DEFLATED)
            except _Undeliverable as reason:
                bundle.leave_out(team, reason)
            else:
                bundle.pages += 1
                bundle.through_partner += _through_partner(team[0].entry)
    if bundle.pages:
        folder.write(folder.root / BUNDLE, content.getvalue())
    elif folder.outputs.is_known(folder.root / BUNDLE):
        folder.remove(folder.root / BUNDLE)
    return bundle


def _page(folder: ClassFolder, team: Sequence[Standing]) -> bytes:
    """An LMS shows a group's file to all its members, so it may hold nothing that is one's own."""
    results = [
        folder.result(standing.student.id) if standing.summary else None for standing in team
    ]
    if not all(results):
        raise _Undeliverable("not marked yet")
    if len(team) == 1:
        return (folder.feedback / f"{team[0].student.id}.html").read_bytes()
    everyone = Student(id=", ".join(s.student.name or s.student.id for s in team))
    pages = {
        feedback_page(replace(standing, student=everyone), result)
        for standing, result in zip(team, results, strict=True)
        if result
    }
    if len(pages) > 1:
        raise _Undeliverable("partners' marks differ, and the LMS could show one page to them all")
    return pages.pop().encode()


def _through_partner(entry: Entry) -> list[str]:
    senders = entry.origin.senders if entry.origin else ()
    ids = {student.id for student in entry.students}
    if not senders or senders[0].id not in ids:  # it is the LMS's own group
        return []
    others = (student for student in entry.students if student.id != senders[0].id)
    return [f"{student.label}: with {senders[0].label}" for student in others]


def _address(entry: Entry, lms: str) -> _Address:
    origin = entry.origin
    if origin is None:
        raise _Undeliverable("its name in the download was not kept; run `grader batch` again")
    if lms == "moodle" and "moodle" in origin.senders[0].keys:
        return _in_moodle(origin)
    if origin.lms != lms:
        raise _Undeliverable(f"the hand-in did not come through {lms.title()}")
    if lms == "moodle":
        raise _Undeliverable("Moodle gives its default group no number")
    return _in_canvas(origin) if lms == "canvas" else _in_brightspace(entry, origin)


def _in_canvas(origin: Origin) -> _Address:
    if origin.passed_over:
        raise _Undeliverable("Canvas has a later attempt than the one that was marked")
    for upload in origin.uploads:
        found = re.match(rf".*?_([A-Za-z0-9]+)_0*{upload.file_id}_", upload.name, re.DOTALL)
        if upload.file_id and found:
            return _Address(found[1], found[0] + _PAGE)
    raise _Undeliverable("Canvas takes no file in answer to a text or a link")


def _in_moodle(origin: Origin) -> _Address:
    """Before 4.1, the folder's name ends in `_`."""
    sender = origin.senders[0]
    number, name = sender.keys["moodle"], re.sub(r"[_/\\]", " ", sender.name)
    is_old = any(upload.name.endswith("_assignsubmission_file_") for upload in origin.uploads)
    return _Address(number, f"{name}_{number}_assignsubmission_file{'_' * is_old}/{_PAGE}")


def _in_brightspace(entry: Entry, origin: Origin) -> _Address:
    marked = [upload for upload in origin.uploads if upload.time == entry.time] or origin.uploads
    if not (found := folder_of(marked[-1].name)):
        raise _Undeliverable("its name in the download was not kept; run `grader batch` again")
    number, name = found
    return _Address(number, f"{name}/{_PAGE}")
