"""Builds a C or C++ program against the shim."""

import posixpath
import re
import shutil
import subprocess
from collections.abc import Iterator
from contextlib import suppress
from difflib import get_close_matches
from functools import partial
from pathlib import Path

from grader.cache import built_once
from grader.errors import GraderError
from grader.languages.base import (
    BuildFailure,
    Diagnostic,
    Launch,
    Project,
    Tool,
    write_sources,
)
from grader.languages.c import driving, portability, seeding, watching
from grader.sandbox import Finished, Job, Limits, Sandbox
from grader.sandbox.shortages import require_fair_compile

GCC = Tool.on_path("gcc", "gcc")
GXX = Tool.on_path("g++", "g++")

_HERE = Path(__file__).parent
_LIMITS = Limits(cpu_seconds=20, memory_mb=1024)
_MOST_DIAGNOSTICS = 10
_FLAGS = "-O0 -pipe -fcommon -fwrapv -fsigned-char -fno-stack-protector -fmax-errors=10"
# Each is used if this compiler knows it. They keep a beginner's slips as harmless as they are
# on an older compiler, and give an unset variable the same value in every run.
_FLAGS_IF_KNOWN = ("-fpermissive", "-fno-unreachable-traps", "-ftrivial-auto-var-init=zero")
_USUAL_CPP_HEADERS = "cstdlib ctime cstdio cstring cmath climits string limits algorithm"
_ALSO_INCLUDED = "".join(f" -include {header}" for header in _USUAL_CPP_HEADERS.split())
# Tried in order. The later ones are how other compilers differ from ours.
_DIALECTS = {
    "c": (
        "-std=gnu17 -fgnu89-inline",
        "-std=gnu17 -fgnu89-inline",
        "-std=gnu2x -include stdbool.h",
    ),
    "cpp": ("-std=gnu++17", f"-std=gnu++11{_ALSO_INCLUDED}", f"-std=gnu++20{_ALSO_INCLUDED}"),
}
_STANDARD_HEADERS = (
    *(f"{name}.h" for name in ("stdio", "stdlib", "string", "time", "math", "ctype", "stdbool")),
    *("iostream", "iomanip", "vector", *_USUAL_CPP_HEADERS.split()),
)
_ERROR = re.compile(r"^(.+?):(\d+):(?:\d+:)? (?:fatal )?error: (.*)$", re.MULTILINE)
_LINK_ERROR = re.compile(r"(undefined reference to|multiple definition of) `([^'\n]+)'")


def build(project: Project, folder: Path, sandbox: Sandbox, refilled: bool = False) -> Launch:
    """Memory that the program never sets holds zeros or, if `refilled`, bytes of 0xFE."""
    joined = project.driver is not None and not project.driver.supplied
    try:
        return _build(project, folder, sandbox, refilled, joined)
    except BuildFailure as failure:
        if not (joined and any(driving.is_a_clash(d.message) for d in failure.diagnostics)):
            raise
        with suppress(BuildFailure):
            return _build(project, folder / "apart", sandbox, refilled, joined=False)
        raise


def _build(
    project: Project, folder: Path, sandbox: Sandbox, refilled: bool, joined: bool
) -> Launch:
    compiler = (GXX if project.language == "cpp" else GCC).require()
    shim = _shim()
    sources, files = driving.arranged(project, portability.adapted(project), joined)
    flags = (shim / "flags").read_text()
    units = [word for name, kind in files for word in ("-x", kind.replace("pp", "++"), f"./{name}")]
    if project.watcher:
        flags = flags.replace("init=zero", "init=uninitialized")
    elif refilled:
        flags = flags.replace("init=zero", "init=pattern")
        units += ["-x", "none", str(shim / "filling.o")]
    first: Finished | None = None
    for attempt, dialect in enumerate(_DIALECTS[project.language]):
        root = folder / str(attempt)
        write_sources(sources, root)
        program = root / ".program"
        argv = (
            str(compiler),
            *f"{_FLAGS} {flags} {dialect}".split(),
            *("-isystem", str(shim / "include"), *portability.extra_flags(project)),
            *(*project.flags, *watching.flags(project.watcher), *units),
            *("-x", "none", "-o", str(program), "-Wl,--no-as-needed", str(shim / "shim.so"), "-lm"),
        )
        toolchain = compiler.resolve().parent.parent
        readable = (shim,) if toolchain == Path("/usr") else (shim, toolchain)
        done = sandbox.run(Job(argv, root, readable, {"LC_ALL": "C"}, _LIMITS, keep_output=True))
        if done.status == 0:
            launch = Launch(
                (str(program),),
                (program, *readable),
                notes=(*portability.notes(project, done.output), *seeding.notes(project)),
                forks=True,
                refill=partial(build, project, folder / "refilled", sandbox, refilled=True),
            )
            return watching.watched(launch, project.watcher)
        require_fair_compile(done, (source.text for source in sources))
        first = first or done
        if done.out_of_time:
            break
        sources = portability.clear_of_linux_names(sources, done.output)
    assert first is not None
    raise _failure(first, project)


def _shim() -> Path:
    gcc = GCC.require()
    sources = sorted((_HERE / "shim").iterdir())

    def compile_shim(folder: Path) -> None:
        shutil.copytree(_HERE / "include", folder / "include")
        flags = "-shared -fPIC -O1 -w -U_FORTIFY_SOURCE -Wl,-z,initfirst,-Bsymbolic-functions"
        units = [source for source in sources if source.suffix == ".c"]
        for arguments in (
            [*flags.split(), "-o", f"{folder}/shim.so", *map(str, units), "-ldl"],
            ["-c", "-fPIC", "-o", f"{folder}/filling.o", f"{_HERE}/filling.c"],
        ):
            done = subprocess.run([gcc, *arguments], capture_output=True, text=True)
            if done.returncode:
                raise GraderError(f"gcc cannot build the grader's C shim: {done.stderr[-600:]}")
        known = (flag for flag in _FLAGS_IF_KNOWN if _knows(gcc, flag))
        (folder / "flags").write_text(" ".join(known))

    headers = sorted((_HERE / "include").iterdir())
    inputs = [gcc, Path(__file__), _HERE / "filling.c", *sources, *headers]
    return built_once("c", inputs, compile_shim)


def _knows(gcc: Path, flag: str) -> bool:
    probe = [str(gcc), flag, "-fsyntax-only", "-x", "c", "/dev/null"]
    done = subprocess.run(probe, capture_output=True, text=True, errors="replace")
    if done.returncode and flag not in done.stderr:  # the answer is kept, and marks rest on it
        raise GraderError(f"gcc cannot be run: {done.stderr[-600:]}")
    return done.returncode == 0


def _failure(done: Finished, project: Project) -> Exception:
    texts = {source.name: source.text for source in project.files}
    found = [
        Diagnostic(posixpath.normpath(file), int(line), message[:300])
        for file, line, message in _ERROR.findall(done.output)
    ]
    own = [diagnostic for diagnostic in found if diagnostic.file in texts]
    errors = list(dict.fromkeys([*(own or found), *_link_errors(done.output, texts)]))
    if not errors:
        return BuildFailure(
            f"The compiler stopped without naming a line. {done.output[-300:]}".strip(),
            needs_person=True,
        )
    if _may_build_elsewhere(errors[0], texts):
        return BuildFailure(
            "Your program needs a library or a Windows function that the grader does not have.",
            errors[:1],
            needs_person=True,
        )
    own_files = {source.name for source in project.own}
    is_clash = driving.is_a_clash(errors[0].message)
    is_theirs = errors[0].file in texts and errors[0].file not in own_files
    if is_theirs or (project.driver and "defined twice" in errors[0].message):
        return BuildFailure(
            "Your program does not fit the course's code that is built with it.",
            errors[:_MOST_DIAGNOSTICS],
            needs_person=is_clash,
        )
    return BuildFailure("Your program does not compile.", errors[:_MOST_DIAGNOSTICS])


def _link_errors(output: str, texts: dict[str, str]) -> Iterator[Diagnostic]:
    for problem, symbol in _LINK_ERROR.findall(output):
        name = re.compile(rf"\b{re.escape(symbol.partition('(')[0].rpartition(':')[2])}\b")
        places = (
            (file, number)
            for file, text in texts.items()
            for number, line in enumerate(text.split("\n"), 1)
            if name.search(line)
        )
        file, number = next(places, (next(iter(texts)), 1))
        cause = "is needed but never defined" if "undefined" in problem else "is defined twice"
        yield Diagnostic(file, number, f"'{symbol}' {cause}")


def _may_build_elsewhere(error: Diagnostic, texts: dict[str, str]) -> bool:
    if missing := re.match(r"(.+): (?:No such file|Permission denied)", error.message):
        line = "".join(texts.get(error.file, "").split("\n")[error.line - 1 : error.line])
        is_typo = get_close_matches(missing[1], _STANDARD_HEADERS, cutoff=0.84)
        return "<" in line and not is_typo
    unknown = re.search(
        r"undeclared|not declared|unknown type|not name a type|never", error.message
    )
    name = re.search(r"'(\w+)", error.message)
    if not (unknown and name):
        return False
    on_windows = re.search(r"(?i)<(windows|conio|dos)\.h>", "\n".join(texts.values()))
    looks_like_windows = re.fullmatch(r"[A-Z][A-Za-z_]{3,}", name[1])
    return bool((on_windows and looks_like_windows) or re.fullmatch(r"\w+_s|_\w+|itoa", name[1]))
