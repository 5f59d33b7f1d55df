import os

from grader.sandbox.accounts import free_ids
from grader.sandbox.barriers import barring
from tests.sandbox.machine import needs_root

LIST = "system.posix_acl_access"


@needs_root
def test_an_entry_lasts_as_long_as_its_own_job(public):
    first, second = free_ids()[:2]
    with barring(first, public):
        alone = os.getxattr(public, LIST)
        with barring(second, public):
            assert os.getxattr(public, LIST) != alone
        assert os.getxattr(public, LIST) == alone
    assert (os.listxattr(public), public.stat().st_mode & 0o777) == ([], 0o755)


@needs_root
def test_an_entry_left_by_a_killed_grader_is_removed(public):
    first, second = free_ids()[:2]
    with barring(first, public):
        left = os.getxattr(public, LIST)
    os.setxattr(public, LIST, left)
    with barring(second, public):
        pass
    assert os.listxattr(public) == []
