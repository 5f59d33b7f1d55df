"""Reads a YAML file that a person typed, remembering the line of every value."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from grader.errors import GraderError
from grader.intake import decode_text

LARGEST_FILE = 1_000_000
MOST_VALUES = 100_000  # after aliases are expanded
MOST_TEXT = 10_000_000  # characters, after aliases are expanded
DEEPEST_NESTING = 40

Location = tuple[str | int, ...]
_Loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_WORDS = {"true": True, "false": False, "null": None, "~": None, "": None}


@dataclass(frozen=True)
class YamlFile:
    path: Path
    data: Any
    lines: dict[Location, int]

    def complain(self, location: Sequence[str | int], cause: str) -> str:
        """`path:line: cause`, at the nearest enclosing value that the file has."""
        known = tuple(location)
        while known and known not in self.lines:
            known = known[:-1]
        return f"{self.path}:{self.lines.get(known, 1)}: {cause}"


def read_yaml(path: Path) -> YamlFile:
    try:
        if path.stat().st_size > LARGEST_FILE:
            raise GraderError(f"{path} is larger than the limit of {LARGEST_FILE:,} bytes.")
        text = decode_text(path.read_bytes()).replace("\xa0", " ")  # as pasted from a web page
    except OSError as error:
        raise GraderError(f"{path} cannot be read: {error.strerror}.") from error
    try:
        _refuse_deep_nesting(path, text)
        root = yaml.compose(text, Loader=_Loader)
    except yaml.YAMLError as error:
        raise GraderError(_syntax_error(path, text, error)) from error
    reader = _Reader(path)
    return YamlFile(path, None if root is None else reader.value(root, ()), reader.lines)


def _refuse_deep_nesting(path: Path, text: str) -> None:
    depth = 0
    for event in yaml.parse(text, Loader=_Loader):
        depth += isinstance(event, yaml.CollectionStartEvent)
        depth -= isinstance(event, yaml.CollectionEndEvent)
        if depth > DEEPEST_NESTING:
            raise GraderError(f"{path} is nested deeper than the limit of {DEEPEST_NESTING}.")


def _syntax_error(path: Path, text: str, error: yaml.YAMLError) -> str:
    if not isinstance(error, yaml.MarkedYAMLError) or error.problem_mark is None:
        return f"{path}: this is not YAML: {str(error).splitlines()[0]}"
    line = error.problem_mark.line
    has_tab = "\t" in "".join(text.split("\n")[line : line + 1])
    advice = " Indent with spaces, not tabs." if has_tab else " Check its indentation and quotes."
    if text.lstrip().startswith("```"):
        advice = " Remove the ``` lines round it."
    return f"{path}:{line + 1}: this is not YAML: {error.problem}.{advice}"


class _Reader:
    def __init__(self, path: Path) -> None:
        self.lines: dict[Location, int] = {}
        self._path = path
        self._values = 0
        self._text = 0

    def value(self, node: yaml.Node, location: Location) -> Any:
        self.lines.setdefault(location, node.start_mark.line + 1)
        self._values += 1
        if self._values > MOST_VALUES or len(location) > DEEPEST_NESTING:
            raise GraderError(
                f"{self._path} is past the limit of {MOST_VALUES:,} values or "
                f"{DEEPEST_NESTING} levels once its aliases are expanded."
            )
        if isinstance(node, yaml.SequenceNode):
            return [self.value(item, (*location, i)) for i, item in enumerate(node.value)]
        if isinstance(node, yaml.MappingNode):
            return self._mapping(node, location)
        assert isinstance(node, yaml.ScalarNode)
        self._text += len(node.value)
        if self._text > MOST_TEXT:
            raise GraderError(
                f"{self._path} is past the limit of {MOST_TEXT:,} characters "
                "once its aliases are expanded."
            )
        return node.value if node.style else _plain_scalar(node.value)

    def _mapping(self, node: yaml.MappingNode, location: Location) -> dict[str, Any]:
        merged: dict[str, Any] = {}
        own: dict[str, Any] = {}
        for key_node, value_node in node.value:
            line = key_node.start_mark.line + 1
            if not isinstance(key_node, yaml.ScalarNode):
                raise GraderError(f"{self._path}:{line}: a key must be a plain name.")
            key = key_node.value
            if key in own:
                raise GraderError(f"{self._path}:{line}: '{key}' is given twice. Keep one.")
            self.lines[(*location, key)] = line
            value = self.value(value_node, (*location, key))
            if key == "<<" and isinstance(value, dict):
                merged |= value
            else:
                own[key] = value
        return merged | own


def _plain_scalar(text: str) -> Any:
    """As in YAML 1.2: `yes`, `no` and `007` stay text, since they are things that players type."""
    if text.lower() in _WORDS:
        return _WORDS[text.lower()]
    if re.fullmatch(r"-?(0|[1-9][0-9]{0,17})", text):
        return int(text)
    return float(text) if re.fullmatch(r"-?[0-9]{1,18}\.[0-9]+", text) else text
