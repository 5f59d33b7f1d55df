"""Tells how a call differs from the reference's, and whether that proves a fault."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace

from grader.checks.calls.exceptions import name_in, will_do
from grader.checks.calls.names import near_miss
from grader.checks.calls.outcomes import Outcome
from grader.checks.calls.plan import Call
from grader.checks.calls.recording import Expected, Recording
from grader.checks.calls.spelling import literal, shortened, shown
from grader.checks.calls.values import Likeness, Value, cannot_compare, inside, kind_of, leaves
from grader.play.endings import Ending

_PLACES = ("first", "second", "third", "fourth", "fifth", "sixth")
_NOUNS = {"function": "function", "new": "class", "method": "method"}
_ASKS_WHETHER = re.compile(r"(?i)^(is|has|can|are)|contain|valid|check|equal|exist|match")
_IN_C = {"class": "struct", "method": "function"}
_KINDS = {"str": "text", "list": "a list", "tuple": "a tuple", "set": "a set", "none": "nothing"}
_KINDS |= {"dict": "a dictionary", "iterator": "an iterator or a view", "object": "an object"}
_KINDS |= {"bool": "a truth value", **dict.fromkeys(("int", "float", "float32"), "a number")}


@dataclass(frozen=True)
class Difference:
    at: int  # which of the case's calls
    message: str
    fault: str  # the same for every student who has it
    question: str = ""  # for a person, if it proves nothing
    is_of_shape: bool = False  # whether it is about a name or signature, and so needs no call


class Judge:
    def __init__(
        self, recording: Recording, language: str, likeness: Likeness, printed: bool | None
    ) -> None:
        self._recording, self._language, self._printed = recording, language, printed
        languages = {language, recording.language}
        self._likeness = replace(
            likeness, same_language=len(languages) == 1, has_c=bool(languages & {"c", "cpp"})
        )
        self._answers: dict[str, list[Outcome]] = defaultdict(list)
        self._by_call: dict[str, set[str]] = defaultdict(set)
        for each in recording.expected:
            for at, (call, outcome) in enumerate(zip(each.case.calls, each.outcomes, strict=False)):
                self._answers[call.name].append(outcome)
                if outcome.draws:
                    self._by_call[_history(each, at)].add(repr((outcome.value, outcome.screens)))
        self._largest = _largest([o.value for own in self._answers.values() for o in own])
        self._speaks = {
            n for n, own in self._answers.items() if any(_lines(o.printed) for o in own)
        }

    @property
    def has_nothing_to_compare(self) -> bool:
        return not any(
            outcome.how != "returned"
            or name not in self._recording.procedures
            or (outcome.changed and "changes" not in self._likeness.ignore)
            or (name in self._speaks and self._reads_print(name))
            for name, outcomes in self._answers.items()
            for outcome in outcomes
        )

    def cannot_be_asked(self, expected: Expected) -> bool:
        """C has no exceptions."""
        return self._language == "c" and any(outcome.raised for outcome in expected.outcomes)

    def difference(self, expected: Expected, outcomes: Sequence[Outcome]) -> Difference | None:
        """The first."""
        for at, (want, got) in enumerate(zip(expected.outcomes, outcomes, strict=False)):
            call = expected.case.calls[at]
            if found := self._of_shape(call, want, got):
                return replace(found, at=at, is_of_shape=True)
            if found := self._of_ending(call, want, got) or self._of_results(call, want, got):
                question = found.question or self._doubt(expected, outcomes, at)
                message = f"`{shortened(got.code)}` {found.message}"
                return Difference(at, message, f"`{call.name}` {found.fault}", question)
        return None

    def _of_shape(self, call: Call, want: Outcome, got: Outcome) -> Difference | None:
        name = want.name if self._likeness.same_language else call.name.rpartition(".")[2]
        if got.how == "missing":
            noun, name = got.wanted or (_NOUNS[call.kind], name.rstrip("="))
            noun = "attribute" if want.is_attribute and noun == "method" else noun
            close = near_miss(name, set(got.offered) - set(self._recording.names.values()))
            noun = _IN_C.get(noun, noun) if self._language == "c" else noun
            public = "public " * (call.kind == "method" and self._language in ("cpp", "java"))
            lack = f"There is no {public}{noun} named `{name}`."
            return Difference(0, lack + f" You have `{close}`: rename it." * bool(close), lack)
        if got.how == "unfit":
            given = ", ".join(shown(value, self._language) for value in call.arguments)
            return Difference(
                0,
                f"Your `{got.detail}` cannot be called with "
                f"{f'the arguments ({given})' if given else 'no arguments'}. "
                "Check its parameters against the handout.",
                f"`{call.name}` has the wrong parameters.",
            )
        if got.how == "unsupported":
            message = f"`{call.name}` could not be called: {got.detail}."
            return Difference(0, message, "", "Is it what the handout asks for, and is it right?")
        if self._likeness.same_language and want.is_attribute != got.is_attribute and got.name:
            forms = ("a method", "an attribute or property")
            message = f"`{name}` should be {forms[want.is_attribute]}"
            if want.how == got.how == "returned":
                return Difference(0, f"{message}, not {forms[got.is_attribute]}.", f"{message}.")
        return None

    def _of_ending(self, call: Call, want: Outcome, got: Outcome) -> Difference | None:
        should = f"It should {self._should(call, want)}."
        if got.how == "broke":
            return Difference(0, f"did not finish. {got.detail} {should}", "crashes or never ends.")
        if got.how == "asked":
            what = (
                "more input than it needs" if call.typed else "input, and should use its arguments"
            )
            return Difference(0, f"asks for {what}. {should}", "asks for input.")
        if got.raised:
            if want.raised and will_do(want.raised, got.raised, self._likeness.same_language):
                return None
            if not got.raised.deliberate:
                crash = Ending("crashed", error=str(got.raised), where=got.raised.where)
                did = crash.explanation.removeprefix("Your program ")
                return Difference(0, f"{did} {should}", "crashes or never ends.")
            is_foreign = want.raised and not self._likeness.same_language
            question = "Is that the exception that the handout asks for?" if is_foreign else ""
            did = f"raised {got.raised.types[0]}."
            return Difference(0, f"{did} {should}", "raises the wrong exception.", question)
        if got.how == "exited" and (want.how != "exited" or bool(want.value) != bool(got.value)):
            did = f"ended the whole program, with status {got.value}."
            return Difference(0, f"{did} {should}", "ends the program.")
        if got.how != want.how:
            did = f"returned {shown(got.value, self._language)}" if got.value is not None else ""
            fault = "does not raise the exception." if want.raised else "does not end the program."
            return Difference(0, f"{did or 'ended normally'}. {should}", fault)
        return None

    def _of_results(self, call: Call, want: Outcome, got: Outcome) -> Difference | None:
        scale = min(max(_largest(call.arguments), 1), self._largest or 1)
        likeness = replace(self._likeness, scale=scale)
        returns = want.how == "returned" and call.name not in self._recording.procedures
        if returns and not likeness.same(want.value, got.value):
            return self._of_value(call, want, got, likeness)
        changes = () if "changes" in likeness.ignore else sorted({*want.changed, *got.changed})
        for at in changes:
            if found := self._of_argument(call, at, want, got, likeness):
                return found
        return self._of_print(call, want, got) if want.how != "raised" or self._printed else None

    def _of_value(self, call: Call, want: Outcome, got: Outcome, likeness: Likeness) -> Difference:
        right, found = shown(want.value, self._language), shown(got.value, self._language)
        verbs = ("is", "be") if got.is_attribute else ("returned", "return")
        message = f"{verbs[0]} {found}, but should {verbs[1]} {right}."
        kinds = [_KINDS.get(kind_of(value)) for value in (want.value, got.value)]
        if got.value is None and not got.is_attribute:
            message = f"returned nothing, but should return {right}."
            if right.strip("'\"") in got.printed and got.printed:
                message += " It printed the result: use `return` to hand it back."
        elif all(kinds) and kinds[0] != kinds[1] and want.value is not None:
            message += f" That is {kinds[0]}, and yours is {kinds[1]}."
        question = ""
        in_place = [*got.changed.values(), *(call.arguments if got.value is None else ())]
        if cannot_compare(want.value, got.value):
            question = "The object keeps its state in its own way. Is it right?"
        elif likeness.has_c and not likeness.same_language and self._language in ("c", "cpp"):
            if any(
                kind_of(v) in ("list", "str") and likeness.same(want.value, v) for v in in_place
            ):
                question = "It leaves the result in an argument. Does the handout allow that?"
        elif self._is_truth_in_c(call.name) and want.value and kind_of(got.value) == "int":
            question = "Will any value but 0 do for true?" if got.value else ""
        return Difference(0, message, "returns the wrong value.", question)

    def _of_argument(
        self, call: Call, at: int, want: Outcome, got: Outcome, likeness: Likeness
    ) -> Difference | None:
        given = call.arguments[at]
        right, found = want.changed.get(at, given), got.changed.get(at, given)
        if likeness.same(right, found):
            return None
        place = f"{_PLACES[at]} argument" if at < len(_PLACES) else f"argument number {at + 1}"
        place = "its argument" if len(call.arguments) == 1 else f"its {place}"
        if at not in want.changed:
            message = (
                f"changed {place} to {shown(found, self._language)}, but should leave it as it is."
            )
            is_hidden = kind_of(given) == "new" or not likeness.same_language
            question = "Does the handout allow that?" if is_hidden else ""
            return Difference(0, message, "changes an argument.", question)
        did = "left" if at not in got.changed else "changed"
        to = "as it was" if at not in got.changed else f"to {shown(found, self._language)}"
        message = f"{did} {place} {to}, but should change it to {shown(right, self._language)}."
        is_hidden = cannot_compare(right, found) or (
            kind_of(given) == "new" and at not in got.changed
        )
        is_fixed = not likeness.same_language and not isinstance(inside(given), list)
        question = "Does it do what the handout asks?" if is_hidden or is_fixed else ""
        return Difference(0, message, "leaves the wrong value in an argument.", question)

    def _of_print(self, call: Call, want: Outcome, got: Outcome) -> Difference | None:
        right, found = _lines(want.printed), _lines(got.printed)
        if not self._reads_print(call.name):
            if self._printed is None and right and not call.typed and not found:
                message = f"printed nothing, where the reference prints {_quoted(right)}."
                return Difference(0, message, "", "Does the handout ask for that?")
            return None
        plain = [[self._likeness.plain(line) for line in lines] for lines in (right, found)]
        if "spacing" in self._likeness.ignore:
            plain = [list(filter(None, lines)) for lines in plain]
        if "order" in self._likeness.ignore:
            plain = list(map(sorted, plain))
        if plain[0] == plain[1]:
            return None
        message = f"printed {_quoted(found)}, but should print {_quoted(right)}."
        if len(right) > 1 and len(found) > 1:
            same = [one == other for one, other in zip(right, found, strict=False)]
            at = [*same, False].index(False)
            one, other = _quoted(right[at : at + 1]), _quoted(found[at : at + 1])
            message = f"printed {other} as line {at + 1}, but should print {one} there."
        if not found and got.value is not None:
            message += " It returned a value: use a print to show it."
        return Difference(0, message, "prints the wrong text.")

    def _reads_print(self, name: str) -> bool:
        if self._printed is not None:
            return self._printed
        return name in self._recording.procedures and name in self._speaks

    def _is_truth_in_c(self, name: str) -> bool:
        values = [outcome.value for outcome in self._answers[name]]
        if not self._likeness.has_c or not all(kind_of(v) == "int" and v in (0, 1) for v in values):
            return False
        return 0 in values or _ASKS_WHETHER.search(name) is not None

    def _should(self, call: Call, want: Outcome) -> str:
        if want.raised:
            name = name_in(self._language, want.raised, self._likeness.same_language)
            return f"{'raise' if self._language == 'python' else 'throw'} {name}"
        if want.how == "exited":
            return f"end the program, with status {want.value}"
        if call.name in self._recording.procedures:
            return "finish normally"
        return f"{'be' if want.is_attribute else 'return'} {shown(want.value, self._language)}"

    def _doubt(self, expected: Expected, outcomes: Sequence[Outcome], at: int) -> str:
        got = outcomes[at]
        if got.doubt:
            return f"But {got.doubt}. Is it right?"
        if not any(outcome.draws for outcome in expected.outcomes[: at + 1]):
            return ""
        is_accident = got.how in ("broke", "asked") or (got.raised and not got.raised.deliberate)
        never_draws = not any(outcome.draws for outcome in outcomes)
        lacks_value = got.value is None and all(
            other.value is not None for other in self._answers[expected.case.calls[at].name]
        )
        if (
            is_accident
            or lacks_value
            or (never_draws and len(self._by_call[_history(expected, at)]) > 1)
        ):
            return ""
        return (
            "That is with the reference's random numbers, which it may only use in another way. "
            "Is it right?"
        )


def _history(expected: Expected, at: int) -> str:
    return repr([(call.name, call.arguments, call.typed) for call in expected.case.calls[: at + 1]])


def _largest(values: list[Value]) -> float:
    sizes = (abs(v) for v in leaves(values) if isinstance(v, int | float))
    return float(max((size for size in sizes if size < 1e300), default=0))


def _lines(text: str) -> list[str]:
    lines = [line.rstrip() for line in text.rstrip().split("\n")]
    return lines[next((at for at, line in enumerate(lines) if line), len(lines)) :]


def _quoted(lines: Sequence[str]) -> str:
    return shortened(literal("\n".join(lines), "java")) if lines else "nothing"
