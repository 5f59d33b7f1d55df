"""What a person can decide: each kind of subject in the history, and the value that it takes."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from grader.classroom.store.records import SavedComment
from grader.marking.result import WAY_IN, Points, Record, tidy_points


class Decided(Record):
    @property
    def meaning(self) -> object:
        """Equal for two values between which there is nothing to choose."""
        return self

    @property
    def deed(self) -> str:
        """What its marker did, in the past tense."""
        raise NotImplementedError

    @property
    def is_shared(self) -> bool:
        """Whether it holds for a partner too."""
        return True


class Mark(Decided):
    points: Points
    comment: str = ""
    alone: bool = False  # not shared with partners
    applied: tuple[SavedComment, ...] = ()  # `points` is after what these take off
    start: Points | None = None  # and this is before
    # What the person had before them:
    digest: str  # of the hand-in; empty if an old sheet did not say
    out_of: Points
    title: str = ""  # of the criterion

    def __str__(self) -> str:
        said = [*map(str, self.applied), *[f"“{self.comment}”"] * bool(self.comment)]
        return f"{self.points} of {self.out_of}" + (f" ({', '.join(said)})" if said else "")

    @property
    def meaning(self) -> object:
        points = (self.start, {c.id for c in self.applied}) if self.applied else self.points
        return points, self.out_of, self.digest, self.comment.split()

    @property
    def deed(self) -> str:
        return f"gave {self}"

    @property
    def is_shared(self) -> bool:
        return not self.alone

    @property
    def feedback(self) -> str:
        """All that the student is told. Deductions that a person overruled are not quoted."""
        is_deducted = (self.start or 0) <= self.out_of
        said = [
            c.text + (f" (−{c.costs})" if c.costs and is_deducted else "") for c in self.applied
        ]
        return "\n".join(filter(None, (*said, self.comment)))

    def explained_by(self, comments: Sequence[SavedComment], start: float | None) -> "Mark":
        """The same points. `start` is kept if it leads to them, as many do to 0."""
        if start is None or deducted(start, comments, self.out_of) != self.points:
            start = self.points + sum(comment.costs for comment in comments)
        changes = {"applied": tuple(comments), "start": tidy_points(start) if comments else None}
        return self.model_copy(update=changes)

    def costed_by(self, comments: Sequence[SavedComment]) -> "Mark":
        """With the points that follow from what its comments take off now."""
        points = deducted(self.start or 0, comments, self.out_of)
        return self.model_copy(update={"applied": tuple(comments), "points": points})


def deducted(start: float, comments: Sequence[SavedComment], out_of: Points) -> Points:
    return tidy_points(min(max(start - sum(comment.costs for comment in comments), 0), out_of))


class Answer(Decided):
    choice: str
    # The question is kept, so that the answer can be changed once no result asks it any more.
    topic: str
    text: str
    choices: tuple[str, ...]

    def __str__(self) -> str:
        if self.topic != WAY_IN:
            return f"“{self.choice}”"
        from grader.probing.demonstration import NO_WAY_IN, Demonstration

        return (
            NO_WAY_IN if self.choice == NO_WAY_IN else str(Demonstration.from_answer(self.choice))
        )

    @property
    def meaning(self) -> object:
        return self.choice

    @property
    def deed(self) -> str:
        return f"{'showed that' if self.topic == WAY_IN else 'answered'} {self}"


class Revision(Decided):
    """What a saved comment says and takes off."""

    text: str
    costs: Points
    listed: SavedComment | None = None  # what the rubric had for it at the time

    def __str__(self) -> str:
        return str(SavedComment(id="", text=self.text, costs=self.costs))

    @property
    def deed(self) -> str:
        return f"saved {self}"


class LineComment(Decided):
    file: str
    line: int
    text: str
    saved: tuple[str, str] | None = None  # the criterion and id of a comment whose text it follows
    # What the person had before them:
    digest: str
    code: str

    def __str__(self) -> str:
        return f"“{self.text}” at {self.file}, line {self.line}"

    @property
    def deed(self) -> str:
        return f"wrote {self}"


class Split(Decided):
    """Who gives which of the marks in the queue."""

    by: Literal["criterion", "student"]
    markers: tuple[str, ...]
    shares: dict[str, str]  # the marker of each criterion or hand-in, by its id

    def __str__(self) -> str:
        return f"by {self.by} between {', '.join(self.markers)}"

    @property
    def deed(self) -> str:
        return f"split it {self}"


class Waiver(Decided):
    """Late work is taken as if it were on time."""

    reason: str = ""  # for markers only
    alone: bool = False
    digest: str  # of the hand-in: a later one may be later still

    def __str__(self) -> str:
        return "waived" + (f" (“{self.reason}”)" if self.reason else "")

    @property
    def meaning(self) -> object:
        return self.digest

    @property
    def deed(self) -> str:
        return "waived it" + (f" (“{self.reason}”)" if self.reason else "")

    @property
    def is_shared(self) -> bool:
        return not self.alone


def waiver_of(student: str) -> tuple[str, str, str]:
    return (WAIVER, student, "late")


MARK, ANSWER, SAVED, LINE, SPLIT = "mark", "answer", "saved", "line", "split"
WAIVER = "waiver"


@dataclass(frozen=True)
class Kind:
    value: type[Decided]
    parts: int  # of its subject, after the kind
    is_personal: bool  # the first of them is a student
    called: str = ""  # in place of the last of them, which only the grader reads


KINDS = {
    MARK: Kind(Mark, 2, is_personal=True),
    ANSWER: Kind(Answer, 1, is_personal=False),
    SAVED: Kind(Revision, 2, is_personal=False, called="a saved comment"),
    LINE: Kind(LineComment, 2, is_personal=True, called="a comment on a line"),
    SPLIT: Kind(Split, 1, is_personal=False, called="the queue"),
    WAIVER: Kind(Waiver, 2, is_personal=True, called="the late penalty"),
}
