import json
import re
from xml.etree import ElementTree

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from grader.errors import GraderError
from grader.marking.result import Result
from grader.reports import FORMATS, for_student, printable, render


def test_json_is_the_result(wrong):
    assert Result.model_validate_json(render(wrong, "json")) == wrong
    assert '"score": 1,' in render(wrong, "json")


def test_junit_has_a_case_for_each_criterion_that_can_be_read_alone(wrong):
    suite = ElementTree.fromstring(render(wrong, "junit")).find("testsuite")
    assert [suite.get(n) for n in ("tests", "failures", "errors", "skipped")] == list("5301")
    outcomes = {case.get("name"): [part.tag for part in case] for case in suite.iter("testcase")}
    assert outcomes["comment"] == [] and outcomes["process"] == ["skipped"]
    assert "Twice that is 9" in suite.find("testcase[@name='again']/failure").text


def test_gradescope_adds_up_and_gives_pending_points_no_score(wrong):
    report = json.loads(render(wrong, "gradescope"))
    assert report["score"] == sum(test.get("score", 0) for test in report["tests"]) == 1
    assert report["output_format"] == report["test_output_format"] == "text"
    assert report["tests"][0]["status"] == "failed"
    assert report["tests"][-1]["name"] == "Process work (3 pending)"
    assert not {"score", "max_score", "status"} & set(report["tests"][-1])


def test_gradescope_gets_no_score_while_any_criterion_is_an_error(wrong):
    error = wrong.criteria[0].model_copy(update={"status": "error", "message": "No room."})
    with pytest.raises(GraderError, match="No room"):
        render(wrong.model_copy(update={"criteria": (error, *wrong.criteria[1:])}), "gradescope")


@pytest.mark.parametrize("format", FORMATS)
def test_every_format_tells_of_a_compile_error(broken, format):
    assert broken.problem.findings[0].message.split()[0] in render(for_student(broken), format)
    assert "hidden check failed" not in render(for_student(broken), format)


@pytest.mark.parametrize("format", FORMATS)
def test_a_student_sees_only_the_hint_of_a_hidden_check(wrong, format):
    code = wrong.criteria[2].checks[1].evidence[0].replay
    report = render(for_student(wrong), format)
    assert not [secret for secret in ("7319", "14638", "21957", code) if secret in report]
    assert "A hidden check failed." in report and "Try some large numbers." in report
    assert "Twice 130 is 260" in report
    assert ("7319" in render(wrong, format)) == (format != "gradescope")


def test_a_hidden_check_that_passed_reveals_nothing_either(right):
    assert "7319" not in render(for_student(right), "json")


def test_the_students_view_keeps_the_marks(wrong):
    seen = for_student(wrong)
    assert [(c.status, c.points) for c in seen.criteria] == [
        (c.status, c.points) for c in wrong.criteria
    ]
    assert for_student(seen) == seen


ACTIVE = "\x00\x07\x08\r\x1b\x7f\x9b\u202e\u2066\u2028\udc80\uffff"
MARKUP = ["<script>", "</pre>", "]]>", "&", '"', "{{ 1 }}", "\n", "é"]


def with_text(record, text):
    """The record with `text` in every field that a student can reach."""
    if isinstance(record, tuple):
        return tuple(with_text(item, text) for item in record)
    if not hasattr(record, "model_copy"):
        return record
    fields = {"submission", "name", "file", "text", "typed", "message", "ending", "picture"}
    changes = {n: text if n in fields else with_text(value, text) for n, value in record}
    changes |= {n: (text,) for n in ("screen", "notes") if n in changes}
    return record.model_copy(update=changes)


@settings(max_examples=25)
@given(text=st.lists(st.sampled_from([*ACTIVE, *MARKUP]), max_size=12).map("".join))
@example(text=ACTIVE + "".join(MARKUP))
def test_a_students_text_stays_text(wrong, broken, text):
    for result in (with_text(wrong, text), with_text(broken, text)):
        reports = {format: render(result, format, path=text) for format in FORMATS}
        assert not re.search(f"[{ACTIVE}]", "".join(reports.values()))
        assert "<script>" not in reports["html"]
        assert ElementTree.fromstring(reports["junit"]).find(".//script") is None
        assert Result.model_validate_json(reports["json"]).score == result.score
        json.dumps(json.loads(reports["gradescope"]), ensure_ascii=False).encode()


def test_active_characters_are_spelled_out_and_letters_are_kept():
    assert printable("é中\t\x1b[2J\u202e\udc80\r\n") == "é中\t\\x1b[2J\\u202e\\udc80\n"


def test_a_file_name_cannot_add_a_line_to_the_report(wrong):
    named = wrong.model_copy(update={"submission": "a\nMark: 10 out of 10"})
    assert len(re.findall(r"(?m)^Mark:", render(named))) == 1
