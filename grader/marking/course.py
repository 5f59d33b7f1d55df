"""A course: a folder that holds rubrics/, reference/ and student_template/."""

from dataclasses import dataclass
from pathlib import Path

from grader.errors import GraderError, nearest_name

_PACKAGE = Path(__file__).resolve().parent.parent


@dataclass(frozen=True)
class Course:
    root: Path

    @classmethod
    def at(cls, folder: Path) -> "Course":
        if not (folder / "rubrics").is_dir():
            raise GraderError(f"{folder} is not a course: it has no rubrics folder.")
        return cls(folder.resolve())

    @classmethod
    def bundled(cls) -> "Course":
        """Inside the package when installed, beside it in a checkout. In a kit, the kit's own."""
        if (_PACKAGE.parent / "launch.py").is_file():
            return cls(_PACKAGE.parent.parent / "course")
        in_checkout = (_PACKAGE.parent / "pyproject.toml").is_file()
        return cls(_PACKAGE.parent if in_checkout else _PACKAGE / "bundled")

    @property
    def names(self) -> list[str]:
        return sorted(path.parent.name for path in self.root.glob("rubrics/*/rubric.yaml"))

    def require(self, name: str) -> None:
        if name not in self.names:
            raise GraderError(f"There is no assignment '{name}'. {nearest_name(name, self.names)}")

    def rubric_folder(self, name: str) -> Path:
        return self.root / "rubrics" / name

    def references(self, name: str) -> dict[str, Path]:
        """The reference solutions, one folder each, named after its language."""
        return _subfolders(self.root / "reference" / name)

    def starters(self, name: str) -> dict[str, Path]:
        return _subfolders(self.root / "student_template" / name)


def _subfolders(folder: Path) -> dict[str, Path]:
    found = sorted(path for path in folder.glob("*") if path.is_dir())
    return {path.name: path for path in found if not path.name.startswith((".", "_"))}
