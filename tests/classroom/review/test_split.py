"""The queue, split between markers."""

from grader.classroom.store.folder import ClassFolder
from grader.classroom.store.shares import share_of
from grader.classroom.store.standings import load_class
from grader.cli.classroom.review_steps import write_sheet
from tests.classroom.markers import change_entry, rows_of


def share(out, marker):
    questions = share_of(load_class(ClassFolder(out)), marker)
    return [f"{q.standing.student.id} {q.line.criterion.id[:7]}" for q in questions]


def test_by_student(kim, zoe, out, tmp_path):
    assert kim.open("split").send("split", action="deal", markers="Kim\nkim").status == 400
    kim.open("split").send("split", action="deal", markers="kim, Zoë", by="student")
    assert share(out, "Kim") == ["ann process", "cy process"]
    assert share(out, "Zoë") == ["bob process", "di process"]
    assert len(share(out, "Somebody else")) == 4
    assert "student=di" in zoe.give("bob", "1").url
    assert "Your share is 1 of 3 marks" in zoe.open().text
    assert "share of the queue" in zoe.tab("ann").text
    write_sheet(ClassFolder(out), tmp_path / "kim.csv", "Kim")
    rows = rows_of((tmp_path / "kim.csv").read_text("utf-8"))
    assert {row["student"] for row in rows} == {"ann", "cy"}


def test_by_criterion_with_marks_that_join_the_queue_later(kim, out):
    page = kim.open("split").send("split", action="deal", markers="Kim\nZoë", by="criterion")
    kim.give("bob", "1", criterion="doubles")
    change_entry(out, "bob", digest="another")
    assert sorted(share(out, "Kim") + share(out, "Zoë")) == sorted(share(out, ""))
    chosen = {"share:doubles": "Kim", "share:process-work": "Zoë"}
    page = page.send("assign", action="assign", **chosen)
    assert (share(out, "Kim"), len(share(out, "Zoë"))) == (["bob doubles"], 4)
    page.send("split", action="end")
    assert len(share(out, "Kim")) == 5
