"""Source as tokens that renaming, layout and comments do not change.

Patterns do this several times faster than walking a syntax tree, and need no valid program.
"""

import keyword
import re
import zlib
from collections.abc import Iterator, Sequence
from typing import Literal

Kind = Literal["string", "comment", "name"]
Text = tuple[Kind, str]

RUN = 10  # tokens
_SKIPPED = "{};,)\\"
_QUOTED = r""""(?:[^"\\\n]+|\\.)*"?|'(?:[^'\\\n]+|\\.)*'?"""
_TRIPLED = r'''""".*?(?:"""|\Z)''' + r"""|'''.*?(?:'''|\Z)"""
_IMPORT = r"import +[\w.* ,]+"
_NUMBER_TYPES = frozenset(("int", "long", "short", "float", "double", "byte"))
_LEFT_OUT = "public private protected static final const unsigned signed std"
_WITH_BRACES = """
    if else for while do switch case default break continue return goto try catch finally throw
    throws new delete this class struct enum union interface extends implements typedef template
    sizeof instanceof void char bool boolean auto true false null NULL nullptr
    printf scanf fprintf fgets getchar puts putchar malloc free rand srand strlen strcmp strcpy
    cin cout endl getline vector push_back
    System out print println String Scanner nextInt nextLine nextDouble Math Random ArrayList
    equals charAt parseInt
    setup draw background fill stroke rect ellipse mouseX mouseY keyPressed mousePressed
"""
_IN_PYTHON = """
    print input range len int float str append split strip lower upper join format enumerate
    sorted open random randint
"""
_SHORTEST_NAME = 4
_FEWEST_COMMENT_WORDS = 3
_LONGEST_TEXT = 200


class Lexer:
    def __init__(self, comments: str, imports: str, words: Sequence[str], braces: bool) -> None:
        token = rf"{imports}|{comments}|\w+|{_QUOTED}|\S"
        self._pattern = re.compile(rf"[\s{re.escape(_SKIPPED)}]*({token})", re.DOTALL)
        self._is_comment = re.compile(comments, re.DOTALL).match
        self._is_import = re.compile(imports).match
        self._words = frozenset(words)
        self._left_out = frozenset([*_SKIPPED, *(_LEFT_OUT.split() if braces else ())])
        self._number_types = _NUMBER_TYPES if braces else frozenset()
        self._codes: dict[str, int] = {}  # 0 for what is left out
        self._texts: dict[str, Text] = {}

    def read(self, source: str) -> tuple[list[int], set[Text]]:
        """The tokens, and the words that the author chose."""
        raw = self._pattern.findall(source.rstrip())
        distinct = set(raw)
        for token in distinct.difference(self._codes):
            self._learn(token)
        codes = list(filter(None, map(self._codes.__getitem__, raw)))
        return codes, set(filter(None, map(self._texts.get, distinct)))

    def placed(self, source: str) -> Iterator[tuple[int, Text | None, int, int]]:
        """Each token's code, text, first line and last line."""
        line, counted = 1, 0
        for found in self._pattern.finditer(source.rstrip()):
            if (token := found[1]) not in self._codes:
                self._learn(token)
            line += source.count("\n", counted, found.start(1))
            counted = found.start(1)
            yield self._codes[token], self._texts.get(token), line, line + token.count("\n")

    def _learn(self, token: str) -> None:
        stands_for, text = self._meaning(token)
        self._codes[token] = zlib.crc32(stands_for.encode(errors="replace"))
        if text:
            self._texts[token] = (text[0], text[1][:_LONGEST_TEXT])

    def _meaning(self, token: str) -> tuple[str, Text | None]:
        if token in self._left_out or self._is_import(token):
            return "", None
        if self._is_comment(token):
            words = re.findall(r"\w+(?:'\w+)?", token)
            is_telling = len(words) >= _FEWEST_COMMENT_WORDS
            return "", ("comment", " ".join(words)) if is_telling else None
        if token[0] in "\"'":
            said = " ".join(token.strip(token[0]).replace("\\n", " ").split())
            return '""', ("string", said) if re.search(r"[^\W\d]{2}", said) else None
        if token in self._number_types:
            return "int", None
        if token in self._words or not token.isidentifier():
            return token, None
        return "name", ("name", token) if len(token) >= _SHORTEST_NAME else None


class Lexers:
    """Each remembers the tokens that it has met, so they last for one comparison."""

    def __init__(self) -> None:
        self._python = Lexer(
            rf"#[^\n]*|{_TRIPLED}",
            rf"from +[\w.]+ +{_IMPORT}|{_IMPORT}",
            [*keyword.kwlist, *_IN_PYTHON.split()],
            braces=False,
        )
        self._with_braces = Lexer(
            r"//[^\n]*|/\*.*?(?:\*/|\Z)",
            rf"{_IMPORT}|package +[\w.]+|# *include *[<\"][^\s>\"]*.|using +namespace +\w+",
            _WITH_BRACES.split(),
            braces=True,
        )

    def of(self, file: str) -> Lexer:
        return self._python if file.lower().endswith((".py", ".pyw")) else self._with_braces


def runs_in(codes: Sequence[int]) -> Iterator[int]:
    """A number for each run of tokens, in order. Python hashes whole numbers alike every time."""
    return map(hash, zip(*(codes[start:] for start in range(RUN)), strict=False))
