"""Processing sketches, run unmodified on the real Processing core with no display.

To a check, a sketch is one more program that waits for lines.

Input. An open dialog takes the line. Otherwise a sketch that collects keys gets it key by key,
and then ENTER (or a click on its button, if it has no use for ENTER). Start screens are passed,
and a sketch that asks only after a click or a key press is given one, unless that would start a
new game. A sketch that can take no more input ends as "exited", with its final screen. One that
collects keys goes on waiting after its game is over, and shows that only by not changing. A sketch
that cannot be worked in these ways raises CannotPlay. A sketch may ignore a key, so "-5" can
arrive as 5 and "1000" as 100.

A turn lasts until a dialog opens, nothing can change, or 3 virtual seconds bring no new message.

    Turn.text     println, and dialogs' prompts and messages. Input.pde's echoes are left out, and
                  so is output that only repeats the previous frame's.
    Turn.screen   one piece for each line of text(): first the messages that came and went during
                  the turn, then those in the window now, in the order drawn. Text that is painted
                  over, cleared, outside the window, in the colour behind it, or up for only one
                  quick frame is left out. While a dialog holds up draw(), what that frame has
                  drawn so far counts, so text never lags. If `frames` is 0 it is the last turn's.
    Turn.frames   how many frames reached the window since the input. setup() counts as one.
    Turn.pictures PNGs, for games started with `pictures=True`:
        "shown"         the last finished frame: what the player sees while the sketch waits
        "buffer"        the frame being drawn; the same as "shown" unless a dialog interrupts it
        "shown_shapes"  "shown" without its text
        "shapes"        "buffer" without its text

    The sketch...                       frames   its current picture is in
    takes keys, or asks and then draws  > 0      "shown" (a buffer may be cleared or half drawn)
    draws and then asks                 > 0      "buffer"; "shown" lags one input behind
    loops inside one draw() or setup()  0        "buffer", which the player never sees
"""

import re
from pathlib import Path

from grader.cache import built_once
from grader.languages.base import BuildFailure, Language, Launch, Project, SourceFile
from grader.languages.java.compiler import compile_sources
from grader.languages.java.jdk import JDK, LIMITS, SHIM, Jdk, find_jdk
from grader.languages.java.lexing import bare_code
from grader.languages.java.outline import outline
from grader.languages.processing.controls import host_arguments
from grader.languages.processing.core import CORE, FONTS, find_core, font_folders
from grader.languages.processing.preprocessor import translate
from grader.languages.processing.projects import SketchProject, find
from grader.play import protocol
from grader.sandbox import Sandbox

_HOST = "gradershim.SketchProgram"
_SHIM = Path(__file__).with_name("shim")
_REHEARSAL = Path(__file__).with_name("rehearsal") / "Rehearsal.pde"
_IN_3D = re.compile(r"\b(?:P3D|OPENGL)\b")
_SOLIDS = re.compile(r"(?<![\w.])(?:box|sphere|camera|rotateX|rotateY|translate)\s*\(")


def build(project: Project, folder: Path, sandbox: Sandbox) -> Launch:
    jdk, core, fonts = find_jdk(), find_core(), font_folders()
    helpers = project.helpers if isinstance(project, SketchProject) else ()
    tabs = [source for source in project.sources if source.language == "processing"]
    java_tabs = {outline(tab).path: tab for tab in project.sources if tab not in tabs}
    sketch = translate(tabs, helpers)

    def origin(path: str, line: int) -> tuple[str, int] | None:
        if path in java_tabs:
            return java_tabs[path].name, line
        return sketch.origins[min(line, len(sketch.origins)) - 1]

    files = {f"{sketch.class_name}.java": sketch.java}
    files |= {path: tab.text for path, tab in java_tabs.items()}
    compiled = compile_sources(jdk, files, origin, folder, sandbox, [core])
    code = bare_code(sketch.java)
    if _IN_3D.search(code) and _SOLIDS.search(code):
        raise BuildFailure("Your sketch draws in 3D, which the grader cannot.", needs_person=True)
    jar = jdk.shim_jar("processing-shim", [SHIM, _SHIM], [core])
    archive = _host_archive(jdk, jar, core)
    arguments = (str(compiled.classes), sketch.class_name, *host_arguments(tabs, helpers))
    return Launch(
        (*jdk.host(archive, [jar, core]), _HOST, *arguments),
        (compiled.classes, jar.parent, archive, core, *jdk.readable, *fonts),
        limits=LIMITS,
        locate=compiled.locate,
    )


def _host_archive(jdk: Jdk, jar: Path, core: Path) -> Path:
    tabs = [SourceFile(_REHEARSAL.name, _REHEARSAL.read_text(encoding="utf-8"), "processing")]
    sketch = translate(tabs)

    def compile_rehearsal(into: Path) -> None:
        source = into / f"{sketch.class_name}.java"
        source.write_text(sketch.java, encoding="utf-8")
        jdk.compile_own([source], into, [core])

    classes = built_once("processing-rehearsal", (jar, _REHEARSAL), compile_rehearsal)
    typed = protocol.game_command(1, 60_000, True, ())
    typed += protocol.type_command("50\n", None) * 2 + protocol.QUIT
    arguments = (str(classes), sketch.class_name, *host_arguments(tabs, ()))
    command = (*jdk.host(None, [jar, core]), _HOST, *arguments)
    return jdk.archive("processing-host", command, [jar, _REHEARSAL], typed)


PROCESSING = Language("processing", (JDK, CORE, FONTS), find, build)
