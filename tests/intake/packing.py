"""Builds archives in memory."""

import io
import tarfile
import warnings
import zipfile


def _items(files):
    pairs = files.items() if isinstance(files, dict) else files
    return [(name, data.encode() if isinstance(data, str) else data) for name, data in pairs]


def zipped(files, method=zipfile.ZIP_DEFLATED):
    """`files` is {name: content} or a list of such pairs. A name may be a ZipInfo."""
    buffer = io.BytesIO()
    with warnings.catch_warnings(), zipfile.ZipFile(buffer, "w", method) as archive:
        warnings.simplefilter("ignore")  # about repeated names
        for name, data in _items(files):
            if isinstance(name, str):
                name = zipfile.ZipInfo(name)
            archive.writestr(name, data, method)
    return buffer.getvalue()


def tarred(files, compression="gz"):
    """The same, with TarInfo."""
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode=f"w:{compression}") as archive:
        for name, data in _items(files):
            entry = tarfile.TarInfo(name) if isinstance(name, str) else name
            entry.size = len(data)
            archive.addfile(entry, io.BytesIO(data))
    return buffer.getvalue()


def encrypted(files):
    """A zip whose entries carry the flag that says so."""
    data = bytearray(zipped(files))
    for signature, offset in ((b"PK\x03\x04", 6), (b"PK\x01\x02", 8)):
        data[data.index(signature) + offset] |= 1
    return bytes(data)


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}
