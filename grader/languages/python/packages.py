"""The packages that a rubric names, installed once for reference and student alike."""

import importlib.util
import platform
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterable, Sequence
from importlib import metadata
from pathlib import Path

from grader.cache import built_once, text_digest
from grader.errors import GraderError

_PIP_INSTALL = "-m pip install --quiet --disable-pip-version-check --no-input --target"


def installed(requirements: Sequence[str]) -> Path:
    """The folder that holds them, and all that they need."""
    wanted = sorted(set(requirements))

    def install(folder: Path) -> None:
        with tempfile.TemporaryDirectory(prefix="grader-pip-") as scratch:
            python = sys.executable
            if importlib.util.find_spec("pip") is None:  # as after pipx or uv
                _run([python, "-m", "venv", scratch], wanted)
                python = f"{scratch}/bin/python"
            _run([python, *_PIP_INSTALL.split(), str(folder), "--", *wanted], wanted)

    interpreter = f"{sys.implementation.cache_tag} {platform.machine()}"
    return built_once(f"packages-{text_digest(interpreter, *wanted)}", (), install)


def _run(command: list[str], wanted: Sequence[str]) -> None:
    done = subprocess.run(
        command, stdin=subprocess.DEVNULL, capture_output=True, text=True, errors="replace"
    )
    if done.returncode:
        said = " ".join((done.stderr or done.stdout).strip().splitlines()[-2:])
        raise GraderError(
            f"The rubric's libraries ({', '.join(wanted)}) could not be installed. Their first "
            f"use needs the network. {said[-400:]}"
        )


def pinned(requirements: Sequence[str]) -> list[str]:
    """Each named package at the version that is installed, so that a kit gets the same."""

    def plain(name: str) -> str:
        return re.sub(r"[-_.]+", "-", name).lower()

    found = metadata.distributions(path=[str(installed(requirements))])
    versions = {plain(package.metadata["Name"]): package.version for package in found}
    names = [re.split(r"\s*[<>=!~]", requirement)[0] for requirement in requirements]
    return [f"{name}=={versions[plain(name.partition('[')[0])]}" for name in names]


def modules_in(folders: Iterable[Path]) -> set[str]:
    return {entry.name.partition(".")[0] for folder in folders for entry in folder.iterdir()}
