"""People's answers about wording, as one marking uses them."""

from collections.abc import Iterator, Mapping


class WatchedAnswers(Mapping[str, str]):
    """Notes each key that has no answer. A check may meet a line and then report something else,
    and its hand-in must still be marked again once that line is explained."""

    def __init__(self, answers: Mapping[str, str]) -> None:
        self._answers = answers
        self.missed: set[str] = set()

    def __getitem__(self, key: str) -> str:
        if key not in self._answers:
            self.missed.add(key)
        return self._answers[key]

    def __iter__(self) -> Iterator[str]:
        return iter(self._answers)

    def __len__(self) -> int:
        return len(self._answers)
