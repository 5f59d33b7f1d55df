"""Saved comments, and comments on lines of source, as they stand now."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from grader.classroom.store.decisions import Decision, Decisions
from grader.classroom.store.history import Subject
from grader.classroom.store.records import Entry, SavedComment, Scheme
from grader.classroom.store.storage import digest_of
from grader.classroom.store.values import LINE, SAVED, LineComment, Mark, Revision

_MADE_BY_A_MARKER = "_"  # no id in a rubric starts so


def comment_id(*basis: object) -> str:
    """It follows from what was typed and when, so that a form sent twice makes one comment."""
    return _MADE_BY_A_MARKER + digest_of(repr(basis))[:10]


@dataclass(frozen=True)
class Saved:
    criterion: str
    comment: SavedComment  # if it has been removed, as it last was
    listed: SavedComment | None  # what the rubric has
    decision: Decision[Revision]

    @property
    def subject(self) -> Subject:
        return (SAVED, self.criterion, self.comment.id)

    @property
    def is_removed(self) -> bool:
        return not (self.listed or self.decision.value)

    @property
    def doubt(self) -> str:
        revision = self.decision.value
        if self.decision.dispute:
            return f"Markers disagree about a saved comment. {self.decision.dispute}"
        if revision and self.listed not in (revision.listed, self.comment):
            now = f"now has {self.listed}" if self.listed else "no longer has it"
            return f"A person changed a saved comment to {revision}, and the rubric {now}."
        return ""


class SavedComments:
    def __init__(self, scheme: Scheme, decisions: Decisions) -> None:
        listed = {(c.id, each.id): each for c in scheme.criteria for each in c.comments}
        history = decisions.history
        made = ((criterion, name) for _, criterion, name in history.subjects(SAVED))
        self._all: dict[tuple[str, str], Saved] = {}
        for key in dict.fromkeys((*listed, *made)):
            decision = decisions.decision(Revision, (SAVED, *key))
            revision = decision.value
            if not revision and key[1].startswith(_MADE_BY_A_MARKER):
                values = (step.value for step in reversed(history.about((SAVED, *key))))
                revision = next(map(Revision.model_validate, filter(None, values)), None)
            comment = listed.get(key)
            if revision:
                comment = SavedComment(id=key[1], text=revision.text, costs=revision.costs)
            if comment:
                self._all[key] = Saved(key[0], comment, listed.get(key), decision)

    def get(self, criterion: str, name: str) -> Saved | None:
        return self._all.get((criterion, name))

    def under(self, criterion: str) -> list[Saved]:
        """The rubric's, then the markers' in the order of their making, with any removed."""
        return [saved for saved in self._all.values() if saved.criterion == criterion]

    def costed(self, criterion: str, decision: Decision[Mark]) -> Decision[Mark]:
        """A comment that has left the rubric goes on counting, and `lost_from` names it."""
        if not (mark := decision.value) or not mark.applied:
            return decision
        found = ((old, self.get(criterion, old.id)) for old in mark.applied)
        now = [new.comment if new else old for old, new in found if not (new and new.is_removed)]
        return replace(decision, value=mark.costed_by(now))

    def lost_from(self, criterion: str, mark: Mark | None) -> list[SavedComment]:
        return [c for c in (mark.applied if mark else ()) if not self.get(criterion, c.id)]

    def doubt_about(self, criterion: str, mark: Mark | None) -> str:
        """A comment that one marker removed and another changed counts here too."""
        found = (self.get(criterion, c.id) for c in (mark.applied if mark else ()))
        return " ".join(saved.doubt for saved in found if saved and saved.doubt)


@dataclass(frozen=True)
class Annotation:
    """A comment on a line of one student's source."""

    id: str
    comment: LineComment
    decision: Decision[LineComment]
    doubt: str  # while there is one, the student is not shown it


def annotations(
    decisions: Decisions, saved: SavedComments, entry: Entry, student: str, ids: Sequence[str]
) -> Iterator[Annotation]:
    for name in ids:
        decision = decisions.shared(LineComment, entry, (LINE, student, name))
        values = (LineComment.model_validate(step.value) for step in decision.steps if step.value)
        if (comment := next(values, None)) is None:
            continue
        doubt = decision.dispute
        if followed := saved.get(*comment.saved) if comment.saved else None:
            if followed.is_removed and not doubt:
                continue
            comment = comment.model_copy(update={"text": followed.comment.text})
        if not doubt and comment.digest != entry.digest:
            doubt = f"The hand-in has changed since a person wrote {comment}."
        yield Annotation(name, comment, decision, doubt)
