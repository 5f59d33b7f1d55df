"""Markers at work in this process: tabs of the review, and sheets."""

import csv
import io
from html.parser import HTMLParser

from grader.classroom.export.feedback import feedback_page
from grader.classroom.review.files import FileBrowser
from grader.classroom.review.player import Player
from grader.classroom.review.remarker import Remarker
from grader.classroom.review.server import create_app
from grader.classroom.sheets.marks_csv import import_marks
from grader.classroom.sheets.writing import marks_sheet
from grader.classroom.store.folder import ClassFolder
from grader.classroom.store.standings import load_class
from grader.classroom.views import refresh_views


class LeftToTheNextBatch(Remarker):
    def wake(self):
        pass


class _Forms(HTMLParser):
    def __init__(self, text):
        super().__init__()
        self.forms = {}
        self.feed(text)

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        if tag == "form":
            self.form = self.forms[given.get("id")] = {"url": given.get("action"), "fields": {}}
        elif tag == "input" and given.get("type") == "hidden":
            self.form["fields"].setdefault(given["name"], []).append(given["value"])


class Tab:
    """A page as it was when it was opened. Its forms can be sent at any later time."""

    def __init__(self, client, response):
        self.client, self.text, self.url = client, response.text, response.request.full_path
        self.status = response.status_code
        self.forms = _Forms(self.text).forms

    def send(self, form="mark", **typed):
        url, fields = self.forms[form]["url"] or self.url, self.forms[form]["fields"]
        return Tab(self.client, self.client.post(url, data=fields | typed, follow_redirects=True))


class Person:
    def __init__(self, out, name):
        self.out, self.name = out, name
        folder = ClassFolder(out)
        self.files = FileBrowser(folder)
        self.player = Player(folder, None)
        app = create_app(folder, LeftToTheNextBatch(folder), self.files, self.player, "token", name)
        app.testing = True
        self.client = app.test_client()

    def close(self):
        self.files.close()
        self.player.close()

    def open(self, page="", **query):
        response = self.client.get(f"/token/{page}", query_string=query, follow_redirects=True)
        return Tab(self.client, response)

    def tab(self, student, criterion="process-work"):
        return self.open("mark", student=student, criterion=criterion)

    def give(self, student, points, comment="", criterion="process-work", **more):
        return self.tab(student, criterion).send(points=points, comment=comment, **more)

    def save_comment(self, text, costs, criterion="process-work"):
        """Gives its id."""
        self.tab("ann", criterion).send("new-comment", new_text=text, new_costs=costs)
        return load_class(ClassFolder(self.out)).saved.under(criterion)[-1].comment.id

    def revise(self, name, criterion="process-work", **typed):
        return self.open("comments").send(f"{criterion}/{name}", **typed)

    def annotate(self, student, line, text, **more):
        return self.tab(student).send("line-comment", line=line, text=text, **more)

    def hand_in(self, sheet, name="sheet.csv"):
        """Gives (student, criterion, points) for each change."""
        path = self.out.parent / name
        text = sheet if isinstance(sheet, str | bytes) else to_text(sheet)
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        changes = import_marks(ClassFolder(self.out), path, self.name).changes
        refresh_views(ClassFolder(self.out))
        return [(*change.cell.key, change.mark and change.mark.points) for change in changes]


def rows_of(text):
    return list(csv.DictReader(io.StringIO(text.removeprefix("\ufeff"))))


def to_text(rows, **dialect):
    text = io.StringIO()
    writer = csv.DictWriter(text, list({name: 0 for row in rows for name in row}), **dialect)
    writer.writeheader()
    writer.writerows(rows)
    return text.getvalue()


def todo(out):
    folder = ClassFolder(out)
    return rows_of(marks_sheet(folder, load_class(folder)))


def grades_sheet(out):
    refresh_views(ClassFolder(out))
    return rows_of((out / "grades.csv").read_text(encoding="utf-8"))


def filled(rows, student, criterion="process-work", **cells):
    """A copy of either kind of sheet, with one row changed."""

    def is_meant(row):
        return row["student"] == student and row.get("criterion", criterion) == criterion

    assert any(map(is_meant, rows))
    if "criterion" not in rows[0] and "points" in cells:
        cells[criterion] = cells.pop("points")
    return [row | cells if is_meant(row) else row for row in rows]


def standing(out, student):
    return load_class(ClassFolder(out)).standings[student]


def mark(out, student, criterion="process-work"):
    """A person's points and comment, and whether they are flagged."""
    line = standing(out, student).line(criterion)
    return line and line.mark and (line.mark.points, line.mark.comment, bool(line.doubt))


def change_roster(out, change):
    folder = ClassFolder(out)
    with folder.marking():
        folder.save_roster(change(folder.roster()))


def change_criterion(out, old, **changes):
    """What a batch stores of an edited rubric, without marking again."""

    def change(roster):
        criteria = (
            c.model_copy(update=changes) if c.id == old else c for c in roster.scheme.criteria
        )
        scheme = roster.scheme.model_copy(update={"criteria": tuple(criteria)})
        return roster.model_copy(update={"scheme": scheme})

    change_roster(out, change)


def change_entry(out, student, **changes):
    def change(roster):
        entries = (e.model_copy(update=changes) if e.id == student else e for e in roster.entries)
        return roster.model_copy(update={"entries": tuple(entries)})

    change_roster(out, change)


def feedback(out, student):
    folder = ClassFolder(out)
    return feedback_page(standing(out, student), folder.result(student))
