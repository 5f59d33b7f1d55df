import json
import os
import subprocess
import sys
import urllib.error
import urllib.request
from contextlib import contextmanager
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path

import pytest
from werkzeug.datastructures import FileStorage, MultiDict
from werkzeug.test import encode_multipart

from tests.authoring.courses import write_course
from tests.browsing import browser, page  # noqa: F401

CODE = "open-sesame"
DOUBLE = "print(2 * int(input('Number? ')))  # THE-SOLUTION\n"
CHECKS = {
    "doubles": {"check": "compare.numbers", "with": {"inputs": [3, 40]}},
    "secret": {"check": "compare.numbers", "hidden": True, "with": {"inputs": [7351]}},
}
FILES = {
    "student_template/task/python/main.py": "# Double it.\n",
    "rubrics/closed/rubric.yaml": "title: C\ntotal: 1\n"
    "criteria: [{id: a, title: A, points: 1, manual: true}]",
}


@dataclass
class Served:
    address: str
    course: Path
    scratch: Path
    process: subprocess.Popen

    def call(self, path, files=None, code=CODE):
        headers, body = {"Authorization": f"Bearer {code}"}, None
        if files is not None:
            parts = [("handin", FileStorage(BytesIO(t.encode()), n)) for n, t in files.items()]
            boundary, body = encode_multipart(MultiDict(parts))
            headers["Content-Type"] = f'multipart/form-data; boundary="{boundary}"'
        request = urllib.request.Request(self.address + path, body, headers)
        try:
            response = urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request)
        except urllib.error.HTTPError as refusal:
            response = refusal
        with response:
            data = response.read()
        is_json = response.headers.get_content_type() == "application/json"
        return response.status, json.loads(data) if is_json else data

    def check(self, files, **options):
        return self.call("api/check/task", files, **options)


@contextmanager
def serving(folder, *options):
    course = write_course(folder / "course", DOUBLE, CHECKS, FILES)
    scratch = Path(os.path.realpath(folder / "scratch"))
    scratch.mkdir()
    command = [sys.executable, "-m", "grader", "serve", "--course", course, "--open", "task"]
    command += ["--port", "0", "--code", CODE, "--jobs", "1", *options]
    environment = os.environ | {"TMPDIR": str(scratch)}
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment) as process:
        try:
            yield Served(process.stdout.readline().strip(), course, scratch, process)
        finally:
            process.terminate()


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("served"), "--most-megabytes", "1") as service:
        yield service


@pytest.fixture
def serve(tmp_path):
    return lambda *options: serving(tmp_path, *options)
