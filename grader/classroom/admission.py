"""Takes a download into the class folder, and saves the roster."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path

from grader.classroom.downloads import LMS_TITLES, Attempt, Download, open_download
from grader.classroom.downloads.latest import one_each
from grader.classroom.late.options import LateOptions
from grader.classroom.late.timekeeper import Timekeeper
from grader.classroom.merging import Held, Merged, merge
from grader.classroom.people.directory import directory_of
from grader.classroom.people.names import listed, printable
from grader.classroom.people.partners import credit_partners, finder_of, read_partners, updated
from grader.classroom.staging import contents_of, make_ids_unique, move_into, stage_all
from grader.classroom.store.folder import ClassFolder
from grader.classroom.store.records import Origin, Roster, Scheme, Student, Team, Unplaced, Upload
from grader.errors import GraderError


@dataclass(frozen=True)
class Source:
    """Where the hand-ins come from, and how to read them."""

    path: Path
    lms: str | None = None
    partners: Path | None = None
    due: datetime | None = None
    withdraw: bool = False  # the class is to be this download and these partners alone
    replace: bool = False  # its hand-ins count even where the class has later ones
    late: LateOptions = field(default_factory=LateOptions)


@dataclass(frozen=True)
class Admitted:
    roster: Roster
    lms: str  # of this download
    found: int  # hand-ins in it
    warnings: list[str]


def take_in(source: Source, folder: ClassFolder, scheme: Scheme, sandbox: str | None) -> Admitted:
    earlier, path = folder.earlier_roster(), printable(str(source.path.resolve()))
    kept = None if source.withdraw else earlier
    known = earlier.entries if earlier else ()
    with open_download(source.path, source.lms, folder.root, known, every_attempt=True) as download:
        keeper = _timekeeper(source, download, earlier, kept)
        download.attempts = one_each(
            download.attempts, download.lms, lambda a: keeper.is_past_cutoff(a.students, a.time)
        )
        make_ids_unique(download.attempts)
        times = keeper.times_given()
        keeper.give_times(download.attempts, times)
        for attempt in download.attempts:
            attempt.origin = _origin(attempt, download.lms, path)
        held = _held(earlier, download, path, source.withdraw) if earlier else []
        merged = merge(
            download.attempts,
            held,
            folder,
            withdraw=source.withdraw,
            replace=source.replace,
            is_past_cutoff=keeper.is_past_cutoff,
        )
        absent = {student.id for student in merged.absent}
        untimed = (a for a in merged.attempts if not a.time and a.students[0].id in absent)
        keeper.give_times(untimed, times)
        warnings = _what_changed(merged, download, kept)
        make_ids_unique(merged.attempts)
        for attempt in merged.attempts:
            sent = {"senders": attempt.students, "uploads": tuple(attempt.uploads)}
            attempt.origin = attempt.source.model_copy(update=sent)
        teams = _teams(kept) if kept else []
        if teams or source.partners:
            given = read_partners(source.partners, merged.attempts) if source.partners else []
            teams = updated(teams, given, merged.attempts)
            warnings += credit_partners(merged.attempts, teams)
        attempts = [attempt for attempt in merged.attempts if attempt.students]
        make_ids_unique(attempts)
        if not (earlier or source.withdraw):
            _refuse_to_forget(folder, attempts)
        keeper.judge(attempts, download.lms, is_due_new=bool(source.due))
        warnings += keeper.warnings
        # A folder of hand-ins that came some other way does not change whose class it is.
        joined = kept if held and download.lms == "folder" else None
        others = (*earlier.earlier_downloads, earlier.download) if earlier else ()
        roster = Roster(
            scheme=scheme,
            download=path,
            lms=joined.lms if joined else download.lms,
            lms_title=joined.lms_title if joined else printable(download.title),
            sandbox=sandbox,
            entries=stage_all(attempts, folder),
            unplaced=_unplaced(download, path, kept),
            earlier_downloads=tuple(sorted(set(others) - {path})),
            teams=tuple(teams),
            due=keeper.deadlines.due,
            late_policy=keeper.deadlines.policy,
        )
    renamed = _joined_up(earlier, roster) | merged.renamed if earlier else {}
    if renamed:
        folder.carry_over(renamed)
        changes = [f"{old} is now {' and '.join(new)}" for old, new in renamed.items()]
        warnings.append(f"People's marks go with them: {listed(changes)}.")
    if roster != earlier:
        folder.save_roster(roster)
    _put_away_others(roster, folder)
    if gone := sorted(_ids(earlier) - _ids(roster) - renamed.keys()):
        warnings.append(
            f"No longer in the class, so moved to {folder.withdrawn}: {', '.join(gone)}."
        )
    return Admitted(roster, download.lms, len(download.attempts), warnings)


def _timekeeper(
    source: Source, download: Download, earlier: Roster | None, kept: Roster | None
) -> Timekeeper:
    """A partner's extension moves the cut-off, so teams are needed before attempts are chosen."""
    teams: list[Team] = []
    late = source.late
    if late.extensions or late.times or (earlier and earlier.late_policy.extensions):
        held = (
            [Attempt(entry.origin.senders) for entry in kept.entries if entry.origin]
            if kept
            else []
        )
        everyone = [*download.attempts, *held]
        given = read_partners(source.partners, everyone) if source.partners else []
        teams = updated(_teams(kept) if kept else [], given, everyone)
    return Timekeeper(source.due, late, earlier, download.attempts, teams)


def _origin(attempt: Attempt, lms: str, path: str) -> Origin:
    dates = [file.dated for file in attempt.files if file.dated]
    return Origin(
        lms=lms,
        download=path,
        senders=attempt.students,
        uploads=tuple(attempt.uploads),
        dated=max(dates, default=None),
        contents=contents_of(attempt),
        passed_over=attempt.passed_over,
    )


def _held(roster: Roster, download: Download, path: str, withdraw: bool) -> list[Held]:
    """The hand-ins that the download is added to."""
    held = []
    names = {upload.name for attempt in download.attempts for upload in attempt.uploads}
    for entry in roster.entries:
        origin = entry.origin or Origin(
            lms=roster.lms,
            download=roster.download,
            senders=entry.students if roster.lms == "gradescope" else entry.students[:1],
            uploads=(Upload(name="", time=entry.time),) if entry.time else (),
        )
        if origin.lms != download.lms:
            is_read_again = origin.download == path and (
                not origin.contents or any(upload.name in names for upload in origin.uploads)
            )
            is_foreign = "folder" not in (origin.lms, download.lms)
            if is_foreign and not withdraw:
                raise GraderError(
                    f"This download is from {LMS_TITLES[download.lms]}, and the class is from "
                    f"{LMS_TITLES[origin.lms]}, which numbers people in its own way. Choose "
                    "another --out, or add --withdraw to put this download in the class's place."
                )
            if is_foreign or is_read_again:
                continue
        held.append(Held(entry, origin))
    return held


def _teams(roster: Roster) -> list[Team]:
    """Release 1 kept no partners file, only whom each hand-in credits."""
    shared = [e for e in roster.entries if len(e.students) > 1 and not e.origin]
    shown = [Team(where=f"handins/{entry.id}", members=entry.students) for entry in shared]
    return [*roster.teams, *(() if roster.lms == "gradescope" else shown)]


def _what_changed(merged: Merged, download: Download, kept: Roster | None) -> list[str]:
    def names(students: Sequence[Student]) -> str:
        return listed([student.label for student in students])

    warnings = []
    if merged.replaced:
        warnings.append(f"A different hand-in now counts for: {names(merged.replaced)}.")
    if merged.older:
        warnings.append(
            f"The class keeps a later hand-in than this download's for: {names(merged.older)}. "
            "To mark this download's, add --replace."
        )
    if merged.too_late:
        warnings.append(
            f"After the cut-off, so the earlier hand-in stays for: {names(merged.too_late)}."
        )
    if kept and merged.absent:
        warnings.append(
            f"Not in this download, and kept in the class: {names(merged.absent)}. "
            "To remove all who are not in a download, add --withdraw."
        )
    if kept and download.title and kept.lms_title not in ("", printable(download.title)):
        warnings.append(f"This download is of '{download.title}', the last of '{kept.lms_title}'.")
    if kept and download.lms == "folder" != kept.lms:
        directory = directory_of(student for entry in kept.entries for student in entry.students)
        for student in merged.new:
            if alike := [i for i in directory.called(student.keys["label"]) if i != student.id]:
                warnings.append(
                    f"{student.id} was added as a new student. To replace the hand-in of "
                    f"{' or '.join(alike)}, name it so."
                )
    return warnings


def _refuse_to_forget(folder: ClassFolder, attempts: Sequence[Attempt]) -> None:
    coming = {student.id for attempt in attempts for student in attempt.students}
    if others := sorted({path.stem for path in folder.results.glob("[!.]*.json")} - coming):
        raise GraderError(
            f"class.json in {folder.root} is missing or damaged, and this download does not hold "
            f"{listed(others)}. Restore it, or add --withdraw and give each download again."
        )


def _unplaced(download: Download, path: str, kept: Roster | None) -> tuple[Unplaced, ...]:
    before = [u for u in kept.unplaced if (u.download or kept.download) != path] if kept else []
    now = [
        Unplaced(path=printable(u.path), reason=u.reason, download=path) for u in download.unplaced
    ]
    return tuple({unplaced.path: unplaced for unplaced in (*before, *now)}.values())


def _ids(roster: Roster | None) -> set[str]:
    return (
        {student.id for entry in roster.entries for student in entry.students} if roster else set()
    )


def _joined_up(earlier: Roster, roster: Roster) -> dict[str, list[str]]:
    """A team that has given way to its members, and a partner whom a download has now named."""
    now = _ids(roster)
    credited = {
        sender.id: [student.id for student in entry.students]
        for entry in roster.entries
        for sender in (entry.origin.senders if entry.origin else ())
    }
    before = _ids(earlier)
    find = finder_of([s for entry in roster.entries for s in entry.students if s.id not in before])
    renamed = {}
    for entry in earlier.entries:
        senders = entry.origin.senders if entry.origin else entry.students[:1]
        for student in (student for student in entry.students if student.id not in now):
            if student in senders and student.id in credited:
                renamed[student.id] = credited[student.id]
            elif student not in senders and len(found := find(student)) == 1:
                renamed[student.id] = [found[0].id]
    return renamed


def _put_away_others(roster: Roster, folder: ClassFolder) -> None:
    """Only what the grader wrote: a result has a student's name, and a hand-in has a digest."""
    students, handins = _ids(roster), {entry.id for entry in roster.entries}
    for path in folder.results.glob("[!.]*.json"):
        if path.stem not in students and folder.result(path.stem):
            move_into(path, folder.withdrawn)
    for stamp in list(folder.handins.glob("[!.]*/.digest")):
        if stamp.parent.name not in handins:
            move_into(stamp.parent, folder.withdrawn)
