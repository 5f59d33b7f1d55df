"""The result itself, for programs."""

import json

from grader.marking.result import Result
from grader.reports.safe import encodable_record
from grader.reports.style import Style


def write(result: Result, style: Style) -> str:
    # ASCII alone, so that it is safe on any terminal and in any locale.
    return json.dumps(encodable_record(result).model_dump(mode="json"), indent=2) + "\n"
