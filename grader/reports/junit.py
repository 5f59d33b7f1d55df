"""JUnit XML, for CI systems: a test case for each criterion."""

from collections import Counter
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

from grader.marking.result import Result, Status
from grader.reports import text
from grader.reports.outline import Outline
from grader.reports.style import Style

_ELEMENTS: dict[Status, str] = {
    "failed": "failure",
    "error": "error",
    "review": "skipped",
    "manual": "skipped",
}


def write(result: Result, style: Style) -> str:
    outline = Outline.of(result, style, standalone=True)
    result = outline.result
    outcomes = Counter(_ELEMENTS.get(criterion.status) for criterion in result.criteria)
    totals = {
        "tests": str(len(result.criteria)),
        "failures": str(outcomes["failure"]),
        "errors": str(outcomes["error"]),
        "skipped": str(outcomes["skipped"]),
    }
    root = Element("testsuites", totals)
    suite = SubElement(root, "testsuite", {"name": result.assignment, **totals})
    properties = SubElement(suite, "properties")
    for name in ("submission", "score", "max_score", "pending", "seed", "sandbox"):
        SubElement(properties, "property", name=name, value=str(getattr(result, name)))
    for section in outline.sections:
        criterion = section.criterion
        case = SubElement(suite, "testcase", name=criterion.id, classname=result.assignment)
        if criterion.status in _ELEMENTS:
            summary = f"{criterion.title} ({section.marks}). {criterion.message}".strip()
            outcome = SubElement(case, _ELEMENTS[criterion.status], message=summary)
            outcome.text = text.standalone(section, outline)
    SubElement(suite, "system-out").text = text.summary(outline)
    ElementTree.indent(root)
    body = ElementTree.tostring(root, encoding="us-ascii").decode()
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{body}\n'
