"""What a report says, whatever its format: each reason and each game once, and what to do next."""

import shlex
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from grader.marking.marker import DEFAULT_SEED
from grader.marking.result import (
    CheckResult,
    CriterionResult,
    Evidence,
    Points,
    Result,
    SourceFinding,
    Status,
)
from grader.reports.safe import printable, printable_record
from grader.reports.style import Style

_LONGEST_CODE = 60
_MOST_GAMES = 3
KIT_WORK_FOLDER = "work"


@dataclass(frozen=True)
class Reason:
    """Why one check did not pass."""

    status: Status
    expected: str = ""
    message: str = ""
    hint: str = ""
    findings: Sequence[SourceFinding] = ()
    games: Sequence[Evidence] = ()
    see_also: str = ""  # where a game that is not repeated here can be found
    replay: str = ""


@dataclass(frozen=True)
class Section:
    criterion: CriterionResult
    reasons: Sequence[Reason]
    aside: str = ""  # in place of reasons, when they are given elsewhere or need one line
    blocked: bool = False  # by the result's problem, which is told once, at the top
    comment: str | None = None  # of the person who gave the mark, if one did
    is_final: bool = True

    @property
    def verdict(self) -> str:
        criterion = self.criterion
        if not self.is_final:
            return "not final"
        if criterion.status == "failed":
            return "partly" if criterion.points else "failed"
        return "pending" if criterion.status == "manual" else criterion.status

    @property
    def tone(self) -> Status:
        return self.criterion.status if self.is_final else "review"

    @property
    def marks(self) -> str:
        """Pending points never look like a zero."""
        points, most, pending = (
            self.criterion.points,
            self.criterion.max_points,
            self.criterion.pending,
        )
        if pending and pending == most:
            return f"{pending} pending"
        return f"{points}/{most}" + (f", {pending} pending" if pending else "")


@dataclass
class Outline:
    result: Result
    style: Style
    sections: list[Section] = field(init=False)
    _told: dict[object, str] = field(default_factory=dict)  # under which title

    @classmethod
    def of(cls, result: Result, style: Style, *, standalone: bool = False) -> "Outline":
        """With `standalone`, no section refers to another, so that each can be read alone."""
        outline = cls(printable_record(result), style)
        outline.sections = []
        for criterion in outline.result.criteria:
            if standalone:
                outline._told.clear()
            outline.sections.append(outline._with_feedback(outline._section(criterion)))
        return outline

    @property
    def is_final(self) -> bool:
        return self.style.feedback is None or self.style.feedback.is_final

    @property
    def on_lines(self) -> list[SourceFinding]:
        """The markers' comments, in the order of the source."""
        comments = self.style.feedback.on_lines if self.style.feedback else ()
        return sorted(map(printable_record, comments), key=lambda c: (c.file, c.line))

    @property
    def mark(self) -> str:
        result = self.result
        if result.pending and result.pending == result.max_score:
            return f"all {_points(result.max_score)} pending"
        mark = f"{result.score} out of {result.max_score}"
        return f"{mark} so far, with {_points(result.pending)} pending" if result.pending else mark

    @property
    def next_step(self) -> str:
        criteria, problem = self.result.criteria, self.result.problem
        statuses = {criterion.status for criterion in criteria}
        if not self.is_final:
            return "This mark is not final: a person still has to look at it again."
        if "error" in statuses:
            return (
                "The grader could not finish, which is no fault of your program. "
                "Show this report to your instructor."
            )
        if problem and any(s.criterion.status == "failed" and s.blocked for s in self.sections):
            if not problem.findings:
                return "Put right the problem at the top of this report, then check again."
            first = problem.findings[0]
            return (
                f"Fix the error at {place(first)}, then check again. "
                "Later errors often go away with the first."
            )
        if failed := [s for s in self.sections if s.criterion.status == "failed"]:
            section = next((s for s in failed if s.reasons), failed[0])
            if section.comment and not section.reasons:
                return f"Start with '{section.criterion.title}'. Read the marker's comment there."
            return f"Start with '{section.criterion.title}'. {_advice(section.reasons)}"
        if "review" in statuses:
            return (
                "Nothing was found wrong, but the grader could not judge everything. "
                "A person will decide what is pending."
            )
        if "manual" in statuses:
            return "The checks that ran here found nothing to fix. The rest is marked later."
        if self.style.feedback and self.style.feedback.penalty:
            return "Nothing to fix: only the late penalty cost you points."
        if any(section.comment is not None for section in self.sections):
            return "You have full marks."
        return "Nothing to fix: all checks passed."

    def source_line(self, finding: SourceFinding) -> str:
        for source in self.result.sources:
            if source.name == finding.file and finding.line > 0:
                return "".join(source.text.split("\n")[finding.line - 1 : finding.line])
        return ""

    def _with_feedback(self, section: Section) -> Section:
        if (feedback := self.style.feedback) is None:
            return section
        comment = feedback.comments.get(section.criterion.id)
        is_final = section.criterion.id not in feedback.doubted
        return replace(section, comment=comment and printable(comment), is_final=is_final)

    def _section(self, criterion: CriterionResult) -> Section:
        is_overridden = self.style.feedback and criterion.id in self.style.feedback.comments
        open_checks = [check for check in criterion.checks if check.status != "passed"]
        if (criterion.status == "passed" and not is_overridden) or not open_checks:
            blocked = self._is_problem(criterion.message)
            return Section(criterion, (), "" if blocked else criterion.message, blocked)
        reasons, asides, blocked = [], [], False
        for check in open_checks:
            if self._is_problem(check.message):
                blocked = True
            elif check.status == "manual":
                asides += [check.message] if criterion.pending else []
            elif (told := self._told.get(_identity(check))) is None:
                self._told[_identity(check)] = criterion.title
                reasons.append(self._reason(check, criterion))
            elif told != criterion.title:
                asides.append(f"For the same reason as '{told}'.")
        return Section(criterion, reasons, " ".join(dict.fromkeys(asides)), blocked)

    def _is_problem(self, message: str) -> bool:
        return self.result.problem is not None and message.startswith(self.result.problem.message)

    def _fresh(self, hint: str, criterion: CriterionResult) -> str:
        if hint in self._told:
            return ""
        self._told[hint] = criterion.title
        return hint

    def _reason(self, check: CheckResult, criterion: CriterionResult) -> Reason:
        games, see_also = list(check.evidence[:_MOST_GAMES]), ""
        if games and all(_game_identity(game) in self._told for game in games):
            told = self._told[_game_identity(games[0])]
            see_also = "The game is shown " + (
                "above." if told == criterion.title else f"under '{told}'."
            )
            games = []
        for game in games:
            self._told.setdefault(_game_identity(game), criterion.title)
        veiled = check.hidden and check.name == "hidden"
        expected = f"{check.description} (Hidden from students.)" if check.hidden else ""
        return Reason(
            check.status,
            "" if veiled else expected or check.description,
            check.message,
            self._fresh(check.hint, criterion),
            check.findings,
            games,
            see_also,
            self._replay(check, criterion) if games and self.style.replays else "",
        )

    def _replay(self, check: CheckResult, criterion: CriterionResult) -> str:
        result, style, game = self.result, self.style, check.evidence[0]
        if style.feedback:  # only the game's code means the same in a student's kit
            return shlex.join(
                ["./grader", "replay", result.assignment, KIT_WORK_FOLDER, game.replay]
            )
        path = style.path or result.submission
        words = ["grader", "replay", result.assignment, f"./{path}" if path[:1] == "-" else path]
        # A criterion's id plays its games again, but for those of hidden checks.
        if len(game.replay) > _LONGEST_CODE and not check.hidden:
            words.append(criterion.id)
            words += [] if result.seed == DEFAULT_SEED else ["--seed", str(result.seed)]
        else:
            words.append(game.replay)
        words += ["--course", style.course] if style.course else []
        return printable(shlex.join(words), one_line=True)


def place(finding: SourceFinding) -> str:
    return f"{finding.file}, line {finding.line}" if finding.line > 0 else finding.file


def _identity(check: CheckResult) -> object:
    """Checks that say the same thing are told once. Veiled ones, and people, only seem to."""
    if check.name == "hidden" or not check.description:
        return id(check)
    return check.message or check.name, check.findings


def _game_identity(game: Evidence) -> object:
    return game.replay, game.turns


def _advice(reasons: Sequence[Reason]) -> str:
    reason = next((reason for reason in reasons if reason.status == "failed"), Reason("failed"))
    if reason.games:
        return "Follow its game through your code, fix what goes wrong, then check again."
    if reason.findings:
        return f"Look at {place(reason.findings[0])}, then check again."
    return "Compare your program with what the assignment asks for there, then check again."


def _points(points: Points) -> str:
    return f"{points} point{'' if points == 1 else 's'}"
