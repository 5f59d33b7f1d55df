"""The steps that people have taken, in order. Steps are added, and never changed or removed.

A step gives a subject a value, and names the steps that its marker saw and replaced. A subject
with two standing steps that disagree is in dispute. This module knows nothing of what values mean.
"""

import secrets
from collections.abc import Callable, Iterable, Iterator, Sequence
from datetime import datetime, timezone

from pydantic import AwareDatetime, ConfigDict, Field, JsonValue

from grader.marking.result import Record

Subject = tuple[str, ...]  # its kind, then what that kind needs: ("mark", student, criterion)
Value = dict[str, JsonValue] | None  # None leaves the matter to the grader


def new_id() -> str:
    return secrets.token_hex(6)


class Step(Record):
    model_config = ConfigDict(extra="allow")  # a later grader's fields are kept

    id: str = Field(default_factory=new_id)
    action: str  # shared by the steps that are taken, and undone, together
    time: AwareDatetime | None = Field(default_factory=lambda: datetime.now(timezone.utc))
    by: str  # empty for what format 1 held, which named nobody
    via: str = ""  # the sheet, if it came from one
    subject: Subject = Field(min_length=2)
    value: Value
    saw: str = ""  # the mark or answer that was before the marker
    replaces: tuple[str, ...] = ()
    undoes: str = ""

    @property
    def when(self) -> str:
        return self.time.astimezone().strftime("%Y-%m-%d %H:%M") if self.time else ""


Sight = Callable[[Step], bool]  # whether the marker had this step before them


def sees_all(step: Step) -> bool:
    return True


class History:
    def __init__(self, steps: Iterable[Step] = ()) -> None:
        self.steps: list[Step] = []
        self._places: dict[str, int] = {}
        self._action_places: dict[str, int] = {}
        self._about: dict[Subject, list[Step]] = {}
        for step in steps:
            self.add(step)

    def __contains__(self, step_id: str) -> bool:
        return step_id in self._places

    def __getitem__(self, step_id: str) -> Step:
        return self.steps[self._places[step_id]]

    def add(self, step: Step) -> None:
        if step.id not in self:
            self._places[step.id] = len(self.steps)
            self._action_places.setdefault(step.action, len(self.steps))
            self.steps.append(step)
            self._about.setdefault(step.subject, []).append(step)

    def subjects(self, kind: str) -> Iterator[Subject]:
        return (subject for subject in self._about if subject[0] == kind)

    def about(self, subject: Subject) -> Sequence[Step]:
        return self._about.get(subject, ())

    def standing(self, subject: Subject, sight: Sight = sees_all) -> list[Step]:
        """Those that no step replaces. The first is in force: a later one never erases it."""
        steps = list(filter(sight, self.about(subject)))
        replaced = {step_id for step in steps for step_id in step.replaces}
        return [step for step in steps if step.id not in replaced]

    def latest(self, steps: Iterable[Step] | None = None) -> str:
        """Names the history as far as the last of `steps`, for `as_far_as`."""
        ids = (step.id for step in (self.steps[-1:] if steps is None else steps))
        return max(ids, key=self._places.__getitem__, default="")

    def as_far_as(self, step_id: str) -> Sight:
        """Whoever saw one step of an action saw it all, even the copies made of it later."""
        end = self._places.get(step_id, -1)
        return lambda step: self._action_places[step.action] <= end

    def before(self, step: Step) -> Step | None:
        """What would be in force without `step`."""
        standing = self.standing(step.subject)
        if step not in standing or len(standing) == 1:
            place = self._places[step.id]
            standing = self.standing(step.subject, lambda other: self._places[other.id] < place)
        return next((other for other in standing if other.id != step.id), None)
