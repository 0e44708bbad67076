"""Generates Bomber boards: picks the answer, then adds and removes enemies until it is best.

Picking first keeps the answer's position unpredictable. Sets of cells are integers with a bit per
cell, so a change is cheap to score. The real solver then checks every draft.
"""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from solvers.bomber.rules import ENEMY, FLOOR, PLAYER, TWO_BOMBS, WALL, blast
from solvers.bomber.standard import LEAST_REACH, RIVAL_MARGIN, RIVALS, flaw
from solvers.bomber.walls import draw_plan
from solvers.game import Level, Puzzle, first_valid
from solvers.grid import Rows

SIDES = {Level.EASY: (8,), Level.MEDIUM: (10,), Level.HARD: (11, 12, 13), Level.EXPERT: (10,)}
ENEMY_SHARE = 0.42
FEWEST_ENEMIES = 0.33
MOVES = 250


@dataclass(frozen=True)
class _Plan:
    """The walls of a square board, before enemies are placed."""

    side: int
    blasts: dict[int, int]
    """Each open cell's bit, and the cells that a bomb there covers."""

    def rows(self, enemies: int, player: int = 0) -> Rows:
        """The board with these enemies and this player on it."""

        def symbol(bit: int) -> str:
            if bit not in self.blasts:
                return WALL
            return ENEMY if bit & enemies else PLAYER if bit == player else FLOOR

        lines = range(self.side)
        return tuple("".join(symbol(1 << (r * self.side + c)) for c in lines) for r in lines)

    def kills(self, enemies: int, among: int) -> list[int]:
        """The kills of a bomb on each open cell in `among`."""
        return [(cover & enemies).bit_count() for bit, cover in self.blasts.items() if bit & among]

    def spread(self, cells: int) -> int:
        """The cells and their four neighbours."""
        return cells | cells << 1 | cells >> 1 | cells << self.side | cells >> self.side

    def flood(self, start: int, floor: int) -> int:
        """The cells of `floor` that are connected to `start`."""
        while (wider := self.spread(start) & floor) != start:
            start = wider
        return start


@dataclass(frozen=True)
class _Goal:
    """What the enemies' positions must achieve. No enemy may stand on `keep_clear`."""

    keep_clear: int
    shortfall: Callable[[int], int]
    """How far a set of enemies is from the goal; 0 meets it."""
    player: int = 0


def generate(level: Level, rng: Random, side: int | None = None) -> Puzzle:
    """A board that meets the level's standard. `side` overrides the level's usual size."""
    chosen_side = side or rng.choice(SIDES[level])
    return first_valid(lambda: _draft(level, rng, chosen_side), lambda puzzle: flaw(puzzle, level))


def _draft(level: Level, rng: Random, side: int) -> Puzzle | None:
    """One candidate board, or None if this attempt failed."""
    plan = _plan(rng, side)
    covers = {bit: cover.bit_count() for bit, cover in plan.blasts.items()}
    # A small blast cannot hit enough enemies to win. The largest is too easy to guess, so only
    # easy boards may use it.
    widest = max(covers.values()) + (level is Level.EASY)
    targets = [bit for bit, cover in covers.items() if side - 2 <= cover < widest]
    if not targets or len(plan.blasts) == (side - 2) ** 2:
        return None
    goals = {Level.HARD: _walk_goal, Level.EXPERT: _pair_goal}
    goal = goals.get(level, _classic_goal)(rng, plan, rng.choice(targets))
    enemies = _place_enemies(rng, plan, goal) if goal else None
    if goal is None or enemies is None:
        return None
    variant = TWO_BOMBS if level is Level.EXPERT else ""
    return Puzzle("bomber", plan.rows(enemies, goal.player), variant)


def _plan(rng: Random, side: int) -> _Plan:
    """Random walls, with the blast from each open cell worked out."""
    cells = draw_plan(rng, side)
    bits = {(r, c): 1 << (r * side + c) for r, c in cells}
    rows = _Plan(side, dict.fromkeys(bits.values(), 0)).rows(0)
    return _Plan(
        side, {bits[cell]: sum(map(bits.__getitem__, blast(rows, cell))) for cell in cells}
    )


def _place_enemies(rng: Random, plan: _Plan, goal: _Goal) -> int | None:
    """Enemies that meet the goal, found by hill climbing, or None after `MOVES` changes."""
    free = [bit for bit in plan.blasts if not bit & goal.keep_clear]
    fewest = int(len(plan.blasts) * FEWEST_ENEMIES)
    enemies = sum(rng.sample(free, min(len(free), round(len(plan.blasts) * ENEMY_SHARE))))
    shortfall = goal.shortfall(enemies)
    for _ in range(MOVES):
        if not shortfall:
            return enemies
        moved = enemies ^ rng.choice(free)
        if moved.bit_count() >= fewest and (nearer := goal.shortfall(moved)) <= shortfall:
            enemies, shortfall = moved, nearer
    return None


def _lead_shortfall(most: int, others: list[int]) -> int:
    """Distance from `most` beating all the others, with enough of them close behind."""
    ahead = sum(kills - most + 1 for kills in others if kills >= most)
    return ahead + max(0, RIVALS - sum(kills >= most - RIVAL_MARGIN for kills in others))


def _classic_goal(rng: Random, plan: _Plan, target: int) -> _Goal | None:
    """The goal for easy and medium: `target` is the one best cell."""

    def shortfall(enemies: int) -> int:
        most = (plan.blasts[target] & enemies).bit_count()
        return _lead_shortfall(most, plan.kills(enemies, ~(enemies | target)))

    return _Goal(target, shortfall)


def _walk_goal(rng: Random, plan: _Plan, target: int) -> _Goal | None:
    """The goal for hard: `target` is the best cell within reach, and a better one is beyond it."""
    open_cells = sum(plan.blasts)
    trail = _random_trail(rng, plan, target, LEAST_REACH)
    if len(trail) < LEAST_REACH:
        return None
    player = rng.choice(trail[LEAST_REACH // 3 :])
    most_reach = len(plan.blasts) * 2 // 5

    def shortfall(enemies: int) -> int:
        floor = open_cells & ~enemies
        reach = plan.flood(player, floor)
        most = (plan.blasts[target] & enemies).bit_count()
        best_unreachable = max(plan.kills(enemies, floor & ~reach), default=0)
        return (
            _lead_shortfall(most, plan.kills(enemies, reach & ~target))
            + max(0, most + 1 - best_unreachable)
            + max(0, reach.bit_count() - most_reach)
        )

    return _Goal(sum(trail), shortfall, player)


def _random_trail(rng: Random, plan: _Plan, start: int, length: int) -> list[int]:
    """A connected, winding set of cells that begins at `start`."""
    trail, stack, seen = [start], [start], start
    while stack and len(trail) < length:
        here = stack[-1]
        around = (here << 1, here >> 1, here << plan.side, here >> plan.side)
        steps = [bit for bit in around if bit in plan.blasts and plan.spread(bit) & seen == here]
        if steps:
            step = rng.choice(steps)
            trail.append(step)
            stack.append(step)
            seen |= step
        else:
            stack.pop()
    return trail


def _pair_goal(rng: Random, plan: _Plan, first: int) -> _Goal | None:
    """The goal for expert: `first` and a second cell are the best pair.

    A decoy cell shares a corridor with each. It beats either alone, but is worse in a pair because
    the blasts overlap.
    """
    blasts = plan.blasts
    seen_from_first = [bit for bit in blasts if bit & blasts[first] and bit != first]
    decoy = max(rng.sample(seen_from_first, 3), key=lambda bit: blasts[bit].bit_count())
    partners = [bit for bit in blasts if bit & blasts[decoy] & ~blasts[first]]
    if len(partners) < 3 or (blasts[first] & blasts[decoy]).bit_count() < 4:
        return None
    second = rng.choice(partners)

    def shortfall(enemies: int) -> int:
        hit_a, hit_b = blasts[first] & enemies, blasts[second] & enemies
        most = (hit_a | hit_b).bit_count()
        hits = [cover & enemies for bit, cover in blasts.items() if not bit & enemies]
        hits.sort(key=int.bit_count, reverse=True)
        ahead = -1  # The pair itself is counted below.
        for index, a in enumerate(hits):
            needed = most - a.bit_count()
            if needed * 2 > most:
                break
            for b in hits[index + 1 :]:
                if b.bit_count() < needed:
                    break
                ahead += max(0, (a | b).bit_count() - most + 1)
        decoy_deficit = (
            max(hit_a.bit_count(), hit_b.bit_count()) + 1 - (blasts[decoy] & enemies).bit_count()
        )
        return ahead + 3 * max(0, decoy_deficit)

    return _Goal(first | second | decoy, shortfall)
