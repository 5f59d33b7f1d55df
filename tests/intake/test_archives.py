import bz2
import gzip
import stat
import tarfile
import tempfile
import tracemalloc
import zipfile
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from grader.errors import GraderError, HandInError
from grader.intake.archives import CLASS_LIMITS, ArchiveLimits, extract, is_archive
from tests.intake.packing import contents, encrypted, tarred, zipped

SMALL = ArchiveLimits(archive_bytes=2_000_000, entries=100, unpacked_bytes=1_000_000)
FILES = {"p/main.c": b"int main(void) { return 0; }\n" * 20, "p/notes.txt": b"hello"}
PACKERS = {
    "zip": zipped,
    "stored zip": lambda files: zipped(files, zipfile.ZIP_STORED),
    "tar": lambda files: tarred(files, ""),
    "tar.gz": tarred,
    "tar.bz2": lambda files: tarred(files, "bz2"),
    "tar.xz": lambda files: tarred(files, "xz"),
}


def unpack(data, limits=SMALL, name="work.zip"):
    """What comes out, having checked that nothing but ordinary files did, and only inside."""
    with tempfile.TemporaryDirectory() as folder:
        archive, into = Path(folder, name), Path(folder, "a/b/c/into")
        archive.write_bytes(data)
        try:
            names = extract(archive, into, limits)
        finally:
            for path in Path(folder).rglob("*"):
                assert path == archive or path in (into, *into.parents) or into in path.parents
                assert stat.S_ISREG(path.lstat().st_mode) or stat.S_ISDIR(path.lstat().st_mode)
            assert sum(map(len, contents(into).values())) <= limits.unpacked_bytes
        assert names == sorted(contents(into))
        return contents(into)


@pytest.mark.parametrize("kind", PACKERS)
def test_the_format_is_told_by_content(kind):
    assert unpack(PACKERS[kind](FILES)) == FILES


def test_one_compressed_file():
    assert unpack(gzip.compress(b"int x;"), name="main.c.gz") == {"main.c": b"int x;"}


@pytest.mark.parametrize(
    ("name", "data", "expected"),
    [
        ("a.ZIP", b"anything", True),
        ("a.tar.gz", b"", True),
        ("a.rar", b"Rar!\x1a\x07\0", True),
        ("no extension", zipped(FILES), True),
        ("report.docx", zipped(FILES), False),
        ("library.jar", zipped(FILES), False),
        ("main.c", b"int main;", False),
        ("main.py", b"BZh = 1", False),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_is_archive(tmp_path, name, data, expected):
    (tmp_path / name).write_bytes(data)
    assert is_archive(tmp_path / name) is expected
    assert not is_archive(tmp_path)


@pytest.mark.parametrize("pack", [zipped, tarred])
@pytest.mark.parametrize(
    ("name", "lands"),
    [
        ("../../main.c", "main.c"),
        ("al/../bo/main.c", "al/bo/main.c"),
        ("/home/al/main.c", "home/al/main.c"),
        ("C:\\work\\..\\main.c", "work/main.c"),
        ("Jose\u0301/a\nb.c", "José/a_b.c"),
        ("x" * 300 + ".c", "x" * 178 + ".c"),
    ],
)
def test_names_are_made_safe(pack, name, lands):
    assert unpack(pack({name: "x"})) == {lands: b"x"}


def test_utf8_names_without_their_flag():
    data = zipped({"AAB.c": "x"}).replace(b"AAB.c", "éB.c".encode())
    assert unpack(data) == {"éB.c": b"x"}


def test_clashing_names_lose_nothing():
    files = [("a.c", "1"), ("a.c", "2"), ("p", "3"), ("p/b.c", "4"), ("p\\c.c", "5")]
    expected = {"a.c": b"1", "a (2).c": b"2", "p": b"3", "p (2)/b.c": b"4", "p (2)/c.c": b"5"}
    assert unpack(zipped(files)) == expected


def test_links_and_devices_are_left_out(tmp_path):
    entries = []
    for kind in (tarfile.SYMTYPE, tarfile.LNKTYPE, tarfile.FIFOTYPE, tarfile.CHRTYPE):
        entry = tarfile.TarInfo("out")
        entry.type, entry.linkname = kind, str(tmp_path)
        entries.append((entry, ""))
    link = zipfile.ZipInfo("out")
    link.external_attr = (stat.S_IFLNK | 0o777) << 16
    for data in (
        tarred([*entries, ("out/a.c", "x")]),
        zipped([(link, str(tmp_path)), ("out/a.c", "x")]),
    ):
        assert unpack(data) == {"out/a.c": b"x"}
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (encrypted(FILES), "encrypted"),
        (zipped(FILES)[:-30], "damaged"),
        (tarred(FILES)[:-12], "damaged"),
        (tarred(FILES, "")[:1536], "damaged"),
        (b"int main(void) {}", "renaming a file does not make it one"),
        (b"Rar!\x1a\x07\x01\0", "RAR archive"),
        (b"7z\xbc\xaf\x27\x1c\0", "7-Zip archive"),
        (zipped(FILES, zipfile.ZIP_BZIP2), "not supported"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_cannot_be_unpacked_is_named(data, message):
    with pytest.raises(HandInError, match=rf"work\.zip .*{message}") as raised:
        unpack(data)
    assert raised.value.needs_person


def _huge_header():
    entry = tarfile.TarInfo("a.c")
    entry.pax_headers = {"comment": "x" * 20_000_000}
    return tarred([(entry, "x")])


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: zipped({"a": bytes(30_000_000)}), "unpacks to more than the limit of 1 MB"),
        (lambda: tarred({"a": bytes(30_000_000)}), "unpacks to more than the limit"),
        (lambda: bz2.compress(b"x" * 30_000_000), "unpacks to more than the limit of 1 MB"),
        (lambda: zipped({str(n): bytes(20_000) for n in range(99)}), "unpacks to more than"),
        (lambda: zipped({str(n): "" for n in range(20_000)}), "limit of 100 files"),
        (lambda: tarred({str(n): "" for n in range(101)}), "limit of 100 files"),
        (lambda: zipped({"a": bytes(2_000_000)}, zipfile.ZIP_STORED), "larger than the limit"),
        (lambda: zipped({"a/" * 2000 + "b": ""}), "limit of 40 folders"),
        (_huge_header, "damaged"),
    ],
)
def test_past_a_limit_comes_a_refusal_in_bounded_memory(make, message):
    data = make()
    tracemalloc.start()
    try:
        with pytest.raises(HandInError, match=message):
            unpack(data)
        assert tracemalloc.get_traced_memory()[1] < 4_000_000
    finally:
        tracemalloc.stop()


def test_a_large_class_fits(tmp_path):
    (tmp_path / "class.zip").write_bytes(zipped({f"s{n}/work.zip": "PK" for n in range(3000)}))
    assert len(extract(tmp_path / "class.zip", tmp_path / "out", CLASS_LIMITS)) == 3000


def test_a_failure_to_write_is_not_blamed_on_the_archive(tmp_path):
    (tmp_path / "a.zip").write_bytes(zipped(FILES))
    with pytest.raises(GraderError, match="cannot be unpacked"):
        extract(tmp_path / "a.zip", tmp_path / "a.zip" / "out")


PIECES = st.sampled_from(["..", ".", "/", "\\", "a", "b.c", "C:", " ", "é", "\n", "~"])
NAMES = st.lists(PIECES | st.text(st.characters(codec="utf-8", min_codepoint=1)), max_size=6)


@given(
    st.sampled_from([zipped, tarred]),
    st.lists(st.tuples(NAMES.map(lambda parts: "".join(parts) + "x"), st.binary()), max_size=6),
)
def test_any_names_stay_inside_and_lose_nothing(pack, files):
    assert sorted(unpack(pack(files)).values()) == sorted(data for _, data in files)


@settings(max_examples=250)
@given(
    st.sampled_from(list(PACKERS)),
    st.lists(st.tuples(st.integers(0, 2200), st.binary(min_size=1, max_size=4)), max_size=4),
    st.none() | st.integers(0, 2200),
)
def test_any_damage_is_refused_plainly_or_harmless(kind, changes, cut):
    data = bytearray(PACKERS[kind](FILES))
    for position, patch in changes:
        position %= len(data)
        data[position : position + len(patch)] = patch
    with suppress(HandInError):
        files = unpack(bytes(data[:cut]))
        if kind.endswith("zip"):  # the only format with a checksum for each file
            assert set(files.values()) <= set(FILES.values())
