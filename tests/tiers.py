"""Which tests `make quick` runs.

Each test joins by itself, with the first of its cases, unless it starts the real command or a
browser. Mark any other that takes over a second of CPU, or its whole file, `pytest.mark.slow`.
`pytest.mark.quick` brings in every case of a test, whatever else would leave it out.
"""

from collections import Counter
from fnmatch import fnmatchcase
from inspect import iscode, unwrap

# A test is slow if it calls a function or takes a fixture with one of these names.
COSTLY = {"batch", "run_grader", "browser", "page", "install_wheel"}

# Each pattern matches the start of a test's id, after "tests/".
EVERY_CASE = (
    "classroom/*test_readers.py",
    "classroom/*test_matching.py",
    "intake/test_text.py",
    "languages/processing/test_preprocessor.py",
    "marking/test_rubric.py",
    "reading/",
    "source/",
)
SLOW = (
    "accidents/test_containment.py",
    "accidents/test_runaways.py",
    "accidents/test_accidents.py",
    "assignments/",
    "authoring/test_watch.py",
    "authoring/test_verify.py::test_samples",
    "authoring/test_verify.py::test_a_survivor",
    "authoring/test_kits.py",
    "authoring/test_verify.py::test_a_starter_may",
    "checks/compare/test_chance.py",
    "checks/compare/test_programs.py",
    "checks/compare/test_proof.py",
    "checks/compare/test_wording.py",
    "checks/compare/*::test_swapped_labels",
    "checks/suite/",
    "checks/calls/test_objects.py",
    "accidents/test_machine_faults.py",
    "classroom/review/test_comments.py",
    "marking/*::test_a_crash_is_confirmed_after",
    "marking/*::test_a_program_that_waits_for",
    "probing/*::test_what_was_shown_cannot",
    "probing/test_chance.py",
    "classroom/*chromium",
    "classroom/*test_cluster.py",
    "classroom/*::test_an_answer_can_be_changed",
    "classroom/*::test_a_failure_to_mark_again",
    "classroom/*::test_a_stopped_run",
    "classroom/*::test_a_terminal_gets",
    "cli/*::test_json_follows",
    "intake/*::test_a_large_class_fits",
    "languages/java/test_playing.py",
    "languages/processing/test_building.py",
    "languages/processing/test_input.py",
    "languages/processing/test_window.py",
    "reports/test_html.py",
    "sandbox/test_machines.py",
    "sandbox/*::test_cpu_time",
)
# These would be left out, but each stands for a whole part of the product.
QUICK_ANYWAY = (
    "probing/*::test_values_are_chosen",
    "accidents/*::test_a_program_reaches_only",
    "assignments/*::test_a_fault_fails_its_own",
    "assignments/*::test_the_predictor_is_identified",
    "assignments/*::test_one_fault_costs_one",
    "assignments/*::test_a_correct_program_",
    "assignments/*::test_a_habit_costs_nothing",
    "authoring/*::test_a_kit_holds_no_hidden",
    "authoring/*::test_one_run_lists_every_fault",
    "cli/*::test_a_zipped_qt_project",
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
    if matches(QUICK_ANYWAY):
        return is_first_case
    uses = {*item.fixturenames, *_names_in(unwrap(item.function).__code__)}
    if matches(SLOW) or uses & COSTLY:
        return False
    return is_first_case or (matches(EVERY_CASE) and not item.get_closest_marker("sampled"))


def _names_in(code):
    yield from code.co_names
    for inner in filter(iscode, code.co_consts):
        yield from _names_in(inner)
