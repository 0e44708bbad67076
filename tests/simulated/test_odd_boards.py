"""Members' boards that generated ones never resemble."""

import pytest

from solvers import GAMES, Level
from tests.simulated.test_custom import paste
from tests.simulated.test_logic import go_to


@pytest.mark.parametrize("is_mirrored", [False, True])
async def test_swapping_digits_does_not_get_todays_full_house_solved(world, server, is_mirrored):
    await go_to(world, server, "house")
    rows = (await server.play(server.ann, "house")).puzzle.rows
    if is_mirrored:
        rows = map("".join, zip(*rows, strict=True))
    swapped = "/".join(rows).translate(str.maketrans("123456789", "234567891"))
    assert "too like" in (await paste(world, server, server.ann, "house", swapped)).text
    other = "/".join(GAMES["house"].generate(Level.MEDIUM, 1).rows)
    assert "Post it" in (await paste(world, server, server.ann, "house", other)).buttons
