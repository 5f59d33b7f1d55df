"""What a game is given before it starts."""

import datetime
import shlex
from dataclasses import dataclass

_MOST_ARGUMENT_BYTES = 100_000


@dataclass(frozen=True)
class Setup:
    args: tuple[str, ...] = ()
    files: tuple[tuple[str, str], ...] = ()  # each one's name and text
    today: str = ""  # as 2024-02-29

    def __post_init__(self) -> None:
        if "\0" in self.command or len(self.command) > _MOST_ARGUMENT_BYTES:
            raise ValueError("the arguments are too long, or hold a null character.")
        names = [name for name, _ in self.files]
        for name in names:
            parts = name.split("/")
            if {"", ".", ".."} & set(parts) or "\0" in name or "\\" in name or len(name) > 200:
                raise ValueError(f"'{name}' cannot name a file. Write it as in data/scores.txt.")
            if any(other.startswith(f"{name}/") for other in names):
                raise ValueError(f"'{name}' cannot be both a file and a folder.")
        if self.today:
            read_date(self.today)

    def __bool__(self) -> bool:
        return bool(self.args or self.files or self.today)

    @classmethod
    def from_lists(cls, args: list[str], files: list[list[str]], today: str) -> "Setup":
        """As JSON gives it back."""
        return cls(tuple(map(str, args)), tuple((str(n), str(t)) for n, t in files), str(today))

    @property
    def command(self) -> str:
        """The arguments, as they are typed in a shell."""
        return shlex.join(self.args)


NO_SETUP = Setup()


def read_date(text: str) -> datetime.date:
    try:
        date = datetime.datetime.strptime(text, "%Y-%m-%d").date()
    except ValueError as error:
        raise ValueError(f"'{text}' is not a date. Write it as in 2024-02-29.") from error
    if not 1970 <= date.year <= 2200:
        raise ValueError("today's date has to lie between the years 1970 and 2200.")
    return date
