"""Imported first, so that Windows gets a sentence and not a traceback."""

import sys

if sys.platform == "win32":
    raise SystemExit(
        "grader: it cannot run on Windows itself. Use your course's self-check page if there is "
        "one, or a Linux machine. WSL may work, but is untested."
    )
