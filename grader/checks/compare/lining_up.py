"""Takes a student's program through one of the reference's games, past its extra questions."""

import itertools
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from grader.checks.compare.recording import Case
from grader.marking.submission import Submission
from grader.play.chance import Draw
from grader.play.game import Game
from grader.reading.numbers import mask_numbers
from grader.reading.vocabulary import Vocabulary

# A rubric's `vocabulary` adds to these lists.
PROMPTS = {
    "name_prompt": ["name", "who are you", "call you", "nombre", "nom", "nome"],
    "pause_prompt": ["any key", "press enter", "hit enter", "press return", "enter to", "press ⏎"],
    "yes_no_prompt": ["y/n", "y / n", "yes/no", "yes or no", "y or n", "(y)es", "[y]es", "y for"],
}
_NAME = "Sam"
_MOST_EXTRA_QUESTIONS = 4


@dataclass(frozen=True)
class Manner:
    """One way in which a correct program's turns may differ from the reference's."""

    reads_prompts: bool = True  # answer the name prompts, pauses and yes/no questions it knows
    opening: tuple[str, ...] = ()  # typed before the first input
    between: str | None = None  # typed before each later input
    at_new_prompt: str | None = None  # typed where it has a new question, and the reference none
    order: tuple[int, ...] = ()  # the order of the first few inputs
    together: int = 1  # how many of the first inputs share a line
    doubt: str = ""  # why a person must decide, even if the program agrees in this manner


def other_manners(case: Case) -> Iterator[Manner]:
    yield from (Manner(), Manner(reads_prompts=False))
    for answers in ((_NAME,), ("y",), ("",), (_NAME, _NAME), (_NAME, "y")):
        yield Manner(opening=answers)
    if len(case.inputs) > 1:
        for opening, answer in itertools.product(((), (_NAME,)), ("", "y")):
            yield Manner(opening=opening, at_new_prompt=answer)
            yield Manner(opening=opening, between=answer)
    yield Manner(opening=("1",), doubt="asks for one more number at the start")
    for count in range(2, min(len(case.inputs), 3) + 1):
        yield Manner(together=count, doubt="reads several inputs from one line")
        for order in itertools.permutations(range(count)):
            if order[-1] != count - 1:
                yield Manner(order=order, doubt="asks for its inputs in another order")


@dataclass(frozen=True)
class Attempt:
    """The student's game, cut into replies that correspond to the reference's."""

    case: Case
    game: Game
    replies: tuple[str, ...]  # fewer than the reference's if the program ended early
    turns: tuple[int, ...]  # for each reply, its last turn in `game`
    waiting: bool  # whether it still wanted input at the end
    nudged: bool = False  # whether it ended only after a blank line that it did not ask for

    @property
    def complete(self) -> bool:
        return len(self.replies) == len(self.case.replies)


def prompt_of(text: str) -> str:
    return text.rstrip().rpartition("\n")[2].strip()


class Follower:
    def __init__(self, submission: Submission, lists: Mapping[str, Sequence[str]]) -> None:
        self._submission = submission
        self._prompts = Vocabulary({k: [*own, *lists.get(k, ())] for k, own in PROMPTS.items()})

    def follow(self, case: Case, manner: Manner, tape: Sequence[Draw] | None = None) -> Attempt:
        inputs = list(case.inputs)
        if len(inputs) >= len(manner.order):
            inputs[: len(manner.order)] = [inputs[position] for position in manner.order]
        shared = min(manner.together, len(inputs))
        game = self._submission.start(draws=case.tape if tape is None else tape, seed=case.seed)
        ends: list[int] = []
        for index, typed in enumerate(inputs):
            if 0 < index < shared:
                ends.append(ends[-1])
                continue
            extras = [manner.between] if index else list(manner.opening)
            for extra in extras:
                if extra is not None and game.running:
                    game.send(extra)
            if manner.reads_prompts:
                self._answer_extras(game, case.replies[index].text, typed)
            if manner.at_new_prompt is not None and game.running:
                own = [game.turns[end].text for end in ends]
                asked = [reply.text for reply in case.replies[: index + 1]]
                if _repeats_a_prompt(asked) and not _repeats_a_prompt([*own, game.last.text]):
                    game.send(manner.at_new_prompt)
            if not game.running:
                break
            ends.append(len(game.turns) - 1)
            game.send(" ".join(inputs[:shared]) if index == 0 else typed)
        if manner.reads_prompts:
            last = case.replies[-1]
            self._answer_extras(game, last.text if last.waiting else None, None)
        attempt = _cut(case, game, [*ends, len(game.turns) - 1])
        if manner.reads_prompts and game.running and not case.replies[-1].waiting:
            return _nudge(attempt)
        return attempt

    def _answer_extras(self, game: Game, expected: str | None, coming: str | None) -> None:
        """`expected` is what the reference said before it read `coming`; None if it had ended."""
        for _ in range(_MOST_EXTRA_QUESTIONS):
            if not game.running or (answer := self._answer(game, expected, coming)) is None:
                return
            game.send(answer)

    def _answer(self, game: Game, expected: str | None, coming: str | None) -> str | None:
        prompt = prompt_of(game.last.text)

        def is_extra(kind: str) -> bool:
            says = self._prompts.says
            return says(kind, prompt) and not says(kind, prompt_of(expected or ""))

        if game.last.wants == "choice":
            if coming is not None and coming.lower() in map(str.lower, game.last.options):
                return None
            return game.last.options[expected is None and len(game.last.options) > 1]
        # "Type a number and press Enter" asks for the input itself.
        if is_extra("pause_prompt") and not re.search(r"(?i)\b(and|then|or)\b", prompt):
            return ""
        if is_extra("name_prompt") and not re.search(r"[^\W\d_]", coming or ""):
            already_given = any(turn.typed == _NAME for turn in game.turns[:-1])
            return None if already_given or coming is None else _NAME
        if is_extra("yes_no_prompt") and (coming or "").lower() not in ("y", "n", "yes", "no"):
            whole_words = re.search(r"(?i)\byes\b", prompt) and not re.search(r"(?i)\by\b", prompt)
            answer = "no" if expected is None else "yes"
            return answer if whole_words else answer[0]
        return None


def _cut(case: Case, game: Game, ends: list[int]) -> Attempt:
    texts = ["\n".join((*turn.screen, turn.text)) for turn in game.turns]
    starts = [0, *(end + 1 for end in ends)]
    replies = ("\n".join(texts[start : end + 1]) for start, end in zip(starts, ends, strict=False))
    return Attempt(case, game, tuple(replies), tuple(ends), game.running)


def asks_again(attempt: Attempt) -> bool:
    """Whether its last prompt is one at which it took an input earlier."""
    return _repeats_a_prompt(attempt.replies)


def _repeats_a_prompt(replies: Sequence[str]) -> bool:
    *earlier, last = (mask_numbers(prompt_of(reply)) for reply in replies)
    return last in filter(None, earlier)


def _nudge(attempt: Attempt) -> Attempt:
    """The reference has ended, so the program may be at a pause that is worded unusually."""
    if asks_again(attempt):
        return attempt
    game = attempt.game
    game.send("")
    if game.running or game.accident:
        return attempt
    ended = _cut(attempt.case, game, [*attempt.turns[:-1], len(game.turns) - 1])
    return replace(ended, nudged=True)
