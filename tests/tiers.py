"""Which tests `make quick` leaves out.

A test is quick unless it says otherwise. Mark one that takes over a second of CPU, or its whole
file, `pytest.mark.slow`. Mark one with many costly cases `pytest.mark.sampled`, and only its first
is quick. `pytest.mark.quick` outranks both, and the patterns here.
"""

from collections import Counter
from fnmatch import fnmatchcase

# Each matches the start of a test's id, after "tests/".
SLOW = (
    "accidents/test_containment.py",
    "accidents/test_runaways.py",
    "accidents/*::test_including_an_endless",
    "accidents/*::test_waiting_for_something_else",
    "accidents/*::test_hanging",
    "accidents/*::test_a_loop_at_the_end",
    "assignments/",
    "authoring/test_gradescope.py",
    "authoring/test_watch.py",
    "authoring/*::test_the_tutorial_runs",
    "authoring/*::test_a_bundled_kit",
    "authoring/*::test_a_prerequisite_with_a_hidden",
    "authoring/*::test_a_kit_that_would_leak",
    "authoring/*::test_the_worked_examples",
    "authoring/*::test_a_survivor",
    "classroom/*chromium",
    "classroom/*browser",
    "classroom/*test_cluster.py",
    "classroom/*::test_a_stopped_run",
    "classroom/*::test_a_bundled_assignment",
    "cli/*::test_doctor",
    "languages/java/test_playing.py",
    "languages/processing/test_building.py",
    "languages/processing/test_input.py",
    "languages/processing/test_window.py",
    "sandbox/test_machines.py",
    "sandbox/*::test_cpu_time",
    "test_package.py",
)
SAMPLED = (
    "accidents/test_accidents.py",
    "authoring/",
    "classroom/*::test_from_download_to_upload",
    "cli/",
    "languages/c/",
    "languages/java/",
    "checks/compare/test_chance.py",
    "sandbox/",
)
# The first case of each of these is quick, though it lies among slow ones.
SAMPLED_FROM_SLOW = (
    "assignments/*::test_*reference_gets",
    "assignments/*::test_a_fault_fails_its_own",
    "assignments/*::test_the_predictor_is_identified",
    "assignments/*::test_one_fault_costs_one",
    "accidents/*::test_a_program_reaches_only",
    "languages/java/*::test_every_way_of_reading",
    "languages/processing/*::test_typed_guesses",
)


def slow_among(items):
    cases = Counter()
    for item in items:
        function = item.nodeid.partition("[")[0]
        cases[function] += 1
        if not _is_quick(item, is_first_case=cases[function] == 1):
            yield item


def _is_quick(item, is_first_case):
    def matches(patterns):
        return any(fnmatchcase(item.nodeid, f"tests/{pattern}*") for pattern in patterns)

    if item.get_closest_marker("quick"):
        return True
    if item.get_closest_marker("slow"):
        return False
    if item.get_closest_marker("sampled") or matches(SAMPLED_FROM_SLOW):
        return is_first_case
    return not matches(SLOW) and (is_first_case or not matches(SAMPLED))
