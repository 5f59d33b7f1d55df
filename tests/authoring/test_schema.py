import json

import pytest
from jsonschema import Draft202012Validator

from grader.authoring.schema import schema_text
from grader.marking.yaml_file import read_yaml
from tests.authoring.courses import EXAMPLES
from tests.support import ROOT

PUBLISHED = ROOT / "docs" / "rubric.schema.json"
RUBRICS = sorted(
    path for course in (ROOT, EXAMPLES) for path in course.glob("rubrics/*/rubric.yaml")
)


def mistakes(rubric):
    return list(Draft202012Validator(json.loads(PUBLISHED.read_text())).iter_errors(rubric))


def test_the_published_schema_is_current():
    advice = "Run: grader schema > docs/rubric.schema.json"
    assert json.loads(PUBLISHED.read_text()) == json.loads(schema_text()), advice


@pytest.mark.parametrize("path", RUBRICS, ids=lambda path: path.parent.name)
def test_it_accepts_every_rubric(path):
    assert mistakes(read_yaml(path).data) == []


@pytest.mark.parametrize("options", [{"input": [1]}, {"games": 0}, {"generate": [{"form": 1}]}])
def test_it_knows_the_options_of_built_in_checks(options):
    rubric = read_yaml(EXAMPLES / "rubrics/change/rubric.yaml").data
    rubric["criteria"][0]["checks"][0]["with"] = options
    assert mistakes(rubric)
