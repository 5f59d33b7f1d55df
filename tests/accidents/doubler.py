"""A tiny assignment, and programs for it that do something unusual when given 500."""

import json
import textwrap
from html.parser import HTMLParser
from pathlib import Path
from string import Template
from xml.etree import ElementTree

from grader.marking.result import Result
from grader.reports import FORMATS, render
from tests.support import mark, statuses, write_files

COURSE = Path(__file__).parent / "fixtures" / "course"
LANGUAGES = ("c", "python", "java")
FILE_NAMES = {"c": "main.c", "python": "main.py", "java": "Main.java"}

_C = """\
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
$helpers
int main(void) {
    int n = 1;
    for (;;) {
        printf("Number? ");
        if (scanf("%d", &n) != 1) { $at_end }
        if (n == 0) { $at_zero }
        if (n >= 100) { $on_large }
        printf("Double: %d\\n", 2 * n);
    }
}
"""
_PYTHON = """\
import os, sys
$helpers
while True:
    try:
        n = int(input("Number? "))
    except EOFError:
        $at_end
    if n == 0:
        $at_zero
    if n >= 100:
        $on_large
    print("Double:", 2 * n)
"""
_JAVA = """\
import java.io.*;
import java.nio.file.*;
import java.util.*;

public class Main {
    $helpers
    public static void main(String[] args) throws Exception {
        Scanner in = new Scanner(System.in);
        int n = 1;
        while (n > -1) {
            System.out.print("Number? ");
            if (in.hasNextInt()) n = in.nextInt(); else { $at_end }
            if (n == 0) { $at_zero }
            if (n >= 100) { $on_large }
            System.out.println("Double: " + 2 * n);
        }
    }
}
"""


def program(language, on_large="", *, helpers="", at_end="break;", at_zero="break;"):
    """The files of a correct program, but for the statements given."""
    if language == "python":
        on_large = textwrap.indent(on_large or "pass", " " * 8).lstrip()
    template = Template({"c": _C, "python": _PYTHON, "java": _JAVA}[language])
    parts = {"on_large": on_large, "helpers": helpers, "at_end": at_end, "at_zero": at_zero}
    return {FILE_NAMES[language]: template.substitute(parts)}


def mark_path(path, *, course=COURSE, sandbox=None):
    """Every result that these tests make must also give a valid report in every format."""
    result = mark("doubler", path, course=course, sandbox=sandbox)
    assert_valid_reports(result)
    return result


def mark_files(folder, files, **options):
    return mark_path(write_files(folder / "handin", files), **options)


def lost(result):
    """The status of each criterion that did not pass."""
    return {name: status for name, status in statuses(result).items() if status != "passed"}


def said(result):
    return " ".join(criterion.message for criterion in result.criteria)


def reply_to_large(result):
    return result.showcase[0].turns[-1].text


def assert_valid_reports(result):
    formats = [name for name in FORMATS if name != "gradescope" or result.exit_code != 2]
    reports = {name: render(result, name) for name in formats}
    for report in reports.values():
        assert len(report.encode()) < 1_000_000
        assert "\0" not in report and "\x1b" not in report
    assert Result.model_validate_json(reports["json"]).score == result.score
    assert isinstance(json.loads(reports.get("gradescope", "{}")), dict)
    assert ElementTree.fromstring(reports["junit"].encode()).findall(".//testcase")
    page = _Page()
    page.feed(reports["html"])
    assert result.title in page.text and result.title in reports["text"]


class _Page(HTMLParser):
    text = ""

    def handle_data(self, data):
        self.text += data
