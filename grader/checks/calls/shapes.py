"""Arguments that a rubric describes. They are chosen and shrunk as typed inputs are."""

from collections.abc import Iterator, Sequence
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BeforeValidator, Field, ValidationError, model_validator

from grader.checks.calls.values import IDENTIFIER, Value, from_rubric, inside, kind_of
from grader.checks.compare.generating import Pick
from grader.checks.compare.plan import Part, Typed
from grader.marking.rubric import Section

Written = Annotated[Any, AfterValidator(from_rubric)]
Shapes = list["ShapeEntry"]


def _as_shape(value: object) -> object:
    if isinstance(value, list):
        return {"items": value}
    return value if isinstance(value, dict | Shape) else {"one_of": [value]}


class Shape(Section):
    """A generated argument. It has `from` and `to`, or `one_of`, `text`, `list`, `grid`, `items`,
    `tuple`, `dict` or `new`."""

    low: float | None = Field(default=None, alias="from", ge=-1e15, le=1e15)
    high: float | None = Field(default=None, alias="to", ge=-1e15, le=1e15)
    decimals: int = Field(default=0, ge=0, le=9, description="Digits after the point.")
    one_of: list[Written] | None = Field(default=None, min_length=1)
    text: Typed | None = Field(default=None, min_length=1, description="Characters, as in a-z.")
    each: "ShapeEntry | None" = Field(default=None, alias="list", description="Each item.")
    cell: "ShapeEntry | None" = Field(default=None, alias="grid", description="Rows of one length.")
    items: Shapes | None = Field(default=None, description="A list with one of each.")
    members: Shapes | None = Field(default=None, alias="tuple", description="One of each.")
    pair: Shapes | None = Field(
        default=None, alias="dict", min_length=2, max_length=2, description="A key and a value."
    )
    new: str | None = Field(default=None, pattern=f"^{IDENTIFIER}$", description="A class.")
    arguments: Shapes = Field(default=[], description="For the class's constructor.")
    at_least: int = Field(default=1, ge=0, le=200, description="Items, or characters.")
    at_most: int = Field(default=10, ge=1, le=200)
    is_sorted: bool = Field(default=False, alias="sorted")
    unique: bool = Field(default=False, description="No item comes twice.")
    form: Literal["list", "tuple", "set"] = Field(default="list", alias="as")

    @model_validator(mode="after")
    def _is_one_kind(self) -> "Shape":
        kinds = (self.low, self.one_of, self.text, self.each, self.cell, self.items, self.members)
        count = sum(kind is not None for kind in (*kinds, self.pair, self.new))
        if count != 1 or (self.low is None) != (self.high is None):
            raise ValueError(
                "give either `from` and `to`, or one of `one_of`, `text`, `list`, `grid`, "
                "`tuple`, `dict` and `new`."
            )
        given = self.model_fields_set
        if given & {"is_sorted", "unique", "form"} and not self.each:
            raise ValueError("`sorted`, `unique` and `as` go with `list`.")
        if given & {"at_least", "at_most"} and not any(
            (self.text, self.each, self.cell, self.pair)
        ):
            raise ValueError("`at_least` and `at_most` go with `text`, `list`, `grid` or `dict`.")
        if self.arguments and not self.new:
            raise ValueError("`arguments` goes with `new`.")
        if self.decimals and self.low is None:
            raise ValueError("`decimals` goes with `from` and `to`.")
        self.part()
        return self

    def part(self) -> Part:
        """The typed input that is made of the same choices."""
        size = {"at_least": self.at_least, "at_most": self.at_most}

        def repeated(*parts: Part, **limits: int) -> Part:
            return _part(repeat=list(parts), counted=True, **(size | limits))

        if self.low is not None:
            return _part(low=self.low, high=self.high, decimals=self.decimals)
        if self.one_of:
            return choice_among(len(self.one_of))
        if self.text:
            return _part(text=self.text, **size)
        if self.cell:
            return repeated(repeated(self.cell.part(), at_least=max(self.at_least, 1)))
        if repeats := [self.each] if self.each else self.pair:
            return repeated(*parts_of(repeats))
        return _part(line=parts_of(self._fixed) or [choice_among(1)])

    def value(self, pick: Pick) -> Value:
        """Raises TooFew."""
        if self.low is not None:
            return pick.value / 10**self.decimals if self.decimals else pick.value
        if self.one_of:
            return self.one_of[pick.value]
        if self.text:
            return pick.text
        if self.cell:
            rows = [[self.cell.value(p) for (p,) in row.rounds] for (row,) in pick.rounds]
            return [[row[at % len(row)] for at in range(len(rows[0]))] for row in rows]
        if self.pair:
            pairs = [values_of(self.pair, picks) for picks in pick.rounds]
            return {"dict": self._enough(list({repr(p[0]): p for p in pairs}.values()))}
        if self.each:
            items = [self.each.value(item) for (item,) in pick.rounds]
            if self.unique or self.form == "set":
                items = self._enough(list({repr(item): item for item in items}.values()))
            items = sorted(items, key=_place) if self.is_sorted else items
            return items if self.form == "list" else {self.form: items}
        values = values_of(self._fixed, pick.rounds[0])
        if self.new:
            return {"new": [self.new, values]}
        return values if self.members is None else {"tuple": values}

    @property
    def _fixed(self) -> Sequence["Shape"]:
        return self.items or self.members or self.arguments

    def _enough(self, items: list[Value]) -> list[Value]:
        if len(items) < self.at_least:
            raise TooFew
        return items


class TooFew(Exception):
    """Without its repeats, a list is shorter than the rubric allows."""


ShapeEntry = Annotated[
    Shape,
    BeforeValidator(
        _as_shape, json_schema_input_type=Shape | list[Any] | str | float | bool | None
    ),
]
Shape.model_rebuild()


def _part(**fields: Any) -> Part:
    """A mistake is told in the shape's own place."""
    inner: dict[str, Any] = {key: fields[key] for key in ("repeat", "line") if key in fields}
    try:
        outer = Part.model_validate(fields | {key: ["x"] for key in inner}, by_name=True)
        return outer.model_copy(update=inner)
    except ValidationError as error:
        raise ValueError(error.errors()[0]["msg"].removeprefix("Value error, ")) from None


def choice_among(count: int) -> Part:
    return _part(one_of=list(map(str, range(count))))


def rounds_of(parts: list[Part], most: int) -> Part:
    return _part(repeat=parts, counted=True, at_most=most)


def parts_of(shapes: Sequence[Shape]) -> list[Part]:
    return [shape.part() for shape in shapes]


def values_of(shapes: Sequence[Shape], picks: Sequence[Pick] | Iterator[Pick]) -> list[Value]:
    return [shape.value(pick) for shape, pick in zip(shapes, picks, strict=False)]


def _place(value: Value) -> tuple[str, Any]:
    """Sorts values of any kinds."""
    held = inside(value)
    if isinstance(held, list):
        return "list", list(map(_place, held))
    return "number" if isinstance(held, int | float) else kind_of(value), held
