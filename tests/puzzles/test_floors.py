from random import Random

import pytest

from solvers import FOG, InputError
from solvers.fog import floors
from solvers.grid import cell_name


@pytest.mark.parametrize("kind", floors.KINDS, ids=str)
def test_a_floor_is_uncovered_truly_in_any_order_and_a_nudge_is_always_there(kind):
    puzzle, rng = FOG.generate_of_side(kind.level, 1, kind.side), Random(1)
    solution = FOG.solve(puzzle)
    grade = {"easy": 1, "medium": 2, "hard": 2, "expert": 3}[kind.level]
    assert (len(puzzle.rows), solution.solutions, solution.grade) == (kind.side, 1, grade)
    enemies, marks, calls = set(map(cell_name, solution.cells)), "", 0
    marks = floors.with_met_cleared(puzzle, marks)
    while fog := floors.fog(puzzle, marks):
        nudge = floors.nudge(puzzle, marks)
        assert nudge.draft == marks and any(puzzle.rows[r][c].isdigit() for r, c in nudge.cells)
        marks, is_enemy = floors.uncover(puzzle, marks, cell := rng.choice(fog))
        assert is_enemy == (cell in enemies)
        assert all(
            (word in enemies) != (word[0] == "-" and word[1:] not in enemies)
            for word in marks.split()
        )
        calls += 1
    assert calls >= len(enemies) > 6


def test_a_met_digit_clears_its_fog_and_no_other_does():
    puzzle = FOG.example
    assert floors.uncover(puzzle, "", "A2") == ("A2", True)
    assert floors.uncover(puzzle, "", "A3") == ("A3 -B2 -C3", True)


def test_floors_never_get_easier():
    kinds = [floors.kind_at(depth) for depth in range(1, 40)]
    levels = ["easy", "medium", "hard", "expert"]
    assert [k.side for k in kinds] == sorted(k.side for k in kinds)
    assert [k.level for k in kinds] == sorted((k.level for k in kinds), key=levels.index)


@pytest.mark.parametrize("text", ["", "-", "A1", "B1", "Z9", "--A2", "A2 A3", "a2", "="])
def test_a_call_must_name_one_cloud(text):
    with pytest.raises(InputError, match="dungeon-not-a-cell"):
        floors.read_call(FOG.example, text)
