import itertools
import shutil

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from grader import numbers_in
from reference.guess01.python import model
from tests.assignments.guess01.programs import program
from tests.support import ROOT, mark, run_grader, write_files

MOVES = st.lists(st.integers(0, 1), min_size=40, max_size=80)


def played(stage, moves):
    match = model.Match(stage, toss=lambda: 0)
    live = itertools.takewhile(lambda _: not match.over, moves)
    return [[match.play(move), match.score] for move in live], match


@given(st.integers(2, 4), MOVES)
def test_the_model_forecasts_what_most_often_followed(stage, moves):
    depth = stage - 1
    for now, (forecast, _) in enumerate(played(stage, moves)[0]):
        past = [0] * depth + moves[:now]
        followers = [
            past[i] for i in range(depth, len(past)) if past[i - depth : i] == past[-depth:]
        ]
        lead = followers.count(1) - followers.count(0)
        assert forecast == (int(lead > 0) if lead else 1 - past[-1])


@pytest.mark.parametrize("language", ["c", "python"])
def test_each_reference_plays_as_the_model_does(submit, language):
    reference = submit(ROOT / "reference/guess01" / language)

    @settings(max_examples=30, suppress_health_check=HealthCheck)
    @given(MOVES)
    def agrees(moves):
        expected, match = played(4, moves)
        game = reference.play(moves)
        assert [numbers_in(turn.lines[0]) for turn in game.turns[1:]] == expected
        assert game.running == (not match.over)
        assert game.running or f"{model.winner(match.score)} wins" in game.last.text

    agrees()


@pytest.mark.parametrize("language", ["c", "python"])
def test_each_reference_gets_55_and_each_starter_0_with_a_next_step(language):
    assert mark("guess01", ROOT / "reference/guess01" / language).score == 55
    starter = mark("guess01", ROOT / "student_template/guess01" / language)
    assert (starter.score, starter.pending, starter.problem) == (0, 0, None)
    assert "Start by printing" in starter.criteria[0].checks[0].hint


@pytest.mark.parametrize("stage", [0, 2, 3])
def test_play_runs_the_chosen_stage(stage):
    moves = [0, 0, 1, 1, 0, 0, 1, 1, 0, 1]
    typed = "".join(f"{move}\n" for move in [*moves, -1])
    shown = run_grader("play", "guess01", "--stage", stage, input=typed).stdout
    scores = [numbers_in(line)[-2:] for line in shown.splitlines() if "Score:" in line]
    assert scores == played(stage, moves)[0]


@pytest.mark.parametrize(
    ("old", "new", "parts", "score"),
    [
        ("winning_score: 10", "winning_score: 15", {"over": "abs(score) == 15"}, 55),
        ("tie: opposite", "tie: any", {"tie": "0"}, 55),
        ("tie: opposite", "tie: same", {"tie": "history[-1]"}, 55),
        ("higher_stage_earns_lower: true", "higher_stage_earns_lower: false", {}, 25),
        ("keeps_lower_stages: true", "keeps_lower_stages: false", {"tie": "0"}, 5),
    ],
)
def test_the_rubric_can_read_the_handout_otherwise(tmp_path, old, new, parts, score):
    for folder in ("rubrics", "reference"):
        shutil.copytree(ROOT / folder / "guess01", tmp_path / folder / "guess01")
    rubric = tmp_path / "rubrics/guess01/rubric.yaml"
    rubric.write_text(rubric.read_text().replace(old, new))
    handin = write_files(tmp_path / "handin", {"game.py": program(**parts)})
    assert mark("guess01", handin, course=tmp_path).score == score
