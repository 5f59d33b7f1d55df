"""Chosen outcomes for a program's random draws."""

from dataclasses import dataclass

RAW_RANGE = 2**31


@dataclass(frozen=True)
class Draw:
    """Outcome `index` among `of` equally likely ones, counted from 0.

    `Draw(6, of=10)` makes `rand() % 10`, `nextInt(10)` and `(int) (Math.random() * 10)` all 6.
    A program that scales to another range lands at the same fraction of it. One that takes
    another remainder gets `index % m` where m divides `of`, and otherwise something arbitrary.
    """

    index: int
    of: int

    def __post_init__(self) -> None:
        if not 0 <= self.index < self.of <= RAW_RANGE:
            raise ValueError(f"There is no outcome {self.index} among {self.of}, counted from 0.")

    @property
    def fraction(self) -> float:
        """The value for generators that give 0 <= x < 1."""
        return (self.index + 0.5) / self.of

    @property
    def raw(self) -> int:
        """The value for generators that give integers: near `fraction`, with the remainder too."""
        middle = int(self.fraction * RAW_RANGE)
        raw = round((middle - self.index) / self.of) * self.of + self.index
        return raw - self.of if raw >= RAW_RANGE else raw
