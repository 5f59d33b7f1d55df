"""What a check is given: the program to play, and its source to read."""

import random
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace

from grader.languages.base import SourceFile
from grader.marking.checks import Unsure
from grader.play.chance import Draw
from grader.play.game import Game
from grader.play.program import Program
from grader.play.script import Script, Step
from grader.play.setup import NO_SETUP, Setup

_LITERAL = re.compile(r"""(["'])((?:\\.|(?!\1)[^\\\n])*)\1""")


@dataclass(frozen=True)
class Source:
    """The hand-in's text. Checks that take only this also run on code that does not compile."""

    name: str  # of the file, folder or archive that was handed in
    language: str
    files: tuple[SourceFile, ...]  # the marked program's own, entry point first
    paths: tuple[str, ...]  # every file that was handed in

    @property
    def literals(self) -> list[str]:
        """The text between each pair of quotes."""
        found = (match[2] for file in self.files for match in _LITERAL.finditer(file.text))
        return list(dict.fromkeys(text.replace("\\n", " ").strip() for text in found))

    @property
    def statements(self) -> list[str]:
        """The code, cut at each line, brace and semicolon, without spaces, comments or strings."""
        from grader.source.syntax import parse, statements_in

        trees = (parse(file.name, file.text, file.language) for file in self.files)
        return [statement for tree in trees for statement in statements_in(tree)]


class Submission:
    def __init__(self, program: Program, language: str, seed: int, answers: Mapping[str, str]):
        self.language = language
        self.seed = seed
        self.notes: list[str] = []
        self.shown: list[Game] = []
        self.answers_used: list[str] = []
        self._program = program
        self._answers = answers

    def random(self, purpose: str) -> random.Random:
        """A generator that depends only on the marking's seed and on `purpose`."""
        return random.Random(f"{self.seed}:{purpose}")

    def start(
        self,
        *,
        draws: Iterable[Draw] = (),
        seed: int | None = None,
        pictures: bool = False,
        setup: Setup = NO_SETUP,
    ) -> Game:
        """Start the program afresh, leaving any earlier game, and run it until it needs input.

        Its first random draws are `draws`; later ones follow from `seed`.
        """
        return self.play((), draws=draws, seed=seed, pictures=pictures, setup=setup)

    def play(
        self,
        inputs: Iterable[str | int],
        *,
        draws: Iterable[Draw] = (),
        seed: int | None = None,
        pictures: bool = False,
        setup: Setup = NO_SETUP,
    ) -> Game:
        """Start a game and type the inputs in turn, for as long as it runs."""
        steps = tuple(Step(str(text)) for text in inputs)
        script = Script(self.seed if seed is None else seed, tuple(draws), steps, setup=setup)
        return self._program.start(script, pictures=pictures)

    def refilled(self, game: Game) -> Game:
        """The same game, with other values in any memory that the program never sets."""
        if not self._program.has_unset_memory:
            return game
        return self._program.start(replace(game.script(), refilled=True))

    def again(self, game: Game) -> Game:
        """A game of another build's, with the same inputs and chance."""
        return self._program.start(replace(game.script(), refilled=False))

    def note(self, message: str) -> None:
        """Tell the student something that carries no marks."""
        if message not in self.notes:
            self.notes.append(message)

    def show(self, game: Game) -> None:
        """Keep an ordinary game with the result, for whoever reads it."""
        self.shown.append(game)

    def ask(
        self, question: str, *games: Game, topic: str, text: str, choices: Sequence[str]
    ) -> str:
        """A person's choice of what `text` means. Until someone has answered, raises Unsure.

        One answer serves every submission with the same `topic` and `text`.
        """
        return self._answer(question, games, (topic, text, tuple(choices)), is_free=False)

    def ask_to_be_shown(
        self, question: str, *games: Game, topic: str, text: str, actions: Sequence[str]
    ) -> str:
        """As `ask`, but the answer is what a person did when they played the program."""
        return self._answer(question, games, (topic, text, tuple(actions)), is_free=True)

    def _answer(
        self,
        question: str,
        games: Sequence[Game],
        wording: tuple[str, str, tuple[str, ...]],
        is_free: bool,
    ) -> str:
        topic, text, choices = wording
        key = f"{topic}: {text}"
        answer = self._answers.get(key)
        if answer is not None and (is_free or answer in choices):
            if key not in self.answers_used:
                self.answers_used.append(key)
            return answer
        unsure = Unsure(question, *games)
        unsure.wording = wording
        raise unsure
