"""The page on which a person plays a program, to show the grader its way in and its keys.

The address holds all that has been typed, and each request plays that again from the start.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from urllib.parse import urlencode

from flask import abort, redirect, request
from werkzeug import Response

from grader.classroom.review.desk import Desk
from grader.classroom.review.examples import Example, kept_example, present_example
from grader.classroom.review.player import Player
from grader.classroom.review.wording_page import question_named, render_question, save_answer
from grader.classroom.store.questions import WordingQuestion
from grader.classroom.store.standings import Class, load_class
from grader.errors import GraderError
from grader.marking.evidence import as_evidence
from grader.marking.result import Evidence
from grader.play.game import Game
from grader.probing.demonstration import NO_WAY_IN, Demonstration, prompts_of

MOST_INPUTS, LONGEST_INPUT = 50, 100
_Play = Callable[[Sequence[str]], Game]


@dataclass(frozen=True)
class _Progress:
    way: list[str] = field(default_factory=list)
    has_started: bool = False  # whether the person has said that play starts after `way`
    keys: dict[str, str] = field(default_factory=dict)

    @classmethod
    def asked_for(cls, question: WordingQuestion) -> "_Progress":
        """What was saved, until the person has done anything."""
        given = request.form if request.method == "POST" else request.args
        if "stage" not in given and question.answer not in ("", NO_WAY_IN):
            saved = Demonstration.from_answer(question.answer)
            return cls(saved.way, True, saved.keys)
        keys = {action: given.get(f"key:{action}", "") for action in question.wording.choices}
        keys = {action: key.strip() or key for action, key in keys.items() if key}
        return cls(given.getlist("typed"), given.get("stage") == "keys", keys)

    def after(self, step: str) -> "_Progress":
        if step == "type":
            return replace(self, way=[*self.way, request.form.get("text", "")])
        if step == "back":
            return replace(self, way=self.way if self.has_started else self.way[:-1]).reopened()
        if step == "restart":
            return replace(self, way=[]).reopened()
        return replace(self, has_started=True)

    def reopened(self) -> "_Progress":
        return replace(self, has_started=False)

    def check(self) -> None:
        texts = (*self.way, *self.keys.values())
        if len(self.way) > MOST_INPUTS or any(len(text) > LONGEST_INPUT for text in texts):
            abort(400, f"A way in has up to {MOST_INPUTS} inputs of {LONGEST_INPUT} characters.")

    @property
    def query(self) -> str:
        keys = {f"key:{action}": key for action, key in self.keys.items()}
        stage = "keys" if self.has_started else "way"
        return urlencode({"stage": stage, "typed": self.way, **keys}, doseq=True)


class PlayPage:
    def __init__(self, desk: Desk, player: Player) -> None:
        self._desk = desk
        self._player = player

    def play(self, question_id: str) -> str | Response | tuple[str, int]:
        desk = self._desk
        marked = load_class(desk.folder)
        question = question_named(marked, question_id)
        if question is None or not question.wording.is_played:
            return desk.go(done=request.args.get("done"))
        example, progress = self._example(marked, question), _Progress.asked_for(question)
        progress.check()
        if request.method == "GET":
            return self._show(marked, question, example, progress)
        step = request.form["step"]
        if step in ("none", "withdraw"):
            return save_answer(desk, question, example, NO_WAY_IN if step == "none" else None)
        if step != "save":
            return redirect(f"{request.path}?{progress.after(step).query}", 303)
        try:
            shown = _demonstration(self._games_of(marked, example), progress, question)
        except GraderError as error:
            return self._show(marked, question, example, progress, str(error)), 400
        return save_answer(desk, question, example, shown.to_answer())

    def _example(self, marked: Class, question: WordingQuestion) -> Example | None:
        """The program that was played before, unless it is no longer the student's hand-in."""
        folder = self._desk.folder
        kept = kept_example(folder, question)
        result = folder.result(kept.student) if kept and kept.student in marked.standings else None
        if kept and result and result.sources == kept.sources:
            return kept
        present = present_example(folder, question)
        if present and kept and not present.check:  # its game still gives the draws
            return present.model_copy(update={"check": kept.check})
        return present

    def _games_of(self, marked: Class, example: Example | None) -> _Play:
        if not (example and example.check and example.check.evidence):
            raise GraderError("No program asks this now.")
        entry, code = marked.standings[example.student].entry, example.check.evidence[0].replay
        names = [source.name for source in example.sources]
        return lambda typed: self._player.play(entry, names, code, typed)

    def _show(
        self,
        marked: Class,
        question: WordingQuestion,
        example: Example | None,
        progress: _Progress,
        mistake: str = "",
    ) -> str:
        game, tries, obstacle = None, {}, ""
        try:
            play = self._games_of(marked, example)
            game = play(progress.way)
            if not game.running:
                progress = replace(progress, way=progress.way[: len(game.turns) - 1]).reopened()
            for action, key in progress.keys.items() if progress.has_started else ():
                tries[action] = _last_turn(play([*progress.way, key]))
        except GraderError as error:
            obstacle = str(error)
        return render_question(
            self._desk,
            "play.html",
            marked,
            question,
            example,
            progress=progress,
            game=game,
            evidence=game and as_evidence(game),
            tries=tries,
            obstacle=obstacle,
            mistake=mistake,
            longest=LONGEST_INPUT,
        )


def _last_turn(game: Game) -> Evidence:
    whole = as_evidence(game)
    ending = "" if game.running else whole.ending or "The program ends."
    return whole.model_copy(update={"turns": whole.turns[-1:], "ending": ending})


def _demonstration(play: _Play, progress: _Progress, question: WordingQuestion) -> Demonstration:
    game, keys = play(progress.way), progress.keys
    if not game.running:
        raise GraderError("The program has ended here, so play cannot start. Take a step back.")
    if question.wording.choices and not keys:
        raise GraderError("Give the key for at least one action.")
    owners: dict[str, str] = {}
    for action, key in keys.items():
        if owners.setdefault(key, action) != action:
            raise GraderError(f"“{key}” cannot be the key for both {owners[key]} and {action}.")
    return Demonstration(progress.way, keys, prompts_of(game.last))
