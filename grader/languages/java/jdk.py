"""Finds the JDK, and keeps the shims and class archives that make it start quickly."""

import os
import re
import shutil
import subprocess
import tempfile
import zipfile
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from grader.cache import built_once
from grader.errors import GraderError
from grader.languages.base import Tool
from grader.sandbox import Limits

OLDEST_VERSION = 17
SHIM = Path(__file__).with_name("shim")
REHEARSAL = Path(__file__).with_name("rehearsal") / "Rehearsal.java"
# The heap is what bounds a program. This leaves room for the JVM's own needs above it.
LIMITS = Limits(memory_mb=1024)

_JVM_FLAGS = (
    "-XX:+UseSerialGC",
    "-XX:TieredStopAtLevel=1",
    "-XX:-UsePerfData",
    "-XX:ReservedCodeCacheSize=32m",
    "-Xms32m",
    "-Xmx256m",
    "-Xlog:disable",
    "-Dfile.encoding=UTF-8",
    "-Duser.language=en",
    "-Duser.country=US",
    "-Duser.timezone=UTC",
)
_HOST_FLAGS = (
    "-XX:-OmitStackTraceInFastThrow",  # or a crash that happens often would lose its line
    "-XX:+UnlockExperimentalVMOptions",
    "-XX:hashCode=2",  # objects' hashes, and so the order of a HashMap, are the same in each game
    "-Djava.awt.headless=true",
    "-Djava.io.tmpdir=.",
    "-Duser.home=.",
)
_JAVAC = ("-Xss8m", "com.sun.tools.javac.Main")
_JAVAC_FLAGS = (
    *("-encoding", "UTF-8", "-proc:none", "-implicit:none", "-g", "-nowarn", "-Xlint:none"),
    *("-Xmaxerrs", "20"),
    "-XDstringConcat=inline",  # the default links each + anew in every game
)


@dataclass(frozen=True)
class Jdk:
    home: Path
    version: int

    @property
    def java(self) -> Path:
        return self.home / "bin" / "java"

    @property
    def readable(self) -> tuple[Path, ...]:
        """Its folder, and those that a distribution has moved parts of it to."""
        links = (self.home / "lib" / "jvm.cfg", self.home / "conf" / "net.properties")
        moved = {link.resolve().parent for link in links if link.exists()}
        if (self.home.parent.parent / "conda-meta").is_dir():
            moved.add(self.home.parent)  # the libraries that it is linked with
        return (self.home, *sorted(path for path in moved if not path.is_relative_to(self.home)))

    def javac(self, archive: Path | None, classpath: Sequence[Path]) -> tuple[str, ...]:
        # An empty class path would mean the working directory.
        path = _joined(classpath) or os.devnull + "/none"
        return (str(self.java), *_JVM_FLAGS, *_using(archive), *_JAVAC, *_JAVAC_FLAGS, "-cp", path)

    def host(self, archive: Path | None, classpath: Sequence[Path]) -> tuple[str, ...]:
        flags = (*_JVM_FLAGS, *_HOST_FLAGS, *_using(archive))
        return (str(self.java), *flags, "-cp", _joined(classpath))

    def compile_own(self, sources: Sequence[Path], into: Path, classpath: Sequence[Path]) -> None:
        """Compile the grader's own code, which needs no sandbox."""
        command = (*self.javac(self.javac_archive(), classpath), "-d", str(into))
        done = _run((*command, *map(str, sources)), into)
        if done.returncode:
            said = done.stdout.decode(errors="replace")[:600]
            raise GraderError(f"The JDK in {self.home} could not compile the grader's shim: {said}")

    def shim_jar(self, name: str, folders: Sequence[Path], libraries: Sequence[Path] = ()) -> Path:
        sources = sorted(source for folder in folders for source in folder.glob("*.java"))

        def build(folder: Path) -> None:
            with tempfile.TemporaryDirectory() as classes:
                self.compile_own(sources, Path(classes), libraries)
                with zipfile.ZipFile(folder / "shim.jar", "w") as jar:
                    for path in sorted(Path(classes).rglob("*.class")):
                        jar.write(path, path.relative_to(classes))
            (folder / "shim.jar").chmod(0o644)

        return built_once(name, (*self._identity, *libraries, *sources), build) / "shim.jar"

    def javac_archive(self) -> Path:
        return self.archive(
            "javac", (*self.javac(None, ()), "-d", ".", str(REHEARSAL)), [REHEARSAL]
        )

    def archive(
        self, name: str, command: Sequence[str], inputs: Sequence[Path], typed: bytes = b""
    ) -> Path:
        """A folder with the classes that `command` loads, ready parsed, if this JVM can do that."""

        def build(folder: Path) -> None:
            file = folder / "classes.jsa"
            with tempfile.TemporaryDirectory() as scratch:
                dumping = (command[0], f"-XX:ArchiveClassesAtExit={file}", *command[1:])
                if _run(dumping, Path(scratch), typed).returncode:
                    file.unlink(missing_ok=True)
            if file.exists():
                file.chmod(0o444)

        return built_once(f"{name}-archive", (*self._identity, *inputs), build)

    @property
    def _identity(self) -> tuple[Path, ...]:
        return self.home / "lib" / "modules", Path(__file__)


def _joined(classpath: Sequence[Path]) -> str:
    return os.pathsep.join(map(str, classpath))


def _using(archive: Path | None) -> tuple[str, ...]:
    if archive is None or not (archive / "classes.jsa").exists():
        return ()
    return (f"-XX:SharedArchiveFile={archive / 'classes.jsa'}",)


def _run(
    command: Sequence[str], folder: Path, typed: bytes = b""
) -> subprocess.CompletedProcess[bytes]:
    return subprocess.run(
        command,
        cwd=folder,
        env={"LANG": "C.UTF-8", "HOME": str(folder)},
        input=typed,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
    )


@cache
def _jdk_at(home: Path) -> Jdk | None:
    try:
        release = (home / "release").read_text(errors="replace")
    except OSError:
        return None
    version = re.search(r'^JAVA_VERSION="(\d+)', release, re.MULTILINE)
    if version and int(version[1]) >= OLDEST_VERSION and (home / "bin" / "javac").exists():
        return Jdk(home, int(version[1]))
    return None


def _locate() -> Path | None:
    """The first that will do: JAVA_HOME, the javac on PATH, or one that the system has."""
    homes = [Path(home)] if (home := os.environ.get("JAVA_HOME")) else []
    if javac := shutil.which("javac"):
        homes.append(Path(javac).resolve().parent.parent)
    homes += sorted(Path("/usr/lib/jvm").glob("*"), reverse=True)
    return next((home.resolve() for home in homes if _jdk_at(home.resolve())), None)


# Not default-jdk, which on Ubuntu 22.04 is 11.
JDK = Tool(
    f"A JDK ({OLDEST_VERSION} or later)",
    "sudo apt-get install openjdk-17-jdk (or openjdk-21-jdk)",
    _locate,
)


def find_jdk() -> Jdk:
    jdk = _jdk_at(JDK.require())
    assert jdk is not None
    return jdk
