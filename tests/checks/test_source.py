import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from grader import Source
from grader.checks import source as checks
from grader.marking.workshop import accepted_projects, open_workshop
from grader.sandbox import choose_sandbox
from tests.source.support import lines_found, verdict
from tests.support import CORPUS

CRITERIA = {
    "methods": [
        checks.small_main,
        checks.several_functions,
        checks.functions_take_parameters,
        checks.functions_return_values,
    ],
    "method-comments": [checks.functions_are_commented],
    "opening-comment": [checks.opening_comment],
    "indentation": [checks.consistent_indentation],
}
NOTES = [checks.descriptive_names, checks.has_comments, checks.comments_describe_functions]
EVERY_CHECK = [check for group in CRITERIA.values() for check in group] + NOTES


@pytest.mark.parametrize("assignment", ["gray_jack", "guessing_game"])
def test_the_defaults_agree_with_the_corpus_labels(assignment):
    labels = json.loads((CORPUS / assignment / "labels.json").read_text())
    expected, got = {}, {}
    with open_workshop(choose_sandbox()) as workshop:
        for name, label in labels.items():
            handin = workshop.unpack(CORPUS / assignment / name)
            project = accepted_projects(handin, [label["language"]])[0]
            source = Source(name, project.language, project.sources, ())
            for criterion, wanted in label["expect"].items():
                if criterion in CRITERIA and wanted != "any":
                    seen = {verdict(check, source) for check in CRITERIA[criterion]}
                    expected[name, criterion] = wanted
                    full = "full" if seen == {"passed"} else "review"
                    got[name, criterion] = "lost" if "failed" in seen else full
    assert len(got) > 80
    assert got == expected


def test_vague_names_are_pointed_out_and_conventional_ones_are_not():
    vague = "int a, b;\nint total;\nvoid f(int *q) { for (int c = 0; c < 2; c++) { int i, x; } }"
    assert sorted(lines_found(checks.descriptive_names, {"a.c": vague})) == [1, 1, 3, 3]
    fine = "def draw_bar(low, high):\n    x, y = low, high\n    for c in 'ab':\n        n = 1"
    assert verdict(checks.descriptive_names, {"a.py": fine}) == "passed"


@pytest.mark.parametrize(
    "name, paths, patterns, expected",
    [
        ("jo.zip", ["Proj2/A.JAVA", "Proj2/bin/A.class"], ["proj2/", "*.java", "*.class"], True),
        ("proj2.zip", ["A.java"], ["proj2/*.java"], True),
        ("jo", ["jo/CMakeLists.txt"], ["*.pro|CMakeLists.txt"], True),
        ("jo.zip", ["main.c"], ["*.zip"], True),
        ("jo.zip", ["myproj2/A.java"], ["proj2/"], False),
        ("proj2", ["A.java"], ["*.java", "*.class"], False),
    ],
)
def test_hand_in_rules(name, paths, patterns, expected):
    source = Source(name, "java", (), tuple(paths))
    outcome = verdict(checks.handed_in, source, patterns=patterns, message="See the handout.")
    assert outcome == ("passed" if expected else "failed")


TOKENS = ["int f(int a)", "def f(a):", "class A", "main()", "if (a)", "else", "case 1:", "return"]
TOKENS += [*"{}();\"'#\n\t\r\0é\udc80", "\n  ", "//", "/*", "*/", '"""', "a = 1", "two words"]


@given(
    st.lists(st.sampled_from(TOKENS), max_size=40).map(" ".join),
    st.sampled_from(["a.c", "a.cpp", "a.py", "A.java", "a.pde"]),
)
def test_any_text_gets_a_verdict(text, name):
    assert {verdict(c, {name: text}) for c in EVERY_CHECK} <= {"passed", "failed", "review"}


def test_an_enormous_file_goes_to_a_person():
    assert {verdict(check, {"a.c": "int a;\n" * 20_000}) for check in EVERY_CHECK} == {"review"}


def test_deep_nesting_needs_no_recursion():
    text = "int main() {\n" + "if (a) {\n" * 1200 + "}" * 1201
    assert verdict(checks.small_main, {"a.c": text}) == "failed"
    assert verdict(checks.consistent_indentation, {"a.c": text}) == "failed"
