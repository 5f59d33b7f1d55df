"""The result of marking one submission. Its JSON form is a contract: add fields, never change."""

from typing import Literal

from pydantic import BaseModel, ConfigDict

FORMAT = 1
WAY_IN = "way in"  # the topic of a question that a person answers by playing

Status = Literal["passed", "failed", "review", "manual", "error"]
Points = int | float


def tidy_points(points: float) -> Points:
    """Whole points as an int, so that they print as 5 and not 5.0."""
    rounded = round(points, 4)
    return int(rounded) if rounded == int(rounded) else rounded


class Record(BaseModel):
    model_config = ConfigDict(frozen=True, defer_build=True)


class TurnRecord(Record):
    typed: str | None
    text: str
    screen: tuple[str, ...] = ()
    picture: str | None = None  # a base64 PNG
    is_call: bool = False  # whether `typed` is a call in the program's language


class Given(Record):
    """Something that a game began with."""

    kind: Literal["args", "file", "today"]
    text: str
    name: str = ""  # a file's


class Evidence(Record):
    """A game that shows a fault, or what a question is about."""

    turns: tuple[TurnRecord, ...]
    wrong_turn: int | None = None  # an index into `turns`
    ending: str = ""  # set when the game ended in an accident
    replay: str  # the code that `grader replay` takes
    given: tuple[Given, ...] = ()


class SourceFinding(Record):
    file: str
    line: int
    message: str


class Wording(Record):
    """A question whose answer holds for every submission that prints the same text."""

    topic: str
    text: str
    choices: tuple[str, ...]

    @property
    def key(self) -> str:
        return f"{self.topic}: {self.text}"

    @property
    def is_played(self) -> bool:
        """If so, `choices` are the actions whose keys are wanted, and none is an answer."""
        return self.topic == WAY_IN


class CheckResult(Record):
    name: str
    description: str
    status: Status
    message: str = ""
    fault: str = ""  # names the fault in the same words for every student who has it
    hint: str = ""
    hidden: bool = False
    evidence: tuple[Evidence, ...] = ()
    findings: tuple[SourceFinding, ...] = ()
    wording: Wording | None = None


class CriterionResult(Record):
    id: str
    title: str
    status: Status
    points: Points
    max_points: Points
    pending: Points = 0  # points that await a person; not part of `points`
    message: str = ""
    checks: tuple[CheckResult, ...] = ()


class Problem(Record):
    """Why the program could not be played at all."""

    message: str
    findings: tuple[SourceFinding, ...] = ()


class SourceRecord(Record):
    name: str
    text: str


class Result(Record):
    format: int = FORMAT
    assignment: str
    title: str
    submission: str
    score: Points
    max_score: Points
    pending: Points = 0
    criteria: tuple[CriterionResult, ...]
    notes: tuple[str, ...] = ()
    problem: Problem | None = None
    language: str | None = None
    seed: int
    sandbox: str
    sources: tuple[SourceRecord, ...] = ()
    showcase: tuple[Evidence, ...] = ()  # ordinary games, for whoever reads the result
    answers_used: tuple[str, ...] = ()  # keys of the wording answers that the marks rest on
    unanswered: tuple[str, ...] = ()  # keys of the wording that was met and has no answer yet

    @property
    def exit_code(self) -> int:
        statuses = {criterion.status for criterion in self.criteria}
        return 2 if "error" in statuses else 1 if statuses & {"failed", "review"} else 0
