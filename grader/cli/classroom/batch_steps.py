"""The steps of `grader batch`, and what each tells the instructor."""

import sys
from dataclasses import dataclass
from functools import partial

from grader.classroom import batch
from grader.classroom.admission import Source, take_in
from grader.classroom.downloads import LMS_TITLES
from grader.classroom.people.names import counted
from grader.classroom.store.folder import ClassFolder
from grader.classroom.workers.cluster import mark_on_cluster
from grader.classroom.workers.local import mark_locally
from grader.cli.classroom import output
from grader.errors import GraderError
from grader.marking.course import Course
from grader.sandbox import choose_sandbox


@dataclass(frozen=True)
class Marking:
    """How a class is to be marked."""

    course: Course
    assignment: str
    seed: int
    sandbox: str | None = None
    jobs: int | None = None
    scheduler: str | None = None
    again: bool = False


def mark_class(source: Source, folder: ClassFolder, how: Marking) -> None:
    earlier = folder.earlier_roster()
    if earlier and earlier.scheme.assignment != how.assignment:
        raise GraderError(f"{folder.root} holds {earlier.scheme.assignment}. Choose another --out.")
    if source.path.resolve().is_relative_to(folder.root.resolve()) and source.path.is_dir():
        top = source.path.resolve().relative_to(folder.root.resolve()).parts[:1]
        if top in ((), (folder.handins.name,), (folder.results.name,)):
            raise GraderError("--out must be a folder of its own, not the one with the hand-ins.")
    if not source.path.exists():
        raise GraderError(f"There is no file or folder at {source.path}.")
    old = earlier.scheme if earlier else None
    scheme = batch.current_scheme(how.course, how.assignment, how.seed, old)
    crew: batch.Crew = partial(mark_locally, jobs=how.jobs)
    if how.scheduler:
        crew = partial(mark_on_cluster, address=how.scheduler)
    elif earlier is None:
        choose_sandbox(how.sandbox)  # before anything is written
    with folder.marking():
        admitted = take_in(source, folder, scheme, how.sandbox)
        roster = admitted.roster
        for warning in admitted.warnings:
            output.warn(warning)
        entries = roster.entries if how.again else batch.outdated(folder, roster)
        if entries and not how.scheduler and choose_sandbox(how.sandbox).name == "none":
            output.warn("no sandbox is in force: students' programs can do all that you can.")
        found = f"{counted(admitted.found, 'hand-in')} from {LMS_TITLES[admitted.lms]}"
        print(f"Found {found}; {len(entries):,} to mark.", file=sys.stderr, flush=True)
        try:
            with output.progress(len(entries)) as advance:
                batch.mark_entries(folder, roster, entries, crew, advance)
            # A marker may have answered a question meanwhile.
            while stale := batch.outdated(folder, roster, retry_errors=False):
                answers = folder.decisions().choices
                batch.mark_entries(folder, roster, stale, crew)
                if folder.decisions().choices == answers:
                    break
        except KeyboardInterrupt:
            output.warn("stopped. Run the same command again to resume.")
            raise
        finally:
            marked = output.refreshed(folder)
    output.summarise_class(marked, folder, len(entries))
