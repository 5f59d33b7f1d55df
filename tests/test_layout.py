"""The rules of docs/architecture.md."""

import ast
import re

import grader
from tests.support import ROOT

# Each folder may import from those before it.
LAYERS = """
    intake sandbox languages play reading source marking probing checks
    reports authoring classroom serving cli
"""


def imports_of(path):
    for node in ast.walk(ast.parse(path.read_text())):
        if isinstance(node, ast.Import):
            yield from ((alias.name, None) for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from ((node.module or "", alias.name) for alias in node.names)


def test_imports_point_one_way():
    layers = LAYERS.split()
    backwards = [
        f"{path.relative_to(ROOT)} imports {module}"
        for place, layer in enumerate(layers)
        for path in (ROOT / "grader" / layer).rglob("*.py")
        for module, name in imports_of(path)
        if (module, name) != ("grader.play", "protocol")
        if module.startswith("grader.") and module.split(".")[1] in layers[place + 1 :]
    ]
    assert backwards == []


def test_assignments_use_only_the_public_api():
    checks = [*ROOT.glob("rubrics/**/*.py"), *ROOT.glob("examples/rubrics/**/*.py")]
    used = {pair for path in checks for pair in imports_of(path) if pair[0].startswith("grader")}
    assert used
    assert used <= {("grader", name) for name in grader.__all__}


def test_the_engine_knows_no_assignment_by_name():
    names = re.compile(r"guess01|gray_?jack|guessing_game", re.IGNORECASE)
    assert [
        path for path in (ROOT / "grader").rglob("*.py") if names.search(path.read_text())
    ] == []
