"""A game of actions whose values are text, and whose results are words."""

import pytest

from tests.authoring.courses import write_course
from tests.support import mark, statuses, write_files

pytestmark = pytest.mark.slow

REFERENCE = """
items = []
while (key := input('1. Add  2. Remove  3. List  4. Quit\\n> ')) != '4':
    if key == '1':
        items.append(input('Item: '))
        print('Added.')
    elif key == '2':
        place = int(input('Which one? '))
        print(f'Removed {items.pop(place - 1)}.' if 0 < place <= len(items) else 'Invalid.')
    elif key == '3':
        print(*items, f'{len(items)} in all', sep='\\n')
"""
OTHER = """
todo = []
print('Commands: (l)ist, (a)dd, (d)elete, (q)uit')
while (key := input('Now what? ')) != 'q':
    if key == 'a':
        todo.append(input('What do you need? '))
    elif key == 'd':
        n = int(input('Line: '))
        if n < 1 or n > len(todo):
            print('There is no such line')
        else:
            del todo[n - 1]
    elif key == 'l':
        print('You have', len(todo), 'things:', ', '.join(todo))
"""
ADD, REMOVE, LIST, QUIT = ({"do": name} for name in ("add", "remove", "list", "quit"))
TWO = [ADD, "milk", ADD, "eggs"]
CHECKS = {
    "add": ("words", {"words": ["milk", "eggs"], "inputs": [[*TWO, LIST], [ADD, "eggs", LIST]]}),
    "count": ("numbers", {"inputs": [[*TWO, LIST], [ADD, "tea", LIST], [LIST]]}),
    "remove": (
        "words",
        {"words": ["milk", "eggs"], "inputs": [[*TWO, REMOVE, n, LIST] for n in (1, 2)]},
    ),
    "range": (
        "refusals",
        {"words": "invalid", "inputs": [[*TWO, REMOVE, n] for n in (1, 2, 0, 3)]},
    ),
    "menu": ("ending", {"inputs": [[*TWO, REMOVE, 1, LIST, QUIT]]}),
}


@pytest.mark.parametrize(
    ("student", "lost"),
    [
        (REFERENCE, None),
        (OTHER, None),
        (
            OTHER.replace(
                "        todo.append(input('What do you need? '))",
                "        todo.append(input('What? ')); print('Got', todo[-1])",
            ),
            None,
        ),
        (OTHER.replace("n < 1", "n < 0"), "range"),
        (OTHER.replace("del todo[n - 1]", "todo.pop()"), "remove"),
    ],
    ids=["reference", "other", "echoes", "takes 0", "removes the last"],
)
def test_a_shopping_list(tmp_path, student, lost):
    checks = {name: {"check": f"compare.{k}", "with": given} for name, (k, given) in CHECKS.items()}
    actions = {"add": [], "remove": ["delete"], "list": [], "quit": []}
    course = write_course(tmp_path / "course", REFERENCE, checks, actions=actions)
    result = mark("task", write_files(tmp_path / "work", {"main.py": student}), course=course)
    expected = {name: "failed" if name == lost else "passed" for name in CHECKS}
    assert statuses(result) == expected, "\n".join(c.message for c in result.criteria)
