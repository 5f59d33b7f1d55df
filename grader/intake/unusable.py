"""Says why a hand-in holds no program, and what to do about it."""

from collections.abc import Sequence
from pathlib import Path

from grader.errors import HandInError
from grader.intake.gathering import Gathered
from grader.intake.kinds import is_program, kind_by_content, kind_by_name
from grader.intake.litter import is_system_file
from grader.intake.text import decode_text

_ADVICE = (
    "Hand in the source files that you wrote, as your editor saved them: "
    "their names end in .c, .cpp, .py, .java or .pde."
)


def is_blank(path: Path) -> bool:
    return path.stat().st_size < 10_000 and not decode_text(path.read_bytes()).strip()


def listed(names: Sequence[str]) -> str:
    more = f" and {len(names) - 3} more" if len(names) > 3 else ""
    return ", ".join(names[:3]) + more


def why_unusable(root: Path, found: Gathered) -> HandInError:
    files = sorted(name for name in found.files if not is_blank(root / name))
    others = sorted(name for name in found.left_out if not is_system_file(name))
    if found.unopened:
        may_be_work = files or others or found.links or any(e.needs_person for e in found.unopened)
        worst = max(found.unopened, key=lambda error: error.needs_person)
        return HandInError(str(worst), needs_person=bool(may_be_work))
    if any(map(is_program, found.links)):
        link = next(filter(is_program, found.links))
        return HandInError(f"{link} is a link to a file, and not the file itself. {_ADVICE}")
    blank = sorted(name for name in found.files if is_program(name) and name not in files)
    if not (files or others or found.links):
        what = f"{blank[0]} is empty. Save your work first." if blank else "The hand-in is empty."
        return HandInError(f"{what} {_ADVICE}", needs_person=False)
    if blank:
        return HandInError(f"{blank[0]} is empty. Save your work first. {_ADVICE}")
    kinds = {name: kind_by_name(name) or kind_by_content(root / name) for name in files}
    kinds |= {name: kind_by_name(name) for name in others}
    for name in sorted(kinds, key=lambda name: not is_program(name)):
        if kinds[name]:
            return HandInError(f"{name} is {kinds[name]}, not source code. {_ADVICE}")
    names = listed([*files, *others, *found.links])
    return HandInError(f"No program was found, only {names}. {_ADVICE}")
