"""How fast boards are made, and how often shortcuts win on them and on random boards."""

from collections import Counter
from random import Random
from statistics import mean, median

from solvers import GAMES, Level, Puzzle
from solvers.paths.standard import greedy_sum, sums_to_end
from tests.bench.report import note, percentile, seconds, target
from tests.puzzles import brute

BOARDS = 1000
BOMBER, PATHS = GAMES["bomber"], GAMES["paths"]


def shuffled(puzzle, rng):
    """The same cells at random, inside the same border or between the same corners."""
    side, cells = len(puzzle.rows), list("".join(puzzle.rows))
    if puzzle.game == "paths":
        inside = range(1, len(cells) - 1)
        symbols = [cells[i] if cells[i] == "X" else rng.choice("123456789") for i in inside]
    else:
        inside = [r * side + c for r in range(1, side - 1) for c in range(1, side - 1)]
        symbols = [cells[i] for i in inside]
    while True:
        for index, symbol in zip(inside, rng.sample(symbols, len(symbols)), strict=True):
            cells[index] = symbol
        rows = tuple("".join(cells[r * side : (r + 1) * side]) for r in range(side))
        mixed = Puzzle(puzzle.game, rows, puzzle.variant)
        if puzzle.game == "bomber" or PATHS.solve(mixed).count:
            return mixed


def chance(puzzle, cells, merit):
    """The chance that the cells of most merit, with ties broken at random, are a best answer."""
    best, bombs = set(BOMBER.solve(puzzle).best), 1 + bool(puzzle.variant)
    rng, merits = Random(0), {cell: merit(cell) for cell in cells}
    picks = (sorted(cells, key=lambda c: (-merits[c], rng.random()))[:bombs] for _ in range(12))
    return mean(tuple(sorted(pick)) in best for pick in picks)


def bomber_shortcuts(boards, level):
    def longest(p):
        return chance(p, brute.allowed(p.rows), lambda cell: len(brute.covered(p.rows, cell)))

    def best_singles(p):
        return chance(p, brute.floor(p.rows), lambda cell: brute.kills(p.rows, cell))

    places = Counter(BOMBER.solve(p).best[0] for p in boards)
    rates = {
        "tied answers": mean(len(BOMBER.solve(p).best) > 1 for p in boards),
        "longest corridors": mean(map(longest, boards)),
        "three commonest places": sum(n for _, n in places.most_common(3)) / len(boards),
    }
    if level == "hard":
        rates["ignoring reach"] = mean(map(best_singles, boards))
    return rates


def paths_shortcuts(boards, level):
    def needs_diagonal(p):
        score, best = brute.best_routes(p.rows, moves=((0, 1), (1, 0)))
        return PATHS.solve(p).answer != f"{score} {len(best)}"

    counts = [n for _, n in Counter(PATHS.solve(p).count for p in boards).most_common(3)]
    return {
        "greedy walk": mean(
            greedy_sum(p.rows, sums_to_end(p.rows)) == PATHS.solve(p).score for p in boards
        ),
        "commonest count": counts[0] / len(boards),
        "three commonest counts": sum(counts) / len(boards),
        "needs a diagonal": mean(map(needs_diagonal, boards)),
    }


def measure(game, level, shortcuts, count):
    """Report a level's speed and recipes. Returns the shortcuts' rates, and the proof of work."""
    boards, rng = [], Random(0)
    times = [
        1000 * seconds(lambda seed=seed: boards.append(game.generate(level, seed)))
        for seed in range(count)
    ]
    work = {"distinct boards": (len(set(boards)), count)}
    typical, slow = median(times), percentile(times, 0.99)
    target(
        f"{game.id} {level}",
        typical <= 20 and slow <= 200,
        f"median {typical:.1f} ms, p99 {slow:.0f} ms",
        work=work,
    )
    mixed = [shuffled(p, rng) for p in boards]
    ours, random = shortcuts(boards, level), shortcuts(mixed, level)
    note("; ".join(f"{name} {ours[name]:.0%} (random {random[name]:.0%})" for name in ours))
    if game is BOMBER:
        floor = max(len(brute.floor(p.rows)) for p in boards)
        target(f"bomber {level} fits two menus", floor <= 50, f"{floor} floor cells", work=work)
    if limit := brute.RECIPE_LIMITS.get((game.id, level)):
        by_chance = brute.recipe_rates(mixed)
        for name, rate in brute.recipe_rates(boards).items():
            target(
                f"{game.id} {level}, {name}",
                brute.RECIPE_FLOOR <= rate <= limit,
                f"wins {rate:.0%} (random {by_chance[name]:.0%}), "
                f"allowed {brute.RECIPE_FLOOR:.0%} to {limit:.0%}",
                work=work,
            )
    return ours, work


def puzzles(_, count=BOARDS):
    for level in Level:
        measure(BOMBER, level, bomber_shortcuts, count)
    for level in Level:
        rates, work = measure(PATHS, level, paths_shortcuts, count)
        guess, limit = (
            ("commonest count", 0.5) if level == "easy" else ("three commonest counts", 0.6)
        )
        is_met = rates[guess] <= limit and rates["needs a diagonal"] >= 0.25
        target(
            f"paths {level} cannot be guessed",
            is_met,
            f"{guess} at most {limit:.0%}, diagonal 25%",
            work=work,
        )
