"""Checks on the source, which any rubric can name as `source.NAME`. See docs/source-checks.md."""

import re
from collections.abc import Callable, Iterable, Sequence
from typing import NoReturn

from grader.marking.checks import Failed, Finding, Unsure, check
from grader.marking.submission import Source
from grader.source import documentation
from grader.source.code import Code, matches, read_code
from grader.source.constructs import TITLES, Construct, lines_calling, lines_using
from grader.source.functions import Function
from grader.source.indentation import (
    measure_indentation,
    python_indentation_error,
    uneven_python_blocks,
)
from grader.source.names import chosen_names
from grader.source.syntax import LARGEST_FILE

# Files that the course hands out are not the student's work, for better or worse.
SUPPLIED = ("Input.pde",)

_LARGEST_PROGRAM = 5 * LARGEST_FILE
_MOST_FINDINGS = 8
_BORDERLINE_SIZE = 1.4  # a main up to this many times the limit goes to a person
_BORDERLINE_UNCOMMENTED = 0.25


@check
def small_main(
    source: Source, *, most_statements: int = 20, supplied: Sequence[str] = SUPPLIED
) -> None:
    """Keeps main small, and leaves the details to other functions."""
    code = _read(source, supplied)
    main = max(code.mains(), key=lambda main: main.statements, default=None)
    if main is None:
        _object(code, "No main was found.", "There is no main.")
    if main.statements > most_statements:
        size = f"{main.title} has {main.statements} statements; the limit is {most_statements}."
        findings = [Finding(main.file, main.line, f"Move some of this work into {code.noun}s.")]
        if code.helpers and main.statements <= most_statements * _BORDERLINE_SIZE:
            raise Unsure(f"{size} Is it still small enough?", findings=findings)
        _object(code, size, "Main does too much.", findings)


@check
def several_functions(
    source: Source, *, at_least: int = 3, supplied: Sequence[str] = SUPPLIED
) -> None:
    """Divides the work among several functions or methods."""
    code = _read(source, supplied)
    _require_functions(code, at_least, "besides main", lambda _: True, "Too few functions.")


@check
def functions_take_parameters(
    source: Source, *, at_least: int = 1, supplied: Sequence[str] = SUPPLIED
) -> None:
    """Passes information to its functions or methods through parameters."""
    code = _read(source, supplied)
    fault = "Too few functions take parameters."
    _require_functions(code, at_least, "with parameters", lambda f: f.parameters > 0, fault)


@check
def functions_return_values(
    source: Source, *, at_least: int = 1, supplied: Sequence[str] = SUPPLIED
) -> None:
    """Gets results from its functions or methods as return values."""
    code = _read(source, supplied)
    fault = "Too few functions return values."
    _require_functions(code, at_least, "with a return value", lambda f: f.returns_value, fault)


@check
def functions_are_commented(
    source: Source, *, most_missing: int = 0, supplied: Sequence[str] = SUPPLIED
) -> None:
    """Has a comment by each function or method."""
    code = _read(source, supplied)
    functions = _needing_comments(code)
    if not functions:
        message = f"There is no {code.noun} besides main, so there are no {code.noun} comments."
        _object(code, message, "There are no functions to comment.")
    presence = {function: documentation.function_comment(function, code) for function in functions}
    missing = [function for function in functions if presence[function] != "present"]
    if len(missing) <= most_missing:
        return
    findings = [_at(f, f"Say here what {f.name} does, in a comment.") for f in missing]
    message = f"No comment introduces {_listed(f.name for f in missing)}."
    bare = sum(presence[function] == "absent" for function in missing)
    if bare - most_missing <= len(functions) * _BORDERLINE_UNCOMMENTED:
        question = f"{message} Are the {code.noun}s commented well enough all the same?"
        raise Unsure(question, findings=findings[:_MOST_FINDINGS])
    _object(code, message, "Functions have no comments.", findings)


@check
def comments_describe_functions(source: Source, *, supplied: Sequence[str] = SUPPLIED) -> None:
    """Says in each function's comment what goes in, what comes out and what it does."""
    code = _read(source, supplied)
    untold = {f: documentation.untold_parts(f, code) for f in _needing_comments(code)}
    gaps = {function: _listed(parts) for function, parts in untold.items() if parts}
    if gaps:
        raise Failed(
            f"A {code.noun}'s comment should say what goes in, what comes out and what it does. "
            f"Look again at {_listed(f'{f.name} (line {f.line})' for f in gaps)}.",
            fault="Comments leave out input, output or purpose.",
            findings=[_at(f, f"Say {gap}.") for f, gap in gaps.items()][:_MOST_FINDINGS],
        )


@check
def opening_comment(source: Source, *, supplied: Sequence[str] = SUPPLIED) -> None:
    """Begins with a comment that introduces the program."""
    code = _read(source, supplied)
    found = {file: documentation.opening_comment(file) for file in code.files}
    entry, largest = code.files[0], max(code.files, key=lambda file: len(file.tree.data))
    if "present" in (found[entry][0], found[largest][0]):
        return
    for file, (presence, line) in found.items():
        if presence != "absent":
            raise Unsure(
                f"Does the comment at line {line} of {file.tree.name} count as an opening comment?",
                findings=[Finding(file.tree.name, line, "This may be the opening comment.")],
            )
    advice = "Start with a comment that says who wrote the program and what it does."
    raise Failed(
        f"{entry.tree.name} has no opening comment of your own.",
        fault="There is no opening comment.",
        findings=[Finding(entry.tree.name, 1, advice)],
    )


@check
def consistent_indentation(
    source: Source, *, most_percent: float = 15, supplied: Sequence[str] = SUPPLIED
) -> None:
    """Indents each line to show how it is nested."""
    code = _read(source, supplied)
    fault = "The indentation does not follow the nesting."
    if source.language == "python":
        for file in code.files:
            if slip := python_indentation_error(file.tree):
                findings = [Finding(slip.file, slip.line, slip.message)]
                message = "Python cannot follow the indentation."
                if any(line[:1].isspace() and line.strip() for line in file.tree.lines):
                    raise Unsure(f"{message} Is it only a slip?", findings=findings)
                raise Failed(message, fault=fault, findings=findings)
        if uneven := [slip for file in code.files for slip in uneven_python_blocks(file.tree)]:
            raise Unsure(
                "The blocks are indented by many different widths. Is that good enough?",
                findings=[Finding(s.file, s.line, s.message) for s in uneven[:_MOST_FINDINGS]],
            )
        return
    measures = [measure_indentation(file.tree) for file in code.files]
    slips = [slip for measure in measures for slip in measure.slips]
    judged = sum(measure.judged for measure in measures)
    weight = sum(slip.weight for slip in slips)
    allowed = judged * most_percent / 100
    if weight <= max(allowed, 2 if most_percent else 0):
        return
    message = f"{len(slips)} of {judged} statements are not indented to match their nesting."
    findings = [Finding(slip.file, slip.line, slip.message) for slip in slips[:_MOST_FINDINGS]]
    if weight <= 2 * allowed:
        raise Unsure(f"{message} Is the indentation good enough?", findings=findings)
    _object(code, message, fault, findings)


@check
def descriptive_names(
    source: Source, *, most_percent: float = 25, supplied: Sequence[str] = SUPPLIED
) -> None:
    """Gives variables and functions names that say what they are for."""
    code = _read(source, supplied)
    names = [name for file in code.files for name in chosen_names(file)]
    vague = [name for name in names if name.is_vague]
    if len(vague) > max(len(names) * most_percent / 100, 1 if most_percent else 0):
        examples = _listed(f"'{name.text}' (line {name.line})" for name in vague[:4])
        findings = [Finding(n.file, n.line, f"Name '{n.text}' for its purpose.") for n in vague]
        message = f"Names such as {examples} do not say what they are for."
        raise Failed(
            message, fault="Names are not descriptive.", findings=findings[:_MOST_FINDINGS]
        )


@check
def has_comments(source: Source, *, at_least: int = 2, supplied: Sequence[str] = SUPPLIED) -> None:
    """Explains its code in comments."""
    code = _read(source, supplied)
    count = sum(bool(comment.prose) for file in code.files for comment in file.comments)
    if count < at_least:
        raise Failed(
            f"The program has {_counted(count, 'comment')} of your own. "
            f"Write at least {at_least}, to explain its main steps.",
            fault="There are too few comments.",
        )


@check
def handed_in(source: Source, *, patterns: Sequence[str], message: str) -> None:
    """Follows the rules for handing in."""
    paths = [source.name, *(f"{source.name}/{path}" for path in source.paths)]
    stem = source.name.partition(".")[0]  # proj2.zip stands for a folder proj2
    paths += [f"{stem}/{path}" for path in source.paths]
    for pattern in patterns:
        choices = [re.sub(r"/$", "/*", choice) for choice in pattern.split("|")]
        if not any(matches(path, choice) for path in paths for choice in choices):
            raise Failed(message, fault=message)


@check
def uses(
    source: Source, *, construct: Construct, at_least: int = 1, supplied: Sequence[str] = SUPPLIED
) -> None:
    """Uses the construct that the assignment practises."""
    code = _read(source, supplied)
    count = sum(len(lines_using(file, construct)) for file in code.files)
    if count < at_least:
        times = f" on at least {at_least} lines, and does on {count}" if at_least > 1 else ""
        message = f"The program should use {TITLES[construct]}{times}."
        _object(code, message, f"Does not use {TITLES[construct]}.")


@check
def avoids(source: Source, *, construct: Construct, supplied: Sequence[str] = SUPPLIED) -> None:
    """Does without the construct that the assignment rules out."""
    code = _read(source, supplied)
    title = TITLES[construct]
    if findings := [
        Finding(file.tree.name, line, f"This uses {title}.")
        for file in code.files
        for line in lines_using(file, construct)
    ]:
        _object(code, f"The program should not use {title}.", f"Uses {title}.", findings)


@check
def calls(source: Source, *, any_of: Sequence[str], supplied: Sequence[str] = SUPPLIED) -> None:
    """Calls the function that the assignment asks for."""
    code = _read(source, supplied)
    if not any(lines_calling(file, name) for file in code.files for name in any_of):
        wanted = " or ".join(any_of)
        _object(code, f"The program should call {wanted}.", f"Does not call {wanted}.")


@check
def never_calls(
    source: Source, *, any_of: Sequence[str], supplied: Sequence[str] = SUPPLIED
) -> None:
    """Does without the library functions that the assignment rules out."""
    code = _read(source, supplied)
    own = {function.name for function in code.helpers}
    found = [
        (name, Finding(file.tree.name, line, f"This calls {name}."))
        for file in code.files
        for name in any_of
        if name not in own
        for line in lines_calling(file, name)
    ]
    if found:
        message = f"The program should not call {_listed(name for name, _ in found)}."
        _object(code, message, "Calls a function that is ruled out.", [at for _, at in found])


def _read(source: Source, supplied: Sequence[str]) -> Code:
    sizes = [len(file.text) for file in source.files]
    if max(sizes) > LARGEST_FILE or sum(sizes) > _LARGEST_PROGRAM:
        raise Unsure("The source is too large to analyse. Does it meet this criterion?")
    return read_code(source.files, supplied)


def _require_functions(
    code: Code, at_least: int, kind: str, fits: Callable[[Function], bool], fault: str
) -> None:
    written = [function for function in code.helpers if fits(function) and not function.is_empty]
    unused = [function for function in written if not code.is_used(function)]
    if len(written) - len(unused) >= at_least:
        return
    if len(written) >= at_least:
        raise Unsure(
            f"Nothing calls {_listed(f.name for f in unused)}. Does the program still have "
            f"enough {code.noun}s {kind}? It needs {at_least}.",
            findings=[_at(f, f"{f.name} is never called.") for f in unused[:_MOST_FINDINGS]],
        )
    message = (
        f"The program has {_counted(len(written), code.noun)} {kind}; it needs at least {at_least}."
    )
    others = [function for function in code.helpers if not fits(function)]
    findings = [_at(f, f"{f.name} is not a {code.noun} {kind}.") for f in others[:3]]
    _object(code, message, fault, findings, whole_program=True)


def _needing_comments(code: Code) -> list[Function]:
    """Constructors, accessors and the like explain themselves, unless they are all there is."""
    return [function for function in code.helpers if function.role == "ordinary"] or code.helpers


def _object(
    code: Code,
    message: str,
    fault: str,
    findings: Sequence[Finding] = (),
    *,
    whole_program: bool = False,
) -> NoReturn:
    """Fail, unless syntax errors in the files concerned may have misled us."""
    concerned = set() if whole_program else {finding.file for finding in findings}
    if any(f.tree.garbled for f in code.files if f.tree.name in concerned or not concerned):
        raise Unsure(
            f"Syntax errors make the source hard to read. Is this right? {message}",
            findings=findings[:_MOST_FINDINGS],
        )
    raise Failed(message, fault=fault, findings=findings[:_MOST_FINDINGS])


def _at(function: Function, message: str) -> Finding:
    return Finding(function.tree.name, function.line, message)


def _counted(count: int, noun: str) -> str:
    return f"{count or 'no'} {noun}{'' if count == 1 else 's'}"


def _listed(names: Iterable[str], most: int = 6) -> str:
    unique = list(dict.fromkeys(names))
    if len(unique) > most:
        unique[most - 1 :] = [f"{len(unique) - most + 1} more"]
    return " and ".join(filter(None, (", ".join(unique[:-1]), unique[-1])))
