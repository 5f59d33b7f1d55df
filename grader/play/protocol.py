r"""What the grader and a host say to each other, over a pty in raw mode.

A host is a language's shim. It is started once and plays many games, each from a fresh state.

Commands are lines of ASCII. A tape is zero or more ` FRACTION:RAW` pairs.

    game SEED CPU_MS PICTURES CLOCK xHEX TAPE
                                     start a game; CPU_MS limits each turn; PICTURES is 0 or 1;
                                     the bytes are its arguments, each ended by a zero
    type xHEX keep                   these UTF-8 bytes are typed (a line ends in \n)
    type xHEX tape TAPE              the same, and the rest of the tape is replaced
    eof                              from now on every read meets the end of input
    quit                             abandon the game; the host answers with `end`

The host passes on all that the program prints, and adds events: ESC _grader: JSON ESC \

    {"event": "ready"}               once, when the host has started
    {"event": "wait", ...}           the program needs input, and has none left unread
        wants      "line"; "key" for one key press; "choice" for one of `options`, typed as a line
        options    a dialog's buttons
    {"event": "end", ...}            the game is over, and the host waits for the next
        how        "exited", "crashed" or "hung" (past CPU_MS); or "stalled" if the host cannot
                   play this program, with a sentence that says why in `error`
        status     the exit status
        signal     the signal that killed it, or
        error      the uncaught exception, as "Type: message", and
        where      the student's "file:line" that raised it
        spoiled    true if this host must not be used again
    {"event": "fault", "message"}    the host itself failed

`wait` and `end` describe the turn that they close:

        draws      for each random draw, its number of outcomes, or 0 if that is not known
        screen     sketches: the pieces of text that can be seen in the window
        pictures   sketches, when asked for: base64 PNG images by name
        frames     sketches: how many frames reached the window
        in_window  sketches: true if the next line is typed into the window, and not a dialog
        places     sketches, with pictures: [text, x, y] for the middle of each piece of text

Chance. Each draw takes the next pair from the tape. When that is empty it takes the next z of
splitmix64, started at SEED: FRACTION = (z >> 11) / 2**53 and RAW = z >> 33. A draw among n gives
floor(FRACTION * n), and a generator of plain integers gives RAW. A generator given a seed that
this game has used before repeats the draws that followed that seed, as a real one would; those
are not reported.

The clock starts at CLOCK seconds since 1970. It gains 1 ms each time it is
read, 3 s at each input, and the length of each sleep, which returns at once.
"""

import calendar
import json
from collections.abc import Iterable
from typing import Any

from grader.play.chance import Draw
from grader.play.setup import NO_SETUP, Setup, read_date

EVENT_START = b"\x1b_grader:"
EVENT_END = b"\x1b\\"
END_OF_INPUT = b"eof\n"
QUIT = b"quit\n"

Event = dict[str, Any]


def _tape(draws: Iterable[Draw]) -> str:
    return "".join(f" {draw.fraction:.12f}:{draw.raw}" for draw in draws)


def game_command(
    seed: int, cpu_ms: int, pictures: bool, draws: Iterable[Draw], setup: Setup = NO_SETUP
) -> bytes:
    seed %= 2**63
    clock = 1_700_000_000 + seed % 1_000_000
    if setup.today:  # in the morning, so that a game ends on the same day
        clock = calendar.timegm(read_date(setup.today).timetuple()) + 9 * 3600 + seed % 3600
    args = "".join(f"{arg}\0" for arg in setup.args).encode(errors="replace").hex()
    return f"game {seed} {cpu_ms} {int(pictures)} {clock} x{args}{_tape(draws)}\n".encode()


def type_command(text: str, draws: Iterable[Draw] | None) -> bytes:
    tape = "keep" if draws is None else f"tape{_tape(draws)}"
    return f"type x{text.encode(errors='replace').hex()} {tape}\n".encode()


def parse_event(payload: bytes) -> Event | None:
    """None for what only looks like an event."""
    try:
        event = json.loads(payload.decode(errors="replace"))
    except (ValueError, RecursionError):
        return None
    return event if isinstance(event, dict) and "event" in event else None
