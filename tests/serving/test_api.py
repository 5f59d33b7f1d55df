import json
import zipfile
from io import BytesIO

import psutil
import pytest

from tests.support import run_grader

pytestmark = pytest.mark.slow
RIGHT = "n = int(input())\nprint('Twice that is', n + n)"


def statuses(result):
    return [criterion["status"] for criterion in result["criteria"]]


def test_a_result_leaves_hidden_checks_pending_and_nothing_behind(served):
    status, result = served.check({"mine.py": RIGHT})
    assert (status, statuses(result), result["pending"]) == (200, ["passed", "manual"], 1)
    assert "7351" not in json.dumps(result)
    assert list(served.scratch.glob("grader-serve-*/uploads/*")) == []
    kept = [path.read_bytes() for path in served.scratch.rglob("*") if path.is_file()]
    assert not any(b"THE-SOLUTION" in data or b"Twice that" in data for data in kept)


def test_several_files_are_one_program_whatever_their_names_say(served):
    files = {"../../main.py": "import twice", "..\\twice.py": RIGHT}
    assert statuses(served.check(files)[1])[0] == "passed"
    assert not list(served.scratch.rglob("twice.py"))


def test_a_program_reads_neither_the_course_nor_the_served_copy(served):
    (copy,) = served.scratch.glob("grader-serve-*/open/task/rubrics/task/rubric.yaml")
    paths = [str(served.course / "reference/task/python/main.py"), str(copy)]
    program = f"""
input()
for path in {paths!r}:
    try:
        print("read", len(open(path).read()))
    except OSError:
        print("closed", 1)
"""
    result = served.check({"main.py": program})[1]
    shown = result["criteria"][0]["checks"][0]["evidence"][0]["turns"][-1]["text"]
    assert shown.split() == ["closed", "1"] * 2


@pytest.mark.parametrize(
    ("path", "files", "code", "status", "cause"),
    [
        ("api/check/task", {"a.py": RIGHT}, "wrong", 401, "not the class code"),
        ("api/assignments", None, "", 401, "Give the class code"),
        ("api/check/closed", {"a.py": RIGHT}, "open-sesame", 404, "These are: task"),
        ("api/check/task", {}, "open-sesame", 400, "-F handin=@FILE"),
        ("api/check/task", {"a.py": "#" * 1_100_000}, "open-sesame", 413, "limited to 1 MB"),
        ("api/check/task", {"a": "1", "a/b.py": "2"}, "open-sesame", 400, "comes twice"),
        ("api/starter/task/..", None, "open-sesame", 404, "no such starter"),
    ],
    ids=["wrong code", "no code", "closed", "no file", "too large", "clash", "starter"],
)
def test_a_refusal_names_its_cause(served, path, files, code, status, cause):
    answer = served.call(path, files, code)
    assert answer[0] == status and cause in answer[1]["error"]


def test_the_starter_is_a_zip(served):
    starter = zipfile.ZipFile(BytesIO(served.call("api/starter/task/python")[1]))
    assert starter.read("task/main.py") == b"# Double it.\n"


def test_a_ticket_is_for_its_sender_alone(served):
    mine, other = (served.call("api/assignments")[1]["new_pass"] for _ in range(2))
    ticket = served.call("api/queue/task", {"a.py": RIGHT}, mine)[1]["ticket"]
    assert served.call(f"api/ticket/{ticket}", code=other)[0] == 404
    assert served.call(f"api/ticket/{ticket}", code=mine)[0] == 200


def test_a_dead_worker_is_replaced(served):
    served.check({"a.py": RIGHT})
    (worker,) = psutil.Process(served.process.pid).children()
    worker.kill()
    assert statuses(served.check({"a.py": RIGHT})[1])[0] == "passed"


def test_a_slow_hand_in_is_stopped_and_stopping_clears_everything(serve):
    with serve("--most-seconds", "1") as served:
        result = served.check({"a.py": "while True: pass"})[1]
        assert "stopped after 1 seconds" in result["problem"]["message"]
        assert (result["score"], result["pending"]) == (0, 2)
    assert list(served.scratch.iterdir()) == []


def test_it_marks_on_a_cluster(serve):
    distributed = pytest.importorskip("distributed")
    local = {"host": "127.0.0.1", "dashboard_address": None, "protocol": "tcp://"}
    with (
        distributed.LocalCluster(n_workers=1, processes=False, **local) as cluster,
        serve("--scheduler", cluster.scheduler_address) as served,
    ):
        assert statuses(served.check({"a.py": RIGHT})[1]) == ["passed", "manual"]
        assert psutil.Process(served.process.pid).children() == []


def test_it_starts_only_in_a_safe_sandbox():
    done = run_grader("serve", "--open", "guess01", "--sandbox", "none")
    assert done.returncode == 2 and "only with bubblewrap or landlock" in done.stderr
