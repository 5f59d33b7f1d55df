from grader.play.script import Script, Step

UNSET = """#include <stdio.h>
#include <stdlib.h>
int main(void) { int local, *block = malloc(4000); printf("%d %d", local, block[900]); }"""


def test_unset_memory_has_two_fillings_and_a_replay_keeps_its_own(submit):
    program = submit({"a.c": UNSET})
    game = program.start()
    other = program.refilled(game)
    assert (game.last.text, other.last.text) == ("0 0", "-16843010 -16843010")
    assert program.start().last.text == "0 0"
    assert Script.from_code(other.script().to_code()).refilled


def test_a_code_from_release_1_still_opens():
    assert Script.from_code("g1-eJyLNteJjtWJVjJRio0FABTNAzA") == Script(7, (), (Step("4"),))
