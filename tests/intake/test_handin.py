"""Hand-ins as students make them, from the file to the mark."""

import os

import pytest

from grader.errors import GraderError, HandInError
from grader.intake import open_handin
from grader.intake.kinds import PROGRAM_SUFFIXES
from grader.languages import LANGUAGES as ENGINES_LANGUAGES
from tests.accidents.doubler import LANGUAGES, lost, mark_path, program, reply_to_large
from tests.intake.packing import contents, encrypted, tarred, zipped
from tests.support import write_files

MAIN = program("c")["main.c"]
APPLE_DOUBLE = b"\0\x05\x16\x07\0\x02\0\0Mac OS X"
ELF = b"\x7fELF\x02\x01\x01" + bytes(100)
PRINT = {"c": 'puts("{}");', "python": 'print("{}")', "java": 'System.out.println("{}");'}
# Each gives {name of the upload: content} for a source file's name and text.
UPLOADS = {
    "contents": lambda name, text: {"a.zip": zipped({name: text})},
    "mac": lambda name, text: {
        "Prog 1 – José.ZIP": zipped(
            {
                "Mi práctica/": "",
                f"Mi práctica/{name}": text,
                "Mi práctica/.DS_Store": b"\0\0\0\1Bud1",
                f"__MACOSX/Mi práctica/._{name}": APPLE_DOUBLE,
            }
        )
    },
    "nested": lambda name, text: {"a.zip": zipped({"a.zip": zipped({f"p/{name}": text})})},
    "tar": lambda name, text: {"a.tar.gz": tarred({f"./p/{name}": text, f"./p/._{name}": "x"})},
    "backslashes": lambda name, text: {"a.zip": zipped({"p\\": "", f"p\\src\\{name}": text})},
    "upper case": lambda name, text: {name.upper(): text},
    "saved as text": lambda name, text: {f"{name}.txt": text},
    "downloaded twice": lambda name, text: {name.replace(".", " (1)."): text},
    "like an option": lambda name, text: {f"-{name}": text},
}
NAMED = ("mac", "upper case", "saved as text", "downloaded twice", "like an option")


def upload(folder, files):
    """The file, if there is one, or else the folder."""
    folder = write_files(folder / "upload", files)
    folder.mkdir(exist_ok=True)
    return folder / next(iter(files)) if len(files) == 1 else folder


def opened(tmp_path, files):
    return open_handin(upload(tmp_path, files), tmp_path / "copy")


# How it is packed is the same for every language. What the file is called is not.
@pytest.mark.parametrize(
    ("form", "language"),
    [(form, language) for form in UPLOADS for language in LANGUAGES[: 3 if form in NAMED else 1]],
)
def test_ordinary_uploads_get_their_ordinary_marks(tmp_path, form, language):
    files = UPLOADS[form](*program(language).popitem())
    result = mark_path(upload(tmp_path, files))
    assert (lost(result), result.language) == ({}, language)
    assert list(contents(tmp_path / "upload")) == list(files)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    ("encoding", "words"),
    [
        ("utf-8-sig", "número"),
        ("utf-16", "número"),
        ("cp1252", "it’s número"),
        ("big5", "輸入成功"),
    ],
)
def test_any_encoding_gets_its_ordinary_marks(tmp_path, language, encoding, words):
    name, text = program(language, PRINT[language].format(words)).popitem()
    result = mark_path(upload(tmp_path, {name: text.replace("\n", "\r\n").encode(encoding)}))
    assert lost(result) == {}
    assert words in reply_to_large(result)


@pytest.mark.parametrize(
    ("files", "status", "message"),
    [
        ({}, "failed", "The hand-in is empty"),
        ({"a.zip": zipped({})}, "failed", "The hand-in is empty"),
        ({"a.zip": zipped({"p/": "", "p/.DS_Store": "x"})}, "failed", "The hand-in is empty"),
        ({"a.zip": b""}, "failed", "a.zip is empty"),
        ({"main.c": "\r\n"}, "failed", "main.c is empty"),
        ({"main.c": "", "main.c~": MAIN}, "review", "main.c is empty"),
        ({"main.c": "", "a.out": ELF}, "review", "main.c is empty"),
        ({"game": ELF}, "review", "game is a compiled program"),
        ({"a.zip": zipped({"Main.class": "x"})}, "review", "Main.class is a compiled program"),
        ({"game.jar": zipped({"Main.class": "x"})}, "review", "is a compiled program"),
        ({"main.c": ELF}, "review", "main.c is a compiled program"),
        ({"work.pdf": "%PDF-1.7"}, "review", "work.pdf is a PDF"),
        ({"work.docx": zipped({"word/document.xml": "x"})}, "review", "work.docx is a Word"),
        ({"main.c": zipped({"word/document.xml": "x"})}, "review", "Hand in the source"),
        ({"main.c": "{\\rtf1\\ansi int main"}, "review", "main.c is a word processor's"),
        ({"main.c.lnk": "L"}, "review", "shortcut"),
        ({"work.txt": MAIN}, "review", "only work.txt"),
        ({"a.zip": encrypted({"main.c": MAIN})}, "review", "without a password"),
        ({"a.zip": zipped({"main.c": MAIN})[:-40]}, "review", "a.zip is damaged"),
        ({"a.zip": zipped({"b.rar": b"Rar!\x1a\x07\0"})}, "review", "b.rar is a RAR archive"),
        ({"main.c": " " * 1_000_001}, "review", "limit of 1 MB for a source file"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_cannot_be_marked_is_named(tmp_path, files, status, message):
    result = mark_path(upload(tmp_path, files))
    assert message in result.problem.message
    assert lost(result)["small"] == status
    assert (result.pending > 0) == (status == "review")


def test_a_qt_creator_project_gives_only_the_students_files(tmp_path):
    own = {"jo/main.c": MAIN, "jo/jo.pro": "SOURCES += main.c"}
    litter = [
        "jo/jo.pro.user.4.8-pre1",
        "jo/CMakeLists.txt.user",
        "jo/.qtcreator/jo.pro.user",
        "jo/build/Desktop-Debug/CMakeFiles/3.27/CompilerIdC/CMakeCCompilerId.c",
        "jo/build/Desktop-Debug/jo_autogen/mocs_compilation.cpp",
        "jo/build/Desktop-Debug/main.c",
        "build-jo-Desktop-Debug/CMakeFiles/feature_tests.c",
        "build-jo-Desktop-Debug/debug/moc_predefs.h",
        "build-jo-Desktop-Debug/debug/jo.exe",
    ]
    files = own | dict.fromkeys(litter, "int main(void) { return 0; }")
    for name, form in (("folder", files), ("zip", {"jo.zip": zipped(files)})):
        handin = opened(tmp_path / name, form)
        assert set(handin.files) == set(contents(handin.root)) == set(own)
        assert "build-jo-Desktop-Debug/debug/jo.exe" in handin.ignored


@pytest.mark.parametrize("name", ["bin/Main.java", "venv/main.py", "Debug/main.c", "build/main.c"])
def test_work_saved_in_a_build_folder_is_kept(tmp_path, name):
    assert name in opened(tmp_path, {name: "work", "Other.java": "class Other {}"}).files


def test_a_sketchs_export_is_left_out(tmp_path):
    names = ("S/S.pde", "S/windows-amd64/source/S.java", "S/windows-amd64/source/S.pde")
    assert opened(tmp_path, dict.fromkeys(names, "void draw() {}")).files == ("S/S.pde",)


def test_libraries_and_videos_do_not_count_against_the_limits(tmp_path):
    files = {f"venv/Lib/site-packages/m{n}.py": "x = 1" for n in range(1500)}
    files |= {"venv/Lib/site-packages/big.py": bytes(2_000_000), "demo.mp4": bytes(21_000_000)}
    handin = opened(tmp_path, {"a.zip": zipped({**files, "main.py": "print()"})})
    assert handin.files == ("main.py",)
    assert "demo.mp4" in handin.ignored


def test_an_archive_of_the_files_beside_it_is_left_out(tmp_path):
    files = {"p/main.c": MAIN, "p/same.zip": zipped({"p/main.c": MAIN})}
    files["p/newer.zip"] = zipped({"main.c": MAIN + "// newer"})
    assert opened(tmp_path, files).files == ("p/main.c", "p/newer/main.c")


def test_a_jar_is_opened_only_when_it_is_all_there_is(tmp_path):
    jar = {"game.jar": zipped({"Main.java": "class Main {}", "Main.class": "x"})}
    assert opened(tmp_path / "alone", jar).files == ("game/Main.java",)
    assert opened(tmp_path / "library", {**jar, "A.java": "x"}).files == ("A.java", "game.jar")


def test_a_real_file_is_never_replaced_by_a_renamed_one(tmp_path):
    handin = opened(tmp_path, {"main.c": MAIN, "main.c.txt": "old", "util.h.txt": "new"})
    assert handin.read_text("main.c") == MAIN
    assert handin.notes == ("util.h.txt was read as util.h.",)


def test_an_unopened_archive_beside_the_program_is_noted(tmp_path):
    handin = opened(tmp_path, {"main.c": MAIN, "old.7z": b"7z\xbc\xaf\x27\x1c"})
    assert handin.files == ("main.c",)
    assert "old.7z is a 7-Zip archive" in handin.notes[0]


def test_links_pipes_and_undecodable_names_in_a_folder(tmp_path):
    folder = upload(tmp_path, {os.fsdecode(b"caf\xe9.c"): MAIN, "notes": "x"})
    os.mkfifo(folder / "pipe.c")
    (folder / "loop").symlink_to(folder)
    assert open_handin(folder, tmp_path / "copy").files == ("caf_.c", "notes")


def test_a_link_alone_goes_to_a_person(tmp_path):
    (upload(tmp_path, {}) / "main.c").symlink_to("../elsewhere.c")
    with pytest.raises(HandInError, match=r"main\.c is a link") as raised:
        open_handin(tmp_path / "upload", tmp_path / "copy")
    assert raised.value.needs_person


def nested(depth):
    return zipped({"main.c": MAIN} if depth == 1 else {"inner.zip": nested(depth - 1)})


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: nested(5), "nested deeper than the limit of 4"),
        (lambda: zipped({f"{n}.zip": nested(1) for n in range(60)}), "limit of 50 archives"),
        (lambda: zipped({f"{n}.c": "int x;" for n in range(1001)}), "limit of 1,000 source files"),
        (lambda: zipped({f"{n}.c": "x" * 999_999 for n in range(11)}), "10 MB of source"),
    ],
)
def test_limits(tmp_path, make, message):
    with pytest.raises(HandInError, match=message) as raised:
        opened(tmp_path, {"a.zip": make()})
    assert raised.value.needs_person


def test_nesting_up_to_the_limit(tmp_path):
    assert opened(tmp_path, {"a.zip": nested(4)}).files == ("inner/inner/inner/main.c",)


def test_a_missing_path_is_not_the_students_fault(tmp_path):
    with pytest.raises(GraderError, match="There is no file or folder"):
        open_handin(tmp_path / "missing", tmp_path / "copy")


def test_intake_knows_every_languages_files():
    assert {s for entry in ENGINES_LANGUAGES.values() for s in entry.suffixes} == {
        *PROGRAM_SUFFIXES
    }
