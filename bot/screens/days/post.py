"""The scheduled post: the recap, today's boards, and who has finished so far."""

from bot.locales import Localizer
from bot.play.days.daily_post import DailyPost, Recap
from bot.play.standings.leaderboard import Title
from bot.play.standings.summaries import NAMED_FINISHERS, BoardResult, Progress
from bot.screens.days.daily import add_day_boards
from bot.screens.games import CONTROLS
from bot.screens.parts.components import button
from bot.screens.parts.ids import Action
from bot.screens.parts.markup import and_more, duration, name_list, short_name
from bot.screens.parts.screen import Audience, Screen

MOST_NAMED = 3
_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def scheduled_post(to: Audience, post: DailyPost, ping_role_id: int | None) -> Screen:
    screen, tr, progress = Screen(), to.tr, post.progress
    if ping_role_id:
        screen.text(f"<@&{ping_role_id}>").ping(role_id=ping_role_id)
    winners = [line for line in (_podium(tr, post), _season(tr, post.season)) if line]
    recap = _recap(tr, post.recap, room=2 - len(winners)) if post.recap else []
    if recap or winners:
        screen.text(*recap, *winners).divider()
    add_day_boards(screen, to, post.day_boards, _quickest(tr, post), _finishers(tr, progress))
    notify = button(tr("button-notify"), Action.NOTIFY, emoji=None if post.recap else "🔔")
    if post.recap:
        solutions = button(tr("button-solutions"), Action.SOLUTIONS, post.recap.day.id)
        return screen.row_below(solutions, notify)
    return screen.row_below(notify)


def _mark(result: BoardResult) -> str:
    if result.round is None or result.round.is_open or result.round.void:
        return "⬜"
    if not result.round.points:
        return "🟥"
    return "🟩" if result.tries == 1 else "🟨"


def _finishers(tr: Localizer, progress: Progress) -> list[str]:
    """Always as many lines, so that the post keeps its height: tips fill what names do not."""
    lines = [
        f"{''.join(map(_mark, each.results))} {short_name(each.name)}" for each in progress.named
    ]
    lines += [tr("post-legend"), tr("post-invite"), tr("post-private")][len(lines) :]
    lines[NAMED_FINISHERS - 1] = " ".join([lines[-1], *and_more(tr, progress.unnamed)])
    count = f"{tr('daily-solvers', solvers=progress.solvers)} · {tr('post-help')}"
    return [f"-# {line}" for line in (count, *lines)]


def _quickest(tr: Localizer, post: DailyPost) -> str:
    if best := post.progress.quickest:
        return tr("post-quickest", time=duration(best.seconds), name=short_name(best.name))
    return tr("post-no-time" if post.day_boards.day.clock else "post-covered")


def _podium(tr: Localizer, post: DailyPost) -> str | None:
    named = post.podium[:MOST_NAMED]
    medals = [f"{_MEDALS[row.rank]}\u00a0{short_name(row.name)}" for row in named]
    more = and_more(tr, post.champions - len(named))
    return " ".join([tr("podium-title"), *medals, *more]) if named else None


def _season(tr: Localizer, title: Title | None) -> str | None:
    if title is None:
        return None
    winners = name_list(tr, [short_name(row.name) for row in title.named], title.unnamed)
    return tr("season-winner", month=tr.month(title.period.start), winners=winners)


def _recap(tr: Localizer, recap: Recap, *, room: int) -> list[str]:
    """Yesterday in a few lines. With less `room`, the runners-up go, and then the streak."""
    is_brief = room < 2
    crowned = [row for row in recap.named if row.rank == 1][: 1 if is_brief else 2]
    names = [short_name(row.name) for row in crowned]
    winners = name_list(tr, names, recap.crowned - len(crowned))
    if crowned:
        lead = f"👑 {winners} · {tr('points', points=crowned[0].figures[0])}"
    else:
        lead = tr("recap-solvers", count=recap.solvers)
    small = [
        None if is_brief else _runners_up(tr, recap),
        _turnout(tr, recap),
        _commonest_miss(tr, recap),
        tr("recap-streak", days=recap.streak) if recap.streak and room > 0 else None,
    ]
    return [f"{tr('recap-title')} {lead}", *(f"-# {line}" for line in small if line)]


def _runners_up(tr: Localizer, recap: Recap) -> str | None:
    others = [row for row in recap.named if row.rank > 1][:MOST_NAMED]
    unnamed = recap.listed - recap.crowned - len(others)
    if not others:
        return f"✅ {tr('recap-others', count=unnamed)}" if unnamed else None
    named = [f"{short_name(row.name)} ({row.figures[0]:.0f})" for row in others]
    return "✅ " + " · ".join([*named, *and_more(tr, unnamed)])


def _turnout(tr: Localizer, recap: Recap) -> str | None:
    counts = [
        f"{CONTROLS[told.board.game].emoji} {told.turnout.solved}/{told.turnout.tried}"
        for told in recap.boards
        if told.turnout.tried
    ]
    return tr("recap-turnout", boards=" · ".join(counts)) if counts else None


def _commonest_miss(tr: Localizer, recap: Recap) -> str | None:
    misses = [(told.miss, CONTROLS[told.board.game]) for told in recap.boards if told.miss]
    if not misses:
        return None
    miss, controls = max(misses, key=lambda pair: pair[0].players)
    answer = f"{controls.emoji} {controls.answer_label(tr, miss.answer)}"
    return tr("recap-miss", answer=answer, count=miss.players)
