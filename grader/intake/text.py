"""Reads text whichever way an editor saved it."""


def decode_text(data: bytes) -> str:
    """The text, with `\\n` line ends and no byte-order mark."""
    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError:
        text = data.decode("cp1252", errors="replace")
    return text.replace("\r\n", "\n").replace("\r", "\n")
