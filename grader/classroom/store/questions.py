"""All that needs a person, in the order in which it is best taken."""

import hashlib
from dataclasses import dataclass, field

from grader.classroom.store.standings import Class, Line, Standing
from grader.marking.result import Wording


@dataclass
class WordingQuestion:
    """Asked once, for everyone whose program prints that text."""

    wording: Wording
    answer: str = ""
    standings: list[Standing] = field(default_factory=list)

    @property
    def id(self) -> str:
        return hashlib.sha256(self.wording.key.encode()).hexdigest()[:16]


@dataclass(frozen=True)
class MarkQuestion:
    standing: Standing
    line: Line


def wording_questions(marked: Class) -> list[WordingQuestion]:
    """Those still open, the most widely shared first; then those that have been answered."""
    found = {
        key: WordingQuestion(Wording(topic=a.topic, text=a.text, choices=a.choices), a.choice)
        for key, a in marked.decisions.answers.items()
    }
    for standing in marked:
        asked = {
            wording.key: wording
            for line in standing.lines
            if line.automatic and line.pending
            for wording in line.automatic.wordings
        }
        for key, wording in asked.items():
            if key not in found or found[key].answer:  # the answer is no longer among the choices
                found[key] = WordingQuestion(wording)
            found[key].standings.append(standing)
        for key in standing.summary.answers if standing.summary else ():
            found[key].standings.append(standing)
    return sorted(found.values(), key=lambda q: (bool(q.answer), -len(q.standings), q.wording.key))


def mark_questions(marked: Class) -> list[MarkQuestion]:
    """Hand-in by hand-in, so that each is read once. Partners share their questions."""
    questions: dict[tuple[object, ...], MarkQuestion] = {}
    for standing in marked:
        for line in standing.lines:
            if line.question:
                shared_by = (standing.entry.id, line.criterion.id, line.mark)
                questions.setdefault(shared_by, MarkQuestion(standing, line))
    return list(questions.values())
