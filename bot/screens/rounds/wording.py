"""The sentences about a round that Discord's play screen and the touch board both show."""

from bot.locales import Localizer
from bot.play.rounds.scoring import TRIES
from bot.play.rounds.state import RoundState
from bot.screens.parts.markup import duration, say
from bot.screens.rounds.panels import ModePanel
from solvers import Verdict


def verdict(tr: Localizer, given: Verdict) -> str:
    return f"{'✅' if given.right else '❌'} {say(tr, given.note)}"


def stakes(tr: Localizer, state: RoundState) -> list[str]:
    """The tries that are left and the points at stake, where those matter."""
    found = []
    is_scarce = state.most_tries > 1 and state.tries_left <= TRIES
    if is_scarce and (state.tries or not state.game.is_logic):
        found.append(tr("tries-left", tries=state.tries_left))
    if state.worth:
        found.append(tr("worth-and-bonus" if state.can_earn_bonus else "worth", points=state.worth))
    return found


def give_up_label(tr: Localizer, panel: ModePanel) -> str:
    return tr("button-skip" if panel.can_skip else "button-give-up")


def hint_offer(tr: Localizer, state: RoundState) -> list[str]:
    """What the next hint is, and its price."""
    family = "logic" if state.game.is_logic else state.game.id
    return [
        f"💡 {tr(f'{family}-hint-offer', number=state.round.hints + 1)}",
        tr("hint-price", now=state.worth, after=state.worth_after_hint),
        *[tr("hint-ends-bonus")] * state.can_earn_bonus,
    ]


def headline(tr: Localizer, state: RoundState, panel: ModePanel) -> list[str]:
    """How a round ended, and then its time, if it was timed."""
    round_ = state.round
    if not round_.is_solved:
        return [panel.headline or tr("missed")]
    solved = tr("solved-for" if round_.counted_points else "solved", points=round_.points)
    lines = [panel.headline or solved]
    if round_.shown_at is not None or round_.bonus:
        key = "solved-with-bonus" if round_.bonus and not round_.void else "solved-in"
        lines.append(tr(key, time=duration(round_.seconds), bonus=round_.bonus))
    return lines
