"""A student's source as the marker sees it, with the comments on its lines."""

from collections.abc import Sequence
from dataclasses import dataclass

from grader.classroom.store.comments import Annotation
from grader.classroom.store.history import Step
from grader.classroom.store.outcomes import StoredResult, marked_from
from grader.classroom.store.standings import Class, Standing
from grader.classroom.store.values import LINE
from grader.marking.result import SourceFinding, SourceRecord


class Placed(SourceFinding):
    id: str
    position: int  # of its file, from 1
    by: str
    saved: tuple[str, str] | None


@dataclass(frozen=True)
class SourceView:
    files: Sequence[SourceRecord]  # none while the result is that of an earlier hand-in
    annotations: Sequence[Annotation]
    steps: Sequence[Step]

    @classmethod
    def of(cls, marked: Class, standing: Standing, result: StoredResult | None) -> "SourceView":
        is_current = result and result.marked_from == marked_from(
            marked.roster.scheme, standing.entry
        )
        own = (LINE, standing.student.id)
        steps = [step for step in marked.decisions.history.steps if step.subject[:2] == own]
        return cls(result.sources if result and is_current else (), standing.annotations, steps)

    def lines_of(self, position: int) -> list[str]:
        is_there = 0 < position <= len(self.files)
        return self.files[position - 1].text.removesuffix("\n").split("\n") if is_there else []

    @property
    def placed(self) -> list[Placed]:
        return [self.place(each) for each in self.annotations if not each.doubt]

    @property
    def flagged(self) -> list[Annotation]:
        return [each for each in self.annotations if each.doubt]

    def place(self, annotation: Annotation) -> Placed:
        """For a flagged one, the nearest line that still has its code."""
        comment, names = annotation.comment, [file.name for file in self.files]
        position, line = names.index(comment.file) + 1 if comment.file in names else 1, comment.line
        if annotation.doubt:
            same = (
                (other != position, abs(number - line), other, number)
                for other in range(1, len(names) + 1)
                for number, code in enumerate(self.lines_of(other), 1)
                if code.split() == comment.code.split()
            )
            _, _, position, line = min(same, default=(False, 0, position, line))
        return Placed(
            file=comment.file,
            line=line,
            message=comment.text,
            id=annotation.id,
            position=position,
            by=annotation.decision.steps[0].by,
            saved=comment.saved,
        )
