from grader.classroom.pages.class_page import commonest_faults, pass_rates, spread
from grader.classroom.store.folder import ClassFolder
from grader.classroom.store.standings import load_class


def test_spread_rates_and_faults(out):
    marked = load_class(ClassFolder(out))
    assert {band.label: band.count for band in spread(marked) if band.count} == {
        "3": 1,
        "4": 2,
        "7": 1,
    }
    assert [(r.passed, r.partly, r.failed, r.pending) for r in pass_rates(marked)] == [
        (3, 0, 1, 0),
        (2, 0, 0, 2),
        (0, 0, 0, 4),
    ]
    [fault] = commonest_faults(marked)
    assert (fault.name, list(fault.students)) == ("The number is not doubled.", ["bob"])
    page = (out / "index.html").read_text()
    assert "The number is not doubled." in page and "mean 4.5, median 4" in page
