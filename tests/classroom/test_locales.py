"""Accented names, where Python would otherwise take every file name and text for ASCII."""

import os

import pytest

from tests.classroom.support import batch, grades, make_zip, program, scores, succeed
from tests.support import write_files

pytestmark = pytest.mark.slow

ASCII = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
UTF8 = {"LC_ALL": "C.UTF-8"}
HANDINS = {
    "Zoë/début.py": "import répétition\n",
    "Zoë/répétition.py": program(),
    "李明.py": program(times=3),
}


@pytest.mark.parametrize(
    ("pack", "marking", "exporting"),
    [(write_files, ASCII, UTF8), (make_zip, UTF8, ASCII), (make_zip, ASCII, ASCII)],
)
def test_from_download_to_upload(tmp_path, pack, marking, exporting):
    first, then = (
        {"env": os.environ | locale, "encoding": "utf-8"} for locale in (marking, exporting)
    )
    download, out = pack(tmp_path / "élèves.zip", HANDINS), tmp_path / "corrigé"
    book, todo = tmp_path / "relevé.csv", tmp_path / "à faire.csv"
    write_files(tmp_path, {book.name: "Name,Übung 1\nZoë,\n李明,\n"})

    batch(download, out, **first)
    assert scores(out) == {"Zoë": "7", "李明": "3"}
    assert "0 marked, 2 unchanged" in batch(download, out, **then).stdout
    succeed("review", out, "--to-csv", todo, **then)
    assert "Zoë" in todo.read_text("utf-8")
    write_files(
        tmp_path, {"é.csv": "student,criterion,points,comment\nZoë,process-work,2,Très bien"}
    )
    succeed("review", out, "--from-csv", tmp_path / "é.csv", **then)
    options = ("--gradebook", book, "--column", "Übung 1", "--pending", "skip")
    said = succeed("export", out, *options, **then).stdout

    assert grades(out)["Zoë"]["score"] == "9" and "李明: awaits a person" in said
    assert "Name,Übung 1\nZoë,9\n" in (out / "upload.csv").read_text("utf-8")
    page = (out / "feedback" / "Zoë.html").read_text("utf-8")
    assert "Très bien" in page and "répétition.py" in page
