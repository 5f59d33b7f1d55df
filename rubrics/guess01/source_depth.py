"""How many previous moves the source keeps, for the one fault that hides this from play."""

import re

from grader import Source

_NAME = re.compile(r"[A-Za-z_][\w.]*(?:\[\d\])?")
_WINDOWS = {3: ("%8", "&7", "[-3:]"), 2: ("%4", "&3", "[-2:]")}
_LARGER_TABLE = re.compile(r"\]\[[^]]*\]\[|(?:\[|range\()(?:4|8|16)[\])]")


def remembered_moves(source: Source) -> int | None:
    """None if the source does not make it plain."""
    statements = source.statements
    code = ";".join(statements)
    if not any(count in code for count in ("++", "+=", "+1")):
        return None
    if (shifted := _longest_shift(statements)) > 1:
        return shifted
    if windows := [depth for depth, signs in _WINDOWS.items() if any(s in code for s in signs)]:
        return windows[0]
    return 1 if shifted == 1 and not _LARGER_TABLE.search(code) else None


def _longest_shift(statements: list[str]) -> int:
    """The length of `oldest = older; older = last; last = move;`."""
    longest, copies = 0, dict[str, str]()
    for statement in statements:
        targets, _, values = statement.partition("=")
        pairs = zip(targets.split(","), values.split(","), strict=False)
        # The last link may be an expression, such as `key - '0'`.
        links = {a: b for a, b in pairs if _NAME.fullmatch(b) or (b and a in copies.values())}
        links |= {
            a: "the move" for a in targets.split(",") if a in links.values() and a not in links
        }
        copies = copies | links if links else {}
        for name in copies:
            chain = [name]
            while copies.get(chain[-1]) not in (None, *chain):
                chain.append(copies[chain[-1]])
            longest = max(longest, len(chain) - 1)
    return longest
