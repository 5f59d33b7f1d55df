"""All that needs a person, in the order in which it is best taken."""

from dataclasses import dataclass, field

from grader.classroom.store.standings import Class, Line, Standing
from grader.classroom.store.storage import digest_of
from grader.classroom.store.values import ANSWER, Answer
from grader.marking.result import Wording


@dataclass
class WordingQuestion:
    """Asked once, for everyone whose program prints that text."""

    wording: Wording
    answer: str = ""
    dispute: str = ""
    standings: list[Standing] = field(default_factory=list)

    @property
    def is_open(self) -> bool:
        return not self.answer or bool(self.dispute)

    @property
    def told(self) -> str:
        """The answer, for a person to read."""
        is_coded = self.answer and self.wording.is_played
        return str(Answer(choice=self.answer, **dict(self.wording))) if is_coded else self.answer

    @property
    def id(self) -> str:
        return question_id(self.wording.key)


def question_id(key: str) -> str:
    return digest_of(key)[:16]


@dataclass(frozen=True)
class MarkQuestion:
    standing: Standing
    line: Line
    aside: str = ""  # if the question is about no criterion; `line` only gives it a page


def wording_questions(marked: Class) -> list[WordingQuestion]:
    """Those still open come first: ways in, then the most widely shared."""
    found, history = {}, marked.decisions.history
    for subject in history.subjects(ANSWER):
        if given := [step.value for step in history.about(subject) if step.value]:
            last, decision = (
                Answer.model_validate(given[-1]),
                marked.decisions.answer_to(subject[1]),
            )
            wording = Wording(topic=last.topic, text=last.text, choices=last.choices)
            choice = decision.value.choice if decision.value else ""
            found[subject[1]] = WordingQuestion(wording, choice, decision.dispute)
    for standing in marked:
        for line in standing.lines:
            for wording in line.wordings:
                question = found.setdefault(wording.key, WordingQuestion(wording))
                question.wording, question.answer = wording, ""  # if any, it is not a choice now
    for standing in marked:
        waiting = [line.automatic for line in standing.lines if line.automatic and line.pending]
        keys = {wording.key for automatic in waiting for wording in automatic.wordings}
        if summary := standing.summary:
            keys.update(summary.answers, summary.unanswered if waiting else ())
        for key in keys & found.keys():
            found[key].standings.append(standing)
    # One that was taken back stays for as long as its programs are being marked again.
    is_marking = any(standing.summary is None for standing in marked)
    asked = (q for q in found.values() if q.standings or q.answer or q.dispute or is_marking)
    return sorted(
        asked,
        key=lambda q: (not q.is_open, not q.wording.is_played, -len(q.standings), q.wording.key),
    )


def mark_questions(marked: Class) -> list[MarkQuestion]:
    """Hand-in by hand-in, so that each is read once. Partners share their questions."""
    questions: dict[tuple[object, ...], MarkQuestion] = {}
    for standing in marked:
        if aside := " ".join(standing.other_doubts):
            question = MarkQuestion(standing, standing.lines[0], aside)
            questions.setdefault((standing.entry.id, aside), question)
        for line in standing.all_lines:
            if line.question:
                shared_by = (standing.entry.id, line.shared_as)
                questions.setdefault(shared_by, MarkQuestion(standing, line))
    return list(questions.values())
