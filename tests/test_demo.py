import pytest
from playwright.sync_api import expect

from solvers import GAMES
from tests.browser import CHROMIUM, demo_page


@pytest.mark.skipif(CHROMIUM is None, reason="there is no Chromium on PATH")
def test_a_newcomer_plays_both_boards_and_sees_tomorrows_recap():
    with demo_page(width=400, height=900) as demo:
        demo.view_as("Player")
        for position, game in enumerate(GAMES):
            demo.press("Play", message=0, which=position)
            answer = GAMES[game].solve(demo.puzzle(game)).answer
            demo.press("Answer")
            demo.submit(answer)
            expect(demo.messages.last).to_contain_text("Solved! +")
        demo.view_as("Admin")
        expect(demo.messages).to_have_count(1)
        demo.command("tomorrow")
        expect(demo.messages.last).to_contain_text("👑 Player")
