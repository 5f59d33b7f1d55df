"""Keeps file names and text in UTF-8, whatever the locale."""

import codecs
import locale
import os
import sys


def restart_in_utf8() -> None:
    """Python fixes the encoding of file names as it starts, so only a new start can change it.

    The grader's own child processes inherit the setting.
    """
    encodings = (sys.getfilesystemencoding(), locale.getpreferredencoding(False))
    if any(codecs.lookup(encoding).name != "utf-8" for encoding in encodings):
        command = [sys.executable, "-X", "utf8", *sys.orig_argv[1:]]
        os.execve(sys.executable, command, os.environ | {"PYTHONUTF8": "1"})
