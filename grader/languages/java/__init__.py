"""Java 17 and later: console programs, and those that talk through JOptionPane dialogs.

The host (shim/Host.java) plays every game in one JVM, each with a new class loader. As classes
are loaded, shim/Rewriter.java points their uses of chance, time, exit and dialogs at stand-ins.

A dialog's title and message are printed. An input dialog wants a line, and one with several
buttons wants a choice. The end of input cancels a dialog.

The JDK is the one in JAVA_HOME, or else the one whose javac is on PATH.
"""

from pathlib import Path

from grader.cache import built_once
from grader.languages.base import BuildFailure, Language, Launch, Project
from grader.languages.java.compiler import compile_sources, needs_newer_java
from grader.languages.java.jdk import JDK, LIMITS, REHEARSAL, SHIM, Jdk, find_jdk
from grader.languages.java.outline import Outline, outline
from grader.languages.java.projects import driven, find, is_main_for, starting_at
from grader.play import protocol
from grader.sandbox import Sandbox

_HOST = "gradershim.ConsoleProgram"
_FIRST_WITH_CLASSLESS_MAIN = 25
_WINDOWS = {"JFrame", "JDialog", "JWindow", "JApplet", "Applet", "Frame"}
_CONTROLS = {"JButton", "Button", "JTextField", "TextField", "KeyListener", "KeyAdapter"}
_CONTROLS |= {"MouseListener", "MouseAdapter", "ActionListener", "paintComponent"}


def build(project: Project, folder: Path, sandbox: Sandbox) -> Launch:
    jdk = find_jdk()
    files = [outline(source) for source in project.files]
    main = files[-1 if project.driver else 0]
    if main.is_classless and not main.types and jdk.version < _FIRST_WITH_CLASSLESS_MAIN:
        raise BuildFailure(needs_newer_java(jdk), needs_person=True)
    names = {file.path: file.source.name for file in files}
    compiled = compile_sources(
        jdk,
        {file.path: file.source.text for file in files},
        lambda path, line: (names[path], line) if path in names else None,
        folder,
        sandbox,
        project.libraries,
    )
    if main.main_class is None:
        raise BuildFailure(
            "Your program has no `public static void main(String[] args)` to start from.",
            needs_person=True,  # BlueJ, for one, can run any method
        )
    _refuse_window([outline(source) for source in project.own])
    jar = jdk.shim_jar("java-shim", [SHIM])
    archive = _host_archive(jdk, jar)
    arguments = (str(compiled.classes), main.main_class, *map(str, project.libraries))
    return Launch(
        (*jdk.host(archive, [jar]), _HOST, *arguments),
        (compiled.classes, jar.parent, archive, *project.libraries, *jdk.readable),
        limits=LIMITS,
        locate=compiled.locate,
    )


def _refuse_window(files: list[Outline]) -> None:
    names = {name for file in files for name in file.names}
    own = {name for file in files for name in file.types}
    library = names - own
    if library & {"swing", "awt"} and library & _WINDOWS and library & _CONTROLS:
        raise BuildFailure(
            "Your program has a window of its own, and the grader can play only the console "
            "and JOptionPane dialogs.",
            needs_person=True,
        )


def _host_archive(jdk: Jdk, jar: Path) -> Path:
    classes = built_once(
        "java-rehearsal", (jar, REHEARSAL), lambda into: jdk.compile_own([REHEARSAL], into, ())
    )
    typed = protocol.game_command(1, 60_000, False, ())
    typed += b"".join(protocol.type_command(f"{line}\n", None) for line in "1yx")
    command = (*jdk.host(None, [jar]), _HOST, str(classes), REHEARSAL.stem)
    return jdk.archive("java-host", command, [jar, REHEARSAL], typed)


JAVA = Language("java", (JDK,), find, build, starting_at, driven, is_main_for)
