"""The leaderboard, and a player's statistics."""

from datetime import date

from bot.locales import Localizer
from bot.play.records import TABLES, Leaderboard, Stats
from bot.screens import ids
from bot.screens.boards import game_title
from bot.screens.ids import Action
from bot.screens.markup import clock, plain
from bot.screens.screen import GOLD, Audience, Picture, Screen, button, select_menu
from bot.storage.standings import Standing
from rendering.record import draw_record
from solvers import GAMES

ALL_GAMES = "all"


def _figures(tr: Localizer, table: str, row: Standing) -> str:
    if table == "ladder":
        return tr("standing-ladder", rung=row.figures[0], time=clock(row.figures[1]))
    if table == "duels":
        rating, wins, losses, draws = row.figures
        return tr("standing-duels", rating=str(rating), wins=wins, losses=losses, draws=draws)
    return tr("points", points=row.figures[0])


def leaderboard(tr: Localizer, board: Leaderboard) -> Screen:
    def line(row: Standing) -> str:
        mark = "👑" if row.rank == 1 else f"`{row.rank}`"
        text = f"{plain(row.name)} · {_figures(tr, board.table, row)}"
        is_own = board.own is not None and row.player_id == board.own.player_id
        return f"{mark} **{text}** {tr('leaderboard-you')}" if is_own else f"{mark} {text}"

    title = tr("leaderboard-title", table=tr(f"table-{board.table}"))
    if board.game:
        title += f" · {tr(f'{board.game}-name')}"
    screen = Screen(GOLD).text(f"### {title}", *map(line, board.rows))
    if not board.rows:
        screen.text(
            tr(f"leaderboard-empty-{board.table if board.table in TABLES[4:] else 'points'}")
        )
    if board.own is None and board.rows:
        screen.text(f"-# {tr('leaderboard-unranked')}")
    elif board.own and all(row.player_id != board.own.player_id for row in board.rows):
        hidden = f"-# {tr('leaderboard-hidden')}" if board.own_is_hidden else None
        screen.divider().text(line(board.own), hidden)
    tables = {table: tr(f"table-{table}") for table in TABLES}
    screen.row(
        select_menu(ids.custom_id(Action.RANKS_TABLE, board.chosen_game), tables, [board.table])
    )
    if board.table != "duels":
        games = {} if board.table == "ladder" else {ALL_GAMES: tr("all-games")}
        games |= {game: tr(f"{game}-name") for game in GAMES}
        screen.row(
            select_menu(
                ids.custom_id(Action.RANKS_GAME, board.table), games, [board.game or ALL_GAMES]
            )
        )
    if board.pages > 1:
        turn, page, last = (
            (Action.RANKS, board.table, board.chosen_game),
            board.page,
            board.pages - 1,
        )
        screen.row(
            button(None, *turn, max(0, page - 1), emoji="◀️", disabled=page == 0),
            button(f"{page + 1} / {board.pages}", *turn, 0, disabled=page == 0),
            button(None, *turn, page + 1, emoji="▶️", disabled=page == last),
        )
    return screen


def _draw(
    today: date,
    solves: tuple[tuple[date, int], ...],
    spread: tuple[int, ...],
    frozen: tuple[date, ...],
) -> bytes:
    return draw_record(today, dict(solves), spread, frozen)


def stats(to: Audience, name: str, record: Stats) -> Screen:
    tr, streak, spread = to.tr, record.streak, record.spread
    lines = [f"### {tr('stats-title', name=plain(name))}"]
    if record.standing:
        lines.append(tr("stats-rank", rank=record.standing.rank, points=record.standing.figures[0]))
    if played := sum(spread):
        solved = played - spread[-1]
        lines.append(
            tr("stats-rate", solved=solved, played=played, percent=round(100 * solved / played))
        )
    else:
        lines.append(tr("stats-none"))
    if streak.best:
        key = "stats-streak" if streak.current else "stats-streak-lapsed"
        lines.append(tr(key, days=streak.current, best=streak.best, freezes=streak.freezes))
    if record.frozen_days:
        lines.append(tr("stats-frozen", date=tr.date(record.frozen_days[-1])))
    if streak.best:
        lines.append(f"-# {tr('stats-freezes')}")
    for game, row in record.ladders.items():
        lines.append(f"🪜 {game_title(tr, game)}: {_figures(tr, 'ladder', row)}")
    if record.duels:
        lines.append(f"⚔️ {tr('table-duels')}: {_figures(tr, 'duels', record.duels)}")
    screen = Screen(GOLD).text(*lines)
    tries = tr("stats-tries", first=spread[0], second=spread[1], third=spread[2], missed=spread[3])
    if not to.can_attach:
        return screen.text(tries)
    state = (
        record.today,
        tuple(record.solves_by_day.items()),
        tuple(spread),
        tuple(record.frozen_days),
    )
    picture = Picture("stats.png", f"{tr('stats-key')} {tries}", _draw, state)
    return screen.picture(picture).text(f"-# {tr('stats-key')}")
