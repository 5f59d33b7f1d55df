import pytest

from grader.serving import access
from grader.serving.limits import Refused
from grader.serving.uploads import Upload
from grader.serving.waiting import Queue, Ticket


@pytest.fixture
def send(tmp_path):
    def add(queue, address, holder=""):
        folder = tmp_path / str(len(add.made))
        folder.mkdir()
        add.made.append(Ticket("task", Upload(folder, folder), address, holder))
        queue.add(add.made[-1])
        return add.made[-1]

    add.made = []
    return add


def test_a_flood_does_not_hold_up_anyone_else(send):
    queue = Queue(50)
    for _ in range(20):
        send(queue, "lab")
    queue.take()
    neighbour, stranger = send(queue, "lab", "ann"), send(queue, "home")
    assert {queue.take(), queue.take()} == {neighbour, stranger}


def test_a_full_queue_refuses_the_flood_and_not_the_newcomer(send):
    queue = Queue(3)
    flood = [send(queue, "lab") for _ in range(4)]
    newcomer = send(queue, "home")
    assert [ticket.outcome and ticket.outcome.status for ticket in flood] == [None, None, 503, 503]
    assert queue.ahead_of(newcomer) == 1
    assert not flood[-1].upload.folder.exists()


def test_a_page_s_new_upload_replaces_its_last(send):
    queue = Queue(3)
    first, second = send(queue, "lab", "ann"), send(queue, "lab", "ann")
    assert first.outcome.status == 409 and queue.take() is second


def test_wrong_codes_slow_an_address_but_lock_nobody_out(monkeypatch):
    waits = []
    monkeypatch.setattr(access.time, "sleep", waits.append)
    door = access.Door("right")
    entered = door.new_pass()
    for _ in range(7):
        with pytest.raises(Refused):
            door.admit("guess", "lab")
    assert len(waits) == 2
    assert door.admit("right", "lab") == "" and len(waits) == 3
    assert door.admit(entered, "lab") and door.admit("right", "home") == "" and len(waits) == 3


def test_knowing_the_code_is_not_enough_to_forge_a_pass():
    with pytest.raises(Refused):
        access.Door("right").admit(access.Door("right").new_pass(), "lab")
