from io import BytesIO

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image, ImageChops, ImageSequence, ImageStat

from rendering import (
    PAINTERS,
    Scene,
    animate_solution,
    draw_board,
    draw_explanation,
    draw_solution,
)
from rendering.sheet import to_png
from solvers import GAMES, Level, Puzzle
from tests.puzzles.test_solving import bomber_boards, paths_boards

BOMBER = GAMES["bomber"]


def opened(data):
    return Image.open(BytesIO(data))


def rgb(data):
    return opened(data).convert("RGB")


def difference(first, second):
    return ImageChops.difference(rgb(first), rgb(second))


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize("game", GAMES)
def test_the_animation_is_small_plays_once_and_ends_on_the_still(game, level):
    puzzle = GAMES[game].generate(level, 1)
    data = animate_solution(puzzle)
    animation = opened(data)
    assert len(data) < 500_000
    assert animation.n_frames >= 3
    assert "loop" not in animation.info
    animation.seek(animation.n_frames - 1)
    still = opened(draw_solution(puzzle)).convert("RGB")
    assert animation.convert("RGB").tobytes() == still.tobytes()


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize("game", GAMES)
def test_a_client_without_autoplay_shows_the_solution(game, level):
    puzzle = GAMES[game].generate(level, 1)
    data = animate_solution(puzzle)
    assert difference(data, draw_solution(puzzle)).getbbox() is None
    durations = [frame.info["duration"] for frame in ImageSequence.Iterator(opened(data))]
    assert durations == [20, 700, *[170] * (len(durations) - 3), 60_000]


@settings(max_examples=40)
@given(st.one_of(bomber_boards(), paths_boards()))
def test_every_frame_decodes_to_the_picture_that_was_painted(puzzle):
    sheets = PAINTERS[puzzle.game].solution(puzzle, animated=True)
    stills = [draw_solution(puzzle), *map(to_png, sheets)]
    frames = ImageSequence.Iterator(opened(animate_solution(puzzle)))
    for frame, still in zip(frames, stills, strict=True):
        assert ImageChops.difference(frame.convert("RGB"), rgb(still)).getbbox() is None


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize("game", GAMES)
def test_each_stage_draws_something_new_within_80_kb(game, level):
    puzzle = GAMES[game].generate(level, 2)
    pictures = [draw_board(puzzle, Scene(hints=hints)) for hints in range(3)]
    pictures += [draw_solution(puzzle), draw_explanation(puzzle)]
    assert len(set(pictures)) == 5
    assert max(map(len, pictures)) <= 80_000


def test_a_preview_changes_only_the_bombs_cell():
    left, top, right, bottom = difference(
        draw_board(BOMBER.example), draw_board(BOMBER.example, Scene(draft="D3"))
    ).getbbox()
    cell = opened(draw_board(BOMBER.example)).width / 7
    assert max(right - left, bottom - top) <= cell


def test_where_the_player_can_walk_is_shaded_only_after_the_trap():
    puzzle = BOMBER.read_board("P..G.G/...G##")
    plain = draw_board(puzzle)
    assert difference(plain, draw_board(puzzle, Scene(("E1",)))).getbbox()[0] < 72


def test_symbols_differ_in_greyscale_at_phone_size():
    def small(symbol):
        rows = ("." * 13,) * 6 + ("." * 6 + symbol + "." * 6,) + ("." * 13,) * 6
        return opened(draw_board(Puzzle("bomber", rows))).convert("L").resize((350, 350))

    for first, second in ("#G", "#.", "#P", "G.", "GP", "P."):
        changed = ImageChops.difference(small(first), small(second))
        assert ImageStat.Stat(changed.crop(changed.getbbox())).mean[0] > 25, (first, second)


@settings(max_examples=40)
@given(st.one_of(bomber_boards(), paths_boards()))
def test_any_valid_board_can_be_drawn(puzzle):
    pictures = [
        draw_board(puzzle, Scene(hints=2)),
        draw_explanation(puzzle),
        animate_solution(puzzle),
    ]
    assert [opened(data).format for data in pictures] == ["PNG", "PNG", "GIF"]
