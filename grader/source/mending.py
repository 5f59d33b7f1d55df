"""Small rewrites that let the grammars read dialects, old habits and common slips."""

import ast
import re
import warnings
from itertools import pairwise

_NOT_CODE = re.compile(
    rb'//[^\n]*|/\*.*?\*/|""".*?"""|"(?:\\.|[^"\\\n]){0,500}"' rb"|'(?:\\.|[^'\\\n]){1,8}'", re.S
)
_PROCESSING_COLOUR = re.compile(rb"#[0-9A-Fa-f]{6}\b")
_PROCESSING_CONVERSION = re.compile(rb"\b(?:int|float|char|byte|boolean)(?=\s*\()")
_FUNCTION_HEADER = re.compile(
    rb"[ \t]*(?!(?:else|return|new|do|case|throw)\b)(?:[\w:<>\[\]]+[ \t*&]+){1,6}"
    rb"(?!(?:if|for|while|switch|catch)\b)\w+[ \t]*\([^;()]*\)[\w \t,]*\{?[ \t]*"
)
_UNTYPED_FUNCTION = re.compile(
    rb"(?m)(?:\A|[;}]|^#.*)\s*^[ \t]*(?=(?!(?:if|for|while|switch)\b)\w+ ?\([^;()]*\)\s*\{)"
)
_MOST_COLONS = 10


def completed(text: str, language: str) -> str:
    """With old C's unwritten `int` and Python's forgotten colons. Every line keeps its number."""
    if language == "python":
        return _with_colons(text)
    if language not in ("c", "cpp"):
        return text
    data = text.encode(errors="replace")
    code = _code_alone(_without_endless_comments(data))
    cuts, depth, counted = [0], 0, 0
    for found in _UNTYPED_FUNCTION.finditer(code):
        depth += code.count(b"{", counted, found.end()) - code.count(b"}", counted, found.end())
        counted = found.end()
        if depth == 0:
            cuts.append(counted)
    return b"int ".join(data[start:end] for start, end in pairwise([*cuts, None])).decode()


def python_error(text: str) -> SyntaxError | None:
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        try:
            ast.parse(text)
        except SyntaxError as error:
            return error
        except (ValueError, RecursionError, MemoryError):
            return None
    return None


def _with_colons(text: str) -> str:
    lines = text.split("\n")
    for _ in range(_MOST_COLONS):
        error = python_error("\n".join(lines))
        if not error or error.msg != "expected ':'" or not 0 < (error.lineno or 0) <= len(lines):
            break
        row = (error.lineno or 1) - 1
        lines[row] = re.sub(r"(?<!\s)\s*(?:#[^'\"]*)?$", r":\g<0>", lines[row], count=1)
    return "\n".join(lines)


def mended_in_place(data: bytes, language: str) -> tuple[bytes, bool]:
    """What to parse, and whether braces and quotes paired up as written.

    Every byte keeps its place, so the tree also describes the original.
    """
    data = data.replace(b"\0", b" ").replace(b"\xc2\xa0", b"  ")
    if language == "python":
        return data, all(data.count(quote * 3) % 2 == 0 for quote in (b'"', b"'"))
    if language == "processing":
        data = _PROCESSING_COLOUR.sub(b"0x00000", data)
        data = _PROCESSING_CONVERSION.sub(lambda found: found[0].upper(), data)
    data = _without_endless_comments(data)
    code = _code_alone(data)
    unclosed = code.count(b"{") - code.count(b"}")
    if b'"' in code:
        lines = zip(data.split(b"\n"), code.split(b"\n"), strict=True)
        data = b"\n".join(_without_text(line) if b'"' in bare else line for line, bare in lines)
    if unclosed > 0:
        data = _close_functions(data, code, unclosed)
    return data, unclosed == 0 and b'"' not in code


def _without_endless_comments(data: bytes) -> bytes:
    """A `/*` that nothing closes is read as `//`, or it would hide the rest of the file."""
    closed, end, rest = data.rpartition(b"*/")
    return closed + end + rest.replace(b"/*", b"//")


def _code_alone(data: bytes) -> bytes:
    """With comments and strings blanked."""
    return _NOT_CODE.sub(lambda found: re.sub(rb"[^\n]", b" ", found[0]), data)


def _without_text(line: bytes) -> bytes:
    """Blank a string that lacks a quote, or it would run on into the next lines."""
    start = line.index(b'"')
    end = max(len(line.rstrip(b");{ \t")), start + 1)
    return line[:start] + b"0".ljust(end - start) + line[end:]


def _close_functions(data: bytes, code: bytes, unclosed: int) -> bytes:
    """Put a forgotten `}` into white space before the next function, which it would swallow."""
    mended = bytearray(data)
    depth = offset = code_end = 0
    function_depth: int | None = None
    for line in code.split(b"\n"):
        if len(line) < 300 and _FUNCTION_HEADER.fullmatch(line):
            if function_depth is not None and depth > function_depth and unclosed:
                gap = re.search(rb"\A |(?<=\n)[ \t]", data[code_end : offset + len(line)])
                if gap and not data[code_end : code_end + gap.start()].strip():
                    mended[code_end + gap.start()] = ord("}")
                    depth, unclosed = depth - 1, unclosed - 1
            function_depth = depth
        depth += line.count(b"{") - line.count(b"}")
        if line.strip():
            code_end = offset + len(line.rstrip())
        offset += len(line) + 1
    return bytes(mended) + b"\n" + b"}" * unclosed
