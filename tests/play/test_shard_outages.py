"""An outage is excused only for the leagues on the shard that was down."""

import pytest

from bot.play.days import uptime
from bot.storage.games import days
from bot.storage.upkeep.shards import Shards
from tests.play.harness import DAY, HOUR, NOON

PERSONAL = -(5 << 22)
LEAGUES = [4 << 22, 5 << 22, 6 << 22, 7 << 22, PERSONAL]


def run_for(grid, hours, count, down=()):
    up = Shards(frozenset(range(count)) - set(down), count)
    for _ in range(hours * 4):
        grid.skip(HOUR / 4)
        grid.run(uptime.beat, grid.now, up)


def hours_down(grid):
    downtimes = [grid.run(uptime.Downtime, league, NOON, grid.now) for league in LEAGUES]
    return [downtime.seconds(NOON, grid.now) / HOUR for downtime in downtimes]


@pytest.mark.parametrize("comes_back", [True, False])
@pytest.mark.parametrize(("down", "excused"), [(0, [4 << 22, PERSONAL]), (3, [7 << 22])])
def test_only_its_own_leagues_have_the_day_excused(grid, down, excused, comes_back):
    for league in LEAGUES:
        grid.configure(league, games="paths")
        grid.today(league)
    run_for(grid, 5, 4)
    run_for(grid, 7, 4, [down])
    run_for(grid, 1, 4, [] if comes_back else [down])
    assert all(grid.today(league).number == 2 for league in LEAGUES)
    assert [league for league in LEAGUES if grid.run(days.excused_numbers, league)] == excused


def test_an_outage_stays_with_its_servers_when_the_shard_count_changes(grid):
    run_for(grid, 1, 2)
    run_for(grid, 2, 2, [1])
    run_for(grid, 3, 4, [1, 2])
    run_for(grid, 1, 4)
    assert hours_down(grid) == [0, 5.25, 3.25, 2.25, 0]


def test_a_stop_during_a_shards_outage_counts_once(grid):
    run_for(grid, 1, 2)
    run_for(grid, 1, 2, [1])
    grid.skip(DAY)
    run_for(grid, 1, 2, [1])
    assert hours_down(grid) == [24.25, 26, 24.25, 26, 24.25]
