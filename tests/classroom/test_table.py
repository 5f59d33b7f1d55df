import csv
import io

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from grader.classroom.sheets.table import read_table
from grader.errors import GraderError

cells = st.text('ab é李,;\t"\n', max_size=6).map(lambda text: f"x{text}x")


@settings(max_examples=80)
@given(
    st.lists(st.lists(cells, min_size=3, max_size=3), max_size=4),
    st.sampled_from(",;\t"),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "utf-16-le"]),
    st.sampled_from(["\n", "\r\n"]),
    st.sampled_from([csv.QUOTE_ALL, csv.QUOTE_MINIMAL]),
)
def test_any_csv_is_read_and_comes_back_unchanged(
    tmp_path_factory, body, separator, encoding, end, quoting
):
    rows, text = [["student", "name", "points"], *body], io.StringIO()
    csv.writer(text, delimiter=separator, lineterminator=end, quoting=quoting).writerows(rows)
    path = tmp_path_factory.getbasetemp() / "table.csv"
    path.write_bytes(text.getvalue().encode(encoding))
    table = read_table(path)
    assert [row.cells for row in table.rows] == rows
    assert table.to_bytes() == path.read_bytes()


def test_bytes_of_an_unknown_code_page_are_kept(tmp_path):
    path = tmp_path / "table.csv"
    path.write_bytes(b"Name,Grade\r\n\x81\x8d\xe9,\r\n")
    table = read_table(path)
    table.put(table.rows[1], 1, "2,5")
    assert table.to_bytes() == b'Name,Grade\r\n\x81\x8d\xe9,"2,5"\r\n'


@pytest.mark.parametrize(
    ("content", "cause"),
    [(b"", "empty"), (b"PK\x03\x04", "Save it as CSV"), (b"\xff\xfea\x00b", "cut short")],
)
def test_what_is_not_a_table_is_named(tmp_path, content, cause):
    (tmp_path / "table.csv").write_bytes(content)
    with pytest.raises(GraderError, match=cause):
        read_table(tmp_path / "table.csv")
