from contextlib import closing

import pytest

from grader.classroom.review.files import FileBrowser
from grader.classroom.review.player import Player
from grader.classroom.review.remarker import Remarker
from grader.classroom.review.server import create_app, open_server
from grader.classroom.store.folder import ClassFolder
from tests.classroom.support import batch, grades, program, results, scores, zip_bytes
from tests.support import write_files


@pytest.fixture
def remarker(out):
    return Remarker(ClassFolder(out))


@pytest.fixture
def client(out, remarker):
    folder = ClassFolder(out)
    with closing(FileBrowser(folder)) as browser:
        yield create_app(folder, remarker, browser, Player(folder, None), "token").test_client()


def give(client, out, student, criterion, headers=None, **form):
    entries = ClassFolder(out).roster().entries
    digest = next(e.digest for e in entries if student in (s.id for s in e.students))
    url = f"/token/mark?student={student}&criterion={criterion}"
    return client.post(url, data={"digest": digest} | form, headers=headers)


def test_it_listens_on_loopback_with_a_new_token_each_time(out, remarker):
    folder = ClassFolder(out)
    with open_server(folder, remarker) as (server, one), open_server(folder, remarker) as (_, two):
        assert server.socket.getsockname()[0] == "127.0.0.1"
        assert len(one.split("/")[3]) >= 32 and one.split("/")[3] != two.split("/")[3]


@pytest.mark.parametrize("path", ["/", "/class", "/tokem/", "/tokens/", "/é/", "/x/../token/"])
def test_the_token_is_needed(client, path):
    assert client.get(path).status_code == 403


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "other.example"},
        {"Origin": "http://other.example"},
        {"Origin": "http://localhost:81"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "cross-site"},
        {"Sec-Fetch-Site": "same-site"},
    ],
)
def test_other_sites_are_refused_even_with_the_token(client, out, headers):
    assert client.get("/token/", headers=headers).status_code == 403
    assert give(client, out, "bob", "doubles", headers, points="4").status_code == 403
    assert ClassFolder(out).decisions().marks == {}


def test_a_bad_mark_keeps_what_was_typed(client, out):
    page = give(client, out, "bob", "doubles", points="9", comment="A long comment")
    assert page.status_code == 400 and "from 0 to 4" in page.text and "A long comment" in page.text
    assert "changed while" in give(client, out, "bob", "doubles", points="1", digest="old").text
    assert scores(out)["bob"] == "3"


def test_an_answer_can_be_changed_and_taken_back(client, out, remarker, handins):
    question = client.get("/token/next").location
    for choice, expected in (("0", "3"), ("1", "0"), ("", "pending"), ("0", "3")):
        client.post(question, data={"choice": choice})
        remarker.wait()
        assert (grades(out)["cy"]["verdict"], grades(out)["di"]["verdict"]) == (expected, expected)
    write_files(handins, {"ed.py": program(word="grande")})
    assert "1 marked, 4 unchanged" in batch(handins, out).stdout
    assert results(out)["ed"]["answers"] == {"size: grande": "large"} and scores(out)["ed"] == "7"


def test_a_failure_to_mark_again_is_shown_until_a_batch_has_made_it_good(
    client, out, remarker, handins
):
    folder = ClassFolder(out)
    scheme = folder.roster().scheme.model_copy(update={"course": str(out / "gone")})
    folder.save_roster(folder.roster().model_copy(update={"scheme": scheme}))
    client.post(client.get("/token/next").location, data={"choice": "0"})
    remarker.wait()
    assert "The course is no longer at" in client.get("/token/").text
    assert "2 marked" in batch(handins, out).stdout and scores(out)["cy"] == "7"
    assert 'role="alert"' not in client.get("/token/").text


@pytest.mark.slow
def test_an_answer_given_during_a_batch_is_applied_when_it_ends(client, out, remarker):
    with ClassFolder(out).marking():
        client.post(client.get("/token/next").location, data={"choice": "0"})
        remarker.wait()
        assert "when the running batch ends" in client.get("/token/").text
    remarker.wait()
    assert scores(out)["cy"] == "7" and 'role="alert"' not in client.get("/token/").text


def test_partners_share_a_mark_unless_it_is_for_one_alone(client, out, handins, tmp_path):
    batch(handins, out, "--partners", write_files(tmp_path, {"p.csv": "ann,zoe"}) / "p.csv")
    assert "student=zoe" not in client.get("/token/").text

    def marks():
        return [grades(out)[student]["process-work"] for student in ("ann", "zoe")]

    give(client, out, "ann", "process-work", points="2")
    assert marks() == ["2", "2"]
    give(client, out, "ann", "process-work", points="1", alone="on")
    assert marks() == ["1", "2"]
    give(client, out, "ann", "process-work", points="3")
    assert marks() == ["3", "3"]


def test_files_are_shown_as_text_or_saved_and_only_the_hand_ins(client, out, handins, tmp_path):
    inner = {"a.py": program(), "plan.html": "<script>1</script>", "plan.pdf": "%PDF-1.4"}
    batch(write_files(handins, {"ed.zip": zip_bytes(tmp_path, inner)}), out)
    assert "ed.zip/plan.pdf" in client.get("/token/mark?student=ed", follow_redirects=True).text

    def get(name):
        return client.get("/token/file", query_string={"student": "ed", "name": name})

    assert (get("ed.zip/plan.html").mimetype, get("ed.zip/plan.html").text) == (
        "text/plain",
        inner["plan.html"],
    )
    assert get("ed.zip/plan.pdf").headers["Content-Disposition"].startswith("attachment")
    assert get("../../class.json").status_code == 404
