"""Labelled samples: programs, and a labels.json that gives the marks they deserve."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from grader.errors import GraderError, nearest_name
from grader.intake import decode_text
from grader.marking.result import Result
from grader.marking.rubric import Rubric

LABELS = "labels.json"
_STATUS_FOR_LABEL = {"full": "passed", "lost": "failed", "review": "review", "any": None}


@dataclass(frozen=True)
class Sample:
    path: Path
    expect: dict[str, str]  # a label for each criterion id

    def disagreements(self, result: Result) -> Iterator[str]:
        for criterion in result.criteria:
            label = self.expect.get(criterion.id, "any")
            if criterion.status == "error" or _STATUS_FOR_LABEL[label] not in (
                None,
                criterion.status,
            ):
                yield (
                    f"{self.path}: '{criterion.id}' is labelled {label}, but its status is "
                    f"{criterion.status}. {criterion.message}"
                ).strip()


def sample_folders(folder: Path, names: list[str]) -> dict[str, Path]:
    """Each assignment's samples: `folder/<assignment>`, or `folder` itself."""
    if (folder / LABELS).is_file():
        if folder.resolve().name in names:
            return {folder.resolve().name: folder}
        if len(names) > 1:
            raise GraderError(f"Name the assignment that the samples in {folder} are for.")
        return {names[0]: folder}
    if found := {name: folder / name for name in names if (folder / name / LABELS).is_file()}:
        return found
    raise GraderError(f"There is no {folder / LABELS} or {folder / names[0] / LABELS}.")


def read_samples(folder: Path, rubric: Rubric) -> tuple[list[Sample], list[str]]:
    """The samples that can be marked, and a line for each mistake in the labels."""
    path = folder / LABELS
    try:
        labels = json.loads(decode_text(path.read_bytes()))
    except json.JSONDecodeError as error:
        return [], [f"{path}:{error.lineno}: this is not JSON: {error.msg}."]
    except OSError as error:
        return [], [f"{path} cannot be read: {error.strerror}."]
    if not isinstance(labels, dict) or not labels:
        return [], [f'{path} should look like {{"sample": {{"expect": {{"criterion": "full"}}}}}}.']
    samples, mistakes = [], []
    for name, label in labels.items():
        expect = label.get("expect") if isinstance(label, dict) else None
        if causes := list(_mistakes(folder / name, expect, rubric)):
            mistakes += [f"{path}: '{name}': {cause}" for cause in causes]
        elif expect:
            samples.append(Sample(folder / name, expect))
    return samples, mistakes


def _mistakes(path: Path, expect: object, rubric: Rubric) -> Iterator[str]:
    if not path.exists():
        yield f"there is no file or folder at {path}."
    if not isinstance(expect, dict) or not expect:
        yield 'it needs "expect": {"criterion": "full"}.'
        return
    ids = [criterion.id for criterion in rubric.criteria]
    for criterion, label in expect.items():
        if criterion not in ids:
            yield f"there is no criterion '{criterion}'. {nearest_name(criterion, ids)}"
        if str(label) not in _STATUS_FOR_LABEL:
            yield f"'{label}' is not a label. {nearest_name(str(label), _STATUS_FOR_LABEL)}"
