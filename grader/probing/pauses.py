"""Gets past the prompts at which a program only waits."""

from grader.probing.spots import Spot
from grader.reading.clauses import lines_in, mask
from grader.reading.vocabulary import Vocabulary

MOST_IN_A_ROW = 60
_SOMETHING = "1"  # suits a pause that reads a number, a word or a character


class Pauses:
    def __init__(self, words: Vocabulary) -> None:
        self._words = words
        self._answers: dict[str, tuple[str, ...]] = {}

    def past(self, spot: Spot) -> Spot:
        for _ in range(MOST_IN_A_ROW):
            if not (answer := self.answer(spot)):
                break
            spot = spot.type(*answer)
        return spot

    def answer(self, spot: Spot) -> tuple[str, ...]:
        """What passes a prompt that reads like a pause. Nothing if it turns out to be more."""
        question = spot.question
        if question.kind != "pause" or self._words.says("again_prompt", question.text):
            return ()
        if question.key not in self._answers:
            self._answers[question.key] = self._try(spot, question.offers[0].text)
        return self._answers[question.key]

    def waits_in_other_words(self, spot: Spot) -> tuple[str, ...]:
        """What passes a prompt that does the same whatever is typed, however it is worded."""
        pressed = spot.type("")
        if pressed.is_silent or pressed.accident or self.is_refusal(pressed, spot):
            return ()
        moves_on = pressed.question.key != spot.question.key or bool(pressed.turn.draws)
        return ("",) if moves_on and pressed.look(spot) == spot.type(_SOMETHING).look(spot) else ()

    def is_refusal(self, after: Spot, asked: Spot) -> bool:
        """Whether an input brought only a complaint, or the same question again."""
        if after.is_silent:
            return True
        before = set(map(mask, asked.turn.lines))
        new = [line for line in lines_in(after.text(asked)) if mask(line) not in before]
        complains = any(self._words.says("refusal", line) for line in new)
        return complains or not (new or after.ended or any(t.draws for t in after.turns(asked)))

    def _try(self, spot: Spot, key: str) -> tuple[str, ...]:
        pressed = spot.type(key)
        if pressed.is_silent:  # it reads a word, and so skips blank lines
            return (key, _SOMETHING)
        complains = self._words.says("refusal", pressed.text(spot))
        if pressed.accident or (complains and pressed.question.key == spot.question.key):
            other = spot.type(_SOMETHING)
            if not other.accident and other.look(spot) != pressed.look(spot):
                return ()
        return (key,)
