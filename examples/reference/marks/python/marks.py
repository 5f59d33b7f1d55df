def median(marks: list[int]) -> float:
    ordered = sorted(marks)
    return (ordered[(len(marks) - 1) // 2] + ordered[len(marks) // 2]) / 2


def add_bonus(marks: list[int], bonus: int) -> None:
    for place, mark in enumerate(marks):
        marks[place] = min(mark + bonus, 100)


class Tally:
    def __init__(self, most: int) -> None:
        self._most = most
        self._marks: list[int] = []

    def add(self, mark: int) -> None:
        if not 0 <= mark <= self._most:
            raise ValueError(mark)
        self._marks.append(mark)

    def count(self) -> int:
        return len(self._marks)

    def best(self) -> int:
        return max(self._marks, default=0)
