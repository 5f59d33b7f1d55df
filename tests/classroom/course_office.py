"""Takes downloads in and exports them within the test's own process."""

from dataclasses import dataclass
from pathlib import Path

from grader.classroom import batch
from grader.classroom.admission import Source, take_in
from grader.classroom.export.filling import Pending
from grader.classroom.store.folder import ClassFolder
from grader.classroom.store.standings import load_class
from grader.classroom.workers.process import Reply
from grader.cli.classroom.export_steps import Upload, export_class
from grader.cli.classroom.review_steps import read_sheet
from tests.classroom.support import make_zip, program
from tests.support import write_files

RIGHT, WRONG = program(), program(times=3)  # 7 and 3, with 3 more for a person to give


@dataclass
class Office:
    """RIGHT and WRONG were marked once, in `sample`, and those results stand for every copy."""

    root: Path
    sample: ClassFolder

    @classmethod
    def beside(cls, root, marked_once):
        return cls(root, ClassFolder(marked_once / "out"))

    @property
    def folder(self):
        return ClassFolder(self.root / "marks")

    def _crew(self, setup, handins):
        for key, path in handins.items():
            files = path.rglob("*.py") if path.is_dir() else [path]
            is_right = any(file.read_bytes() == RIGHT.encode() for file in files)
            yield key, Reply(self.sample.result_path("ann" if is_right else "bob").read_text())

    def batch(self, files, name="download.zip", partners=None, **options):
        """Gives the warnings."""
        path, folder = self.root / name, self.folder
        if files is not None:
            (make_zip if name.endswith(".zip") else write_files)(path, files)
        if partners:
            options["partners"] = write_files(self.root, {"p.csv": partners}) / "p.csv"
        with folder.marking():
            admitted = take_in(Source(path, **options), folder, self.sample.roster().scheme, None)
            stale = batch.outdated(folder, admitted.roster)
            batch.mark_entries(folder, admitted.roster, stale, self._crew)
        return "\n".join(admitted.warnings)

    def give(self, student, points):
        write_files(self.root, {"given.csv": f"student,process-work\n{student},{points}\n"})
        read_sheet(self.folder, self.root / "given.csv")

    def export(self, book, **options):
        """Gives the upload."""
        path = write_files(self.root, {"book.csv": book}) / "book.csv"
        export_class(self.folder, Upload(path, **{"pending": Pending.zero} | options), None)
        return (self.folder.root / "upload.csv").read_text("utf-8")

    @property
    def standings(self):
        return load_class(self.folder).standings

    @property
    def scores(self):
        return {student: standing.score for student, standing in self.standings.items()}

    def files(self, student):
        path = self.folder.handin(self.standings[student].entry)
        if path.is_file():
            return {path.name: path.read_text()}
        return {str(f.relative_to(path)): f.read_text() for f in path.rglob("*") if f.is_file()}
