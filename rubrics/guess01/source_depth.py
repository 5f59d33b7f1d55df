"""How many previous moves the source keeps, for the one fault that hides this from play."""

import re

from grader import Source

_NAME = r"[A-Za-z_][\w.]*(?:\[\d\])?"
_COPY = re.compile(rf"({_NAME})\s*=\s*({_NAME})\s*(?=[;\n])")
_TUPLE_COPY = re.compile(
    rf"(?m)^\s*((?:{_NAME}\s*,\s*)+{_NAME})\s*=\s*((?:{_NAME}\s*,\s*)+{_NAME})"
)
_NOT_CODE = re.compile(r"""//[^\n]*|/\*.*?\*/|#[^\n]*|"(?:\\.|[^"\\\n])*\"""", re.DOTALL)
_WINDOWS = {3: r"%\s*8\b|&\s*7\b|\[-3:\]", 2: r"%\s*4\b|&\s*3\b|\[-2:\]"}


def remembered_moves(source: Source) -> int | None:
    """None if the source does not make it plain."""
    code = _NOT_CODE.sub("", "\n".join(file.text for file in source.files))
    if not re.search(r"\+\+|\+=|\+\s*1\b", code):
        return None
    if (shifted := _longest_shift(code)) > 1:
        return shifted
    for depth, pattern in _WINDOWS.items():
        if re.search(pattern, code):
            return depth
    has_larger_table = re.search(r"\]\s*\[[^]]*\]\s*\[|\[\s*(4|8|16)\s*\]|range\((4|8|16)\)", code)
    return 1 if shifted == 1 and not has_larger_table else None


def _longest_shift(code: str) -> int:
    """The length of `oldest = older; older = last; last = move;`."""
    runs: list[dict[str, str]] = []
    end = 0
    for copy in _COPY.finditer(code):
        if not runs or code[end : copy.start()].strip("; \t\n"):
            runs.append({})
        runs[-1][copy[1]] = copy[2]
        end = copy.end()
        if re.match(rf"\s*;?\s*{re.escape(copy[2])}\s*=(?!=)", code[end : end + 200]):
            runs[-1][copy[2]] = "the move"  # perhaps as an expression, such as `key - '0'`
    for targets, values in _TUPLE_COPY.findall(code):
        runs.append(dict(zip(re.findall(_NAME, targets), re.findall(_NAME, values), strict=False)))
    longest = 0
    for copies in runs:
        for name in copies:
            chain = [name]
            while copies.get(chain[-1]) not in (None, *chain):
                chain.append(copies[chain[-1]])
            longest = max(longest, len(chain) - 1)
    return longest
