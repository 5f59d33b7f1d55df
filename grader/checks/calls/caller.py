"""Makes calls in one program, the student's or the reference."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from grader.cache import text_digest
from grader.checks.calls.harness import MARK, NAME, Harness, Spellings
from grader.checks.calls.names import EQUALITY, TEXT_FORM, spellings
from grader.checks.calls.outcomes import Outcome, is_done, read_outcome
from grader.checks.calls.plan import Call, Case
from grader.checks.calls.python.harness import PythonHarness, python_code
from grader.languages import LANGUAGES
from grader.languages.base import BuildFailure
from grader.marking.checks import Unsure
from grader.marking.submission import Submission
from grader.marking.work import Work
from grader.play.game import Game
from grader.play.program import CannotPlay


@dataclass(frozen=True)
class Naming:
    """Beside a reference in its own language, a program has to spell names as that does."""

    language: str
    fixed: Mapping[str, str] = field(default_factory=dict)  # the reference's, by the rubric's

    def __call__(self, call: Call) -> list[str]:
        name = call.name.rpartition(".")[2]
        for family in (TEXT_FORM, EQUALITY) if call.kind == "method" else ():
            if name in family:
                return [name, *family]
        if call.kind == "new":
            return [name]
        if call.name in self.fixed:
            return list(dict.fromkeys([self.fixed[call.name], name]))
        return spellings(name, self.language, call.kind == "method")


class Caller:
    def __init__(
        self, work: Work, naming: Naming, cases: Sequence[Case], others: Sequence[Case] = ()
    ) -> None:
        """`others` are the calls of other checks, which the same build may serve."""
        self.language = work.project.language
        self.game: Game | None = None
        self.refilled = False  # whether memory that is never set holds other than zeros
        self._seed, self._is_spoiled = work.seed, False
        try:
            self._harness, self._submission = _built(work, naming, cases, others)
        except BuildFailure as failure:
            if not others or not _is_ours(failure):
                raise _blamed(failure) from None
            try:
                self._harness, self._submission = _built(work, naming, cases, ())
            except BuildFailure as again:
                raise _blamed(again) from None
        self.sources = self._harness.project.sources

    def restart(self) -> None:
        """The next call finds nothing that an earlier one left."""
        self.game = None

    def play(self, case: Case) -> list[Outcome]:
        """An outcome for each call, as far as the case can go on."""
        outcomes: list[Outcome] = []
        owner = case.calls[0].name if case.calls[0].kind == "new" else ""
        for call in case.calls:
            outcomes.append(outcome := self._call(call, owner))
            if outcome.ends_case or (call.kind == "new" and outcome.raised):
                break
        if outcomes[-1].how == "asked" or any(len(each.screens) > 1 for each in outcomes):
            self._is_spoiled = True  # part of a typed line may be left
        return outcomes

    def _call(self, call: Call, owner: str) -> Outcome:
        request = self._harness.request(call, owner)
        if not request.line:
            return read_outcome(request, (), None)
        game = self._game(may_restart=call.kind != "method")
        turns = [game.send(request.line, draws=call.draws)]
        for line in call.typed:
            if game.running and not is_done(turns[-1]):
                turns.append(game.send(line))
        outcome = read_outcome(request, turns, game)
        if self.language != "python":
            return outcome
        code = python_code(call, owner, outcome.name or call.name, outcome.is_attribute)
        return replace(outcome, code=code)

    def _game(self, may_restart: bool) -> Game:
        if self.game is None or not self.game.is_live or (may_restart and self._is_spoiled):
            self._is_spoiled = False
            self.game = self._submission.start(seed=self._seed)
            if self.refilled:
                self.game = self._submission.refilled(self.game)
            if not self.game.running or not self.game.last.styled.endswith(f"{MARK}{{}}\n"):
                why = self.game.accident or "It ends, or asks for input."
                raise CannotPlay(f"The program stops before any function can be called. {why}")
        return self.game


def _built(
    work: Work, naming: Spellings, cases: Sequence[Case], others: Sequence[Case]
) -> tuple[Harness, Submission]:
    harness: Harness
    if (language := work.project.language) == "python":
        harness = PythonHarness(work, naming, cases)
    elif language == "java":
        from grader.checks.calls.java.harness import JavaHarness

        harness = JavaHarness(work, naming, cases)
    elif language in ("c", "cpp"):
        from grader.checks.calls.c.harness import CHarness

        harness = CHarness(work, naming, cases, others)
    else:
        raise Unsure(
            f"The grader cannot call {LANGUAGES[language].title} functions. Are they right?"
        )
    digest = text_digest(*(source.text for source in harness.project.files))
    return harness, work.build(harness.project, f"calls:{digest[:8]}")


def _is_ours(failure: BuildFailure) -> bool:
    return any(
        NAME in found.file or "grader_" in found.message for found in failure.diagnostics[:1]
    )


def _blamed(failure: BuildFailure) -> Exception:
    if not _is_ours(failure):
        return failure
    return Unsure(
        f"The grader could not build its calls to this code ({failure.diagnostics[0].message}). "
        "Is it declared as the handout asks, and is it right?"
    )
