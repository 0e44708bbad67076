"""The engine, the search and the generators, against brute force."""

from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import combinations
from random import Random
from typing import NamedTuple

import pytest

from solvers import GAMES, InputError, Level, Puzzle, Size
from solvers.game import Reading
from solvers.house.generator import planter_of_route
from solvers.logic.clues import Clue, Marks, Problem, SearchLimit
from solvers.logic.engine import Rule, deduce, take_single_steps
from solvers.logic.game import LogicGame
from solvers.logic.standard import LONGEST_CHAIN, generate
from tests.bench.logic import hard_fog
from tests.puzzles import brute_logic as brute

each_game = pytest.mark.parametrize("game", ["fog", "sweep", "house"])
TOP_GRADE = {"easy": 1, "medium": 2, "hard": 2, "expert": 3}
DOCUMENTED = {
    "fog": ("????# 3?4?4 ???4? ??3#? ?1???", "C1 D1 B2 D2 C3 E3 A4 E4"),
    "sweep": (
        "######### #...GG#G# ####GG#.# #..G..#G# #GG.GG..# #.#G..G.# #G#..#### #G#.G...# #########",
        "H3 C4 B6 F6 E7",
    ),
    "house": ("E79738 532589 767456 238354 9333X1 57424S", "B1 B2 C2 D2 E2 F2 F3 F4 F5"),
}


@cache
def generated(game, level, seed):
    return GAMES[game].generate(level, seed)


def some_generated(game, seeds=4):
    return [generated(game, level, seed) for level in Level for seed in range(seeds)]


def random_rows(game, rng):
    if game == "house":
        side = rng.randint(2, 5)
        cells = rng.choices("123456789"[: 2 * side - 3] * 2 + "X", k=side * side - 2)
        text = "".join(["E", *cells, "S"])
        return tuple(text[start : start + side] for start in range(0, side * side, side))
    symbols, width = "#????01122" if game == "fog" else "#GG...", rng.randint(1, 4)
    return tuple("".join(rng.choices(symbols, k=width)) for _ in range(rng.randint(1, 4)))


def altered(puzzle, rng):
    """A board with one cell changed. Random boards are seldom near enough to being hard."""
    symbols = {"fog": "?#123", "sweep": ".G#", "house": "123456789X"}[puzzle.game]
    table = [list(row) for row in puzzle.rows]
    r, c = rng.choice(brute.where(puzzle.rows, symbols.replace("#", "")))
    table[r][c] = rng.choice(symbols)
    return tuple(map("".join, table))


@cache
def arbitrary(game):
    rng = Random(game)
    boards = [random_rows(game, rng) for _ in range(300)]
    boards += [altered(puzzle, rng) for puzzle in some_generated(game) * 5]
    return [Puzzle(game, rows) for rows in boards]


def known(problem, marks):
    inside, outside = map(problem.cells_in, marks)
    return dict.fromkeys(inside, True) | dict.fromkeys(outside, False)


def worlds(problem, clues, facts, ways):
    """Every choice of cells that agrees with the facts and these clues, and no other clue."""
    groups = [(frozenset(problem.cells_in(clue.cells)), clue.total) for clue in clues]
    if ways is not None:
        return [
            way
            for way in ways
            if all((cell in way) == value for cell, value in facts.items())
            and all(len(way & group) == total for group, total in groups)
        ]
    cells = sorted(frozenset().union(*(group for group, _ in groups)))
    pinned = [(frozenset([cell]), facts[cell]) for cell in cells if cell in facts]
    return brute.fitting(cells, pinned + groups)


def assert_follows(problem, step, facts, ways):
    """The step holds in every world that its own clues allow. Returns how many there are."""
    result = known(problem, step.result)
    assert result and not result.keys() & facts.keys()
    assert set(step.clues) <= set(problem.clues)
    if step.rule is Rule.WHAT_IF:
        supposed = facts | known(problem, step.supposition)
        named = [*step.clues, *(clue for link in step.chain for clue in link.clues)]
        assert len(result) == 1 and not worlds(problem, named, supposed, ways)
        for link in step.chain:
            assert link.grade == 1
            assert_follows(problem, link, supposed, ways)
            supposed |= known(problem, link.result)
        assert not worlds(problem, step.clues, supposed, None)
        return 1
    if step.rule not in (Rule.OFF_ROUTE, Rule.EITHER):
        ways = None
        assert not step.result.decided & ~(step.clues[0].cells | step.clues[-1].cells)
    allowed = worlds(problem, step.clues, facts, ways)
    if step.rule is Rule.EITHER:
        # It may also use that a route holds no other cell with the symbol of either.
        left = step.clues[0].cells
        allowed = [
            way
            for way in allowed
            if all(
                (clue.cells & problem.set_of(way)).bit_count() == 1
                for clue in problem.clues
                if clue.kind == "digit" and clue.cells & left & problem.set_of(way)
            )
        ]
    assert all((cell in world) == value for world in allowed for cell, value in result.items())
    return len(allowed)


def checked_log(problem, reasoner):
    """The log of a board that has a solution, each step being sound and of the lowest grade."""
    facts, log = {}, list(deduce(problem, Marks(), 3, SearchLimit()))
    for step in log:
        assert assert_follows(problem, step, facts, reasoner.ways)
        assert step.grade == reasoner.easiest(facts)[0]
        facts |= known(problem, step.result)
    assert reasoner.easiest(facts)[0] is None
    return log


@each_game
def test_solve_agrees_with_brute_force(game):
    seen = set()
    for puzzle in arbitrary(game):
        answers = [brute.names(cells) for cells in brute.solutions(game, puzzle.rows)]
        solution = GAMES[game].solve(puzzle)
        found = solution.as_json()
        grade = brute.Reasoner.of(game, puzzle.rows).grade() if len(answers) == 1 else None
        assert (found["solutions"], found["grade"]) == (min(2, len(answers)), grade), puzzle
        assert found["cells"] in (answers or [[]]), puzzle
        if len(answers) > 1:
            assert len({brute.name(solution.differs_at) in cells for cells in answers}) == 2
        seen.add((found["solutions"], grade))
    assert seen >= {(0, None), (2, None), (1, 1), (1, 2), (1, 3)}


@each_game
def test_each_step_follows_from_its_clues_and_is_the_easiest_open(game):
    rules = Counter()
    for puzzle in [*some_generated(game), *arbitrary(game)[::3]]:
        if GAMES[game].solve(puzzle).solutions:
            problem, reasoner = GAMES[game].problem(puzzle), brute.Reasoner.of(game, puzzle.rows)
            for clue in problem.clues:
                assert (frozenset(problem.cells_in(clue.cells)), clue.total) in reasoner.clues
            rules.update(step.rule for step in checked_log(problem, reasoner))
    own = {Rule.OFF_ROUTE, Rule.EITHER} if game == "house" else {Rule.OVERLAP}
    assert set(rules) == {Rule.MET, Rule.NEEDED, Rule.WHAT_IF} | own


def test_a_long_what_if_about_routes_keeps_every_link_that_it_needs():
    longest = 0
    for seed in range(30):
        puzzle = generated("house", Level.EXPERT, seed)
        log = checked_log(GAMES["house"].problem(puzzle), brute.Reasoner.of("house", puzzle.rows))
        longest = max(longest, *(len(step.chain) for step in log))
    assert longest >= 3


@each_game
def test_the_generators_shortcut_ends_where_the_log_does(game):
    for puzzle in some_generated(game):
        problem, marks = GAMES[game].problem(puzzle), Marks()
        for step in deduce(problem, marks, 1, SearchLimit()):
            marks = marks.plus(step.result)
        assert take_single_steps(problem, Marks())[0] == marks


@each_game
@pytest.mark.parametrize("level", Level)
def test_a_generated_board_has_one_solution_and_earns_its_level(game, level):
    for seed in range(8):
        puzzle = generated(game, level, seed)
        assert len(brute.solutions(game, puzzle.rows)) == 1
        assert brute.Reasoner.of(game, puzzle.rows).grade() == TOP_GRADE[level]
        log = list(deduce(GAMES[game].problem(puzzle), Marks(), 3, SearchLimit()))
        grades = Counter(step.grade for step in log)
        assert {
            "easy": grades[1] >= 5,
            "medium": grades[2] in (1, 2) and log[0].grade == 1,
            "hard": grades[2] >= 3,
            "expert": grades[2] + grades[3] >= 3,
        }[level]
        assert all(len(step.chain) <= LONGEST_CHAIN for step in log)
        assert GAMES[game].read_board("\n".join(puzzle.rows)) == puzzle
        GAMES[game].check_playable(puzzle)
    assert GAMES[game].generate(level, 0) == generated(game, level, 0)


@each_game
def test_the_ladder_climbs_from_tiny_to_expert(game):
    for seed in range(4):
        boards = [GAMES[game].generate_rung(rung, seed) for rung in range(1, 8)]
        assert [len(brute.solutions(game, p.rows)) for p in boards] == [1] * 7
        assert [brute.Reasoner.of(game, p.rows).grade() for p in boards] == [1, 1, 1, 1, 2, 2, 3]
        assert len(boards[0].rows) < len(boards[1].rows) < len(boards[-1].rows)
        for puzzle in boards:
            GAMES[game].check_playable(puzzle)


@pytest.mark.parametrize("rung", [1, 2])
def test_every_route_of_a_tiny_house_can_be_planted(rung):
    """These have the least room. A planter keeps its route, so one that failed would never end."""
    house, rng = GAMES["house"], Random(0)
    side, standard = house.first_rungs[rung - 1]
    for ups in combinations(range(2 * side - 2), side - 1):
        moves = [side if n in ups else 1 for n in range(2 * side - 2)]
        generate("house", planter_of_route(side, moves, 0, rng), house.problem_of, standard, rng)


def test_easy_fog_does_not_fall_to_zeros_and_full_digits_alone():
    for seed in range(8):
        reasoner = brute.Reasoner.of("fog", generated("fog", Level.EASY, seed).rows)
        facts = {}
        for _ in range(4):
            facts |= reasoner.grade_1(facts)
        assert len(facts) < len(reasoner.cells)


def test_no_symbol_crowds_a_house():
    for puzzle in some_generated("house"):
        assert max(Counter("".join(puzzle.rows).replace("X", "")).values()) <= 5


@each_game
def test_the_documented_boards_and_the_worked_examples(game):
    rows, answer = DOCUMENTED[game]
    puzzle = GAMES[game].read_board(rows.replace(" ", "\n"))
    assert [brute.names(cells) for cells in brute.solutions(game, puzzle.rows)] == [answer.split()]
    grade = brute.Reasoner.of(game, puzzle.rows).grade()
    wanted = {"cells": answer.split(), "solutions": 1, "grade": grade}
    assert GAMES[game].solve(puzzle).as_json() == wanted
    assert len(brute.solutions(game, GAMES[game].example.rows)) == 1


@pytest.mark.parametrize(("game", "side"), [("fog", 13), ("sweep", 16), ("house", 9)])
def test_a_board_past_the_size_limit_is_refused(game, side):
    rows = [{"fog": "?", "sweep": ".", "house": "1"}[game] * side] * side
    text = "\n".join(rows)
    with pytest.raises(InputError, match="board-too-big"):
        GAMES[game].read_board(f"E{text[1:-1]}S" if game == "house" else text)


def test_a_board_past_the_budget_is_refused():
    with pytest.raises(InputError, match="logic-too-hard"):
        for seed in range(20):
            GAMES["fog"].solve(hard_fog(Random(seed)))


class MinesPlan(NamedTuple):
    """Minesweeper on a 5x5 board: `*` is a mine, `.` is safe, and `n` shows its number."""

    cells: str
    blemishes = 0

    @property
    def rows(self):
        def shown(r, c):
            mines = sum(self.cells[5 * a + b] == "*" for a, b in around(r, c))
            return str(mines) if self.cells[5 * r + c] == "n" else "?"

        return tuple("".join(shown(r, c) for c in range(5)) for r in range(5))

    @property
    def problem(self):
        return Mines.problem_of(self.rows)

    def mutated(self, rng):
        index = rng.randrange(25)
        return MinesPlan(self.cells[:index] + rng.choice("n*.") + self.cells[index + 1 :])


@cache
def around(r, c):
    return [(a, b) for a in range(5) for b in range(5) if max(abs(a - r), abs(b - c)) == 1]


class Mines(LogicGame):
    """A fourth game, with clues, a generator and looks, and no solver."""

    id = "mines"
    sides = dict.fromkeys(Size, (5,) * 4)
    taps = dict.fromkeys(Size, (0,) * 4)
    first_rungs = ()

    @staticmethod
    def problem_of(rows):
        def hidden(cells):
            return sum(1 << 5 * r + c for r, c in cells if rows[r][c] == "?")

        clues = [
            Clue(hidden(around(r, c)), int(rows[r][c]), "digit", at=(r, c))
            for r, c in brute.where(rows, "012345678")
        ]
        return Problem(5, hidden(brute.where(rows, "?")), tuple(clues))

    def planter(self, side, wanted, rng):
        return lambda: MinesPlan("".join(rng.choices("nn*.", k=25)))

    def read_pasted(self, text, variant="", max_side=5):
        return Reading(Puzzle(self.id, tuple(text.split())))

    def sketch(self, puzzle, marks):
        return puzzle.rows

    def changed(self, puzzle, marks, change):
        return marks


@pytest.mark.parametrize("level", Level)
def test_a_fourth_game_needs_no_solver(level, monkeypatch):
    monkeypatch.setattr("solvers.logic.pages.STEPS_TO_A_PAGE", 1)
    game = Mines()
    puzzle = game.generate(level, 0)
    hidden = brute.where(puzzle.rows, "?")
    clues = [
        (frozenset(around(r, c)).intersection(hidden), int(puzzle.rows[r][c]))
        for r, c in brute.where(puzzle.rows, "012345678")
    ]
    (mines,) = brute.fitting(hidden, clues)
    wanted = {"cells": brute.names(mines), "solutions": 1, "grade": TOP_GRADE[level]}
    assert game.solve(puzzle).as_json() == wanted
    log = checked_log(game.problem(puzzle), brute.Reasoner(hidden, clues))
    draft = ""
    for step in game.steps(puzzle):
        assert game.hint(puzzle, 1, draft).notes[0].code.startswith("mines-look-")
        assert replace(game.hint(puzzle, 2, draft), given="", cells=()) == step
        draft = step.draft
    assert len(game.steps(puzzle)) == len(log)
    assert game.judge(puzzle, game.drafted_answer(puzzle, draft)).right
