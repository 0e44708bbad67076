"""Full boards, boards that resist tapping, and boards that differ from each other."""

from collections import Counter
from functools import cache
from random import Random
from statistics import median

import pytest

import rendering
from solvers import GAMES, InputError, Level, Puzzle, Size
from solvers.fog.generator import FogPlan
from solvers.logic import standard
from solvers.logic.clues import Marks, SearchLimit
from solvers.logic.engine import Rule, deduce
from tests.puzzles import brute_logic as brute

each_game = pytest.mark.parametrize("game", ["fog", "sweep", "house"])
SIDES = {"fog": (5, 6, 7, 8), "sweep": (9, 10, 11, 12), "house": (6, 7, 8, 8)}
HOUSE = GAMES["house"]


@cache
def made(game, level, size, seed):
    return GAMES[game].generate(level, seed, size)


def log_of(puzzle):
    return list(deduce(GAMES[puzzle.game].problem(puzzle), Marks(), 3, SearchLimit()))


@each_game
@pytest.mark.parametrize(("place", "level"), list(enumerate(Level)))
def test_a_full_board_is_larger_and_deeper(game, place, level):
    puzzle = made(game, level, Size.FULL, 0)
    assert {len(puzzle.rows), *map(len, puzzle.rows)} == {SIDES[game][place]}
    assert brute.Reasoner.of(game, puzzle.rows).grade() == (1, 2, 2, 3)[place]
    grades = Counter(step.grade for step in log_of(puzzle))
    assert (grades[1] >= 5, grades[2] >= 2, grades[2] >= 4, grades[3] >= 2)[place]
    assert all(len(step.chain) <= 5 for step in log_of(puzzle))
    assert GAMES[game].read_board("\n".join(puzzle.rows)) == puzzle


@each_game
def test_the_largest_board_can_be_hinted_explained_drawn_and_answered(game):
    rules, puzzle, draft = GAMES[game], made(game, Level.EXPERT, Size.FULL, 0), ""
    while not rules.drafted_answer(puzzle, draft):
        draft = rules.hint(puzzle, 2, draft).draft
    steps = rules.steps(puzzle)
    assert rules.drafted_answer(puzzle, steps[-1].draft) == rules.solve(puzzle).answer
    assert len(steps) < len(log_of(puzzle)) and len(steps) <= 20
    scenes = [rendering.Scene(step=number) for number in range(len(steps))]
    assert len({rendering.draw_explanation(puzzle, scene) for scene in scenes}) == len(steps)
    typed = "I think the answer is " + " and ".join(rules.solve(puzzle).answer.split())
    assert rules.judge(puzzle, typed).right


def test_an_answer_may_name_every_cell_of_the_largest_fog():
    puzzle = Puzzle("fog", ("?" * 12,) * 12)
    cells = brute.names(brute.where(puzzle.rows, "?"))
    assert GAMES["fog"].read_answer(puzzle, " ".join(cells)).split() == cells


@pytest.mark.slow
@each_game
@pytest.mark.parametrize("size", Size)
def test_thinking_beats_tapping(game, size):
    rng, fewest = Random(0), brute.FEWEST_TAPS[game, size][1]
    boards = [made(game, Level.MEDIUM, size, seed) for seed in range(21)]
    figures = sorted(brute.tapper(game, puzzle.rows, rng, 2 * fewest) for puzzle in boards)
    assert median(figures) >= fewest and figures[2] >= fewest / 3


def test_two_cells_with_one_symbol_share_no_route():
    # Both first moves land on a 1, so the route can use no other.
    puzzle = HOUSE.read_board("E2345 / 36712 / 45173 / 67421 / 3561S")
    step = log_of(puzzle)[0]
    assert (step.rule, step.clues[0].kind) == (Rule.EITHER, "distance")
    assert brute.names(HOUSE.problem(puzzle).cells_in(step.result.outside)) == ["D2", "C3"]


def test_a_ten_is_t_or_in_separated_cells_10():
    puzzle = made("house", Level.HARD, Size.FULL, 0)
    assert set("".join(puzzle.rows)) >= set("TJQK")
    for gap in (" ", ", ", "\t"):
        text = "\n".join(gap.join(row).replace("T", "10") for row in puzzle.rows)
        assert HOUSE.read_board(text.lower()) == puzzle
    with pytest.raises(InputError, match="house-digit-too-high"):
        HOUSE.read_board("E12 / 3T1 / 23S")


@pytest.mark.parametrize("form", ["```text\n{}\n```", "```js\n{}\n```", "Text:\n{}"])
def test_words_made_of_ranks_are_not_rows(form):
    assert HOUSE.read_board(form.format("\n".join(HOUSE.example.rows))) == HOUSE.example
    large = made("house", Level.HARD, Size.FULL, 0)
    assert HOUSE.read_board("```text\n" + "\n".join(large.rows) + "\n```") == large


def test_a_count_of_ten_is_a_blemish_in_fog():
    plan = FogPlan(8, 2**64 - 1, digits=1, enemies=0b1111_1110 | 1 << 8 | 1 << 16)
    assert (plan.rows[0][0], plan.blemishes) == ("9", 0)
    assert plan._replace(enemies=plan.enemies | 1 << 24).blemishes == 1


def test_a_draft_that_needs_too_much_search_is_dropped(monkeypatch):
    monkeypatch.setattr(standard, "DRAFT_LOOKS", 100)
    assert GAMES["fog"].solve(GAMES["fog"].generate(Level.MEDIUM, 0)).grade == 2


@pytest.mark.parametrize("game", ["fog", "sweep"])
def test_walls_have_one_of_several_symmetries(game):
    seen = set()
    for seed in range(20):
        rows = made(game, Level.EASY, Size.COMPACT, seed).rows
        walls, last = set(brute.where(rows, "#")), len(rows) - 1
        images = [
            {(last - r, last - c) for r, c in walls},
            {(r, last - c) for r, c in walls},
            {(last - r, c) for r, c in walls},
            {(c, r) for r, c in walls},
            {(last - c, last - r) for r, c in walls},
        ]
        seen.add(images.index(walls))
    assert len(seen) >= 4


@pytest.mark.parametrize("game", GAMES)
def test_the_first_rung_seldom_repeats(game):
    assert len({GAMES[game].generate_rung(1, seed) for seed in range(100)}) >= 85
