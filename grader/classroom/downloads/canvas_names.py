"""Canvas's `<name>[_LATE]_<user id>_<file id>_<file>`, whose parts may hold numbers themselves."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

_FILE = r"(?:(?P<upload>[0-9]{1,20})_(?P<file>.+)|(?P<entry>(?:text|link)\.html))"
_USER = rf"(?P<late>_LATE|_late)?_(?P<user>[1-9][0-9]{{0,19}})_{_FILE}"
_ANONYMOUS = re.compile(rf"(?P<late>LATE_)?(?P<name>anon)_(?P<user>[A-Za-z0-9]+)_{_FILE}", re.S)
_NAMED = re.compile(rf"(?P<name>.*?){_USER}", re.S)
# Canvas leaves a number at the end of a name, as in a group's `team_1`, but not in its middle.
_NUMBERED = re.compile(rf"(?P<name>.*?_[0-9]+){_USER}", re.S)
_SMALL = 1000  # a team's number is below it, and all but a new site's ids are above


@dataclass(frozen=True)
class Name:
    person: str  # or group
    user: str
    file_id: str  # none for a text or a link
    file: str
    is_late: bool
    is_anonymous: bool


def read_names(names: Iterable[str]) -> dict[str, Name]:
    """Those that Canvas could have made."""
    readings = {name: found for name in names if (found := _readings(name))}
    lengths = {len(ways[0].file_id) for ways in readings.values() if len(ways) == 1}
    siblings: dict[tuple[str, str], list[list[Name]]] = {}
    for ways in readings.values():
        siblings.setdefault((ways[0].person, ways[0].user), []).append(ways)
    numbered = {owner for owner, files in siblings.items() if _is_numbered(files, lengths)}
    return {
        name: ways[-1] if (ways[0].person, ways[0].user) in numbered else ways[0]
        for name, ways in readings.items()
    }


def _readings(name: str) -> list[Name]:
    if anonymous := _ANONYMOUS.fullmatch(name):
        return [_name(anonymous)]
    if not (plain := _NAMED.fullmatch(name)):
        return []
    numbered = _NUMBERED.fullmatch(name)
    if numbered and not plain["late"] and numbered["name"] == f"{plain['name']}_{plain['user']}":
        return [_name(plain), _name(numbered)]
    return [_name(plain)]


def _name(found: re.Match[str]) -> Name:
    file, is_anonymous = found["file"] or found["entry"], found.re is _ANONYMOUS
    person = "" if is_anonymous else found["name"]
    user = found["user"][:100]
    return Name(person, user, found["upload"] or "", file, bool(found["late"]), is_anonymous)


def _is_numbered(files: Sequence[Sequence[Name]], lengths: set[int]) -> bool:
    """Whether `x_1_2_3_a.c` is `a.c` from `x_1`, and not `3_a.c` from `x`.

    `lengths` are those of the download's file ids that are in no doubt.
    """
    if any(len(ways) == 1 for ways in files) or len({ways[1].user for ways in files}) > 1:
        return False
    if len({ways[1].file_id for ways in files}) > 1:  # otherwise two files would have one id
        return True
    plain, numbered = files[0]
    fits = [len(way.file_id) in lengths for way in (plain, numbered)]
    if numbered.file_id and fits[0] != fits[1]:
        return fits[1]
    if not numbered.file_id:
        return int(plain.user) < _SMALL
    if numbered.file_id.startswith("0"):
        return False
    # There are more files than people, so file ids are the longer.
    is_in_step = len(plain.user) <= len(plain.file_id) <= len(numbered.file_id)
    if int(plain.user) < _SMALL:
        return is_in_step or (int(plain.user) < 100 and int(numbered.file_id) >= _SMALL)
    return is_in_step and bool(re.fullmatch("20[0-9][0-9]", plain.user))  # a year
