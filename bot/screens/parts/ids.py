"""Custom ids: `dg1:action:argument:…`. Each holds all that its handler needs to resume.

Posted buttons never expire, so an action's arguments may only grow, at the end and with defaults.
"""

from enum import StrEnum

from solvers import InputError

VERSION = "dg1"
MAX_LENGTH = 100
SUFFIX_MARK = "~"
"""What follows it is ignored. It tells apart two components, or modals, that do the same."""


class Action(StrEnum):
    """What a button, select or modal does. A value that has been released never changes."""

    CUSTOM_TYPED = "custom-typed"
    CUSTOM_EDIT = "custom-edit"
    CUSTOM_VARIANT = "custom-variant"
    CUSTOM_POST = "custom-post"
    CUSTOM_PLAY = "custom-play"
    TODAY = "today"
    PLAY = "play"
    NEXT = "next"
    COVER_RULES = "cover-rules"
    START = "start"
    DAY_RESULT = "day-result"
    SHARE_DAY = "share-day"
    COPY_DAY = "copy-day"
    SPOILERS = "spoilers"
    NOTIFY = "notify"
    SET_PING = "set-ping"
    MEANT = "meant"
    REPORT = "report"
    REPORT_PAGE = "report-page"
    SOLUTIONS = "solutions"
    SOLUTIONS_BACK = "solutions-back"
    STUDY = "study"
    REMATCH = "rematch"
    DUEL_REPLY = "duel-reply"
    DUEL_WITHDRAW = "duel-withdraw"
    DUEL_START = "duel-start"
    DUEL_UNCOVER = "duel-uncover"
    RACE_JOIN = "race-join"
    RACE_PLAY = "race-play"
    RACE_LEAVE = "race-leave"
    RACE_START = "race-start"
    RACE_STOP = "race-stop"
    RACE_TABLE = "race-table"
    RACE_TABLE_PAGE = "race-table-page"
    RACE_SOLUTIONS = "race-solutions"
    RACE_SOLUTION = "race-solution"
    RACE_STUDY = "race-study"
    RACE_REMATCH = "race-rematch"
    RULES = "rules"
    HELP = "help"
    HELP_TOPIC = "help-topic"
    PRIVACY = "privacy"
    ME = "me"
    ME_REMINDERS = "me-reminders"
    REMINDERS_STOP = "reminders-stop"
    ME_HIDDEN = "me-hidden"
    ME_DUELS = "me-duels"
    ME_LANGUAGE = "me-language"
    ME_ZONE = "me-zone"
    ME_ZONE_TYPED = "me-zone-typed"
    ME_ZONE_CHOSEN = "me-zone-chosen"
    ME_EXPORT = "me-export"
    ME_DELETE_ASK = "me-delete-ask"
    ME_DELETE = "me-delete"
    LADDER = "ladder"
    LADDER_UNCOVER = "ladder-uncover"
    CLIMB = "climb"
    PRACTICE = "practice"
    SAMPLE = "sample"
    PRACTICE_NEXT = "practice-next"
    ARCHIVE = "archive"
    TAP = "tap"
    VIEW = "view"
    PAGE = "page"
    MOVE = "move"
    PICK = "pick"
    CHOOSE_ANSWER = "choose-answer"
    TYPE = "type"
    TYPED = "typed"
    SUBMIT = "submit"
    HINT = "hint"
    GIVE_UP = "give-up"
    SHARE = "share"
    SETTINGS = "settings"
    SET = "set"
    SWITCH = "switch"
    ROLE_TRUST = "role-trust"
    ROLE_CREATE = "role-create"
    WHEN = "when"
    WHEN_TYPED = "when-typed"
    WHEN_AGAIN = "when-again"
    WHEN_CHOSEN = "when-chosen"
    OFFER_WHEN = "offer-when"
    HELLO_WHEN = "hello-when"
    HELLO_TYPED = "hello-typed"
    SET_SPOILERS = "set-spoilers"
    SET_PUBLISH = "set-publish"
    THREAD = "thread"
    CLOCK = "clock"
    PAUSE = "pause"
    TURN_OFF = "turn-off"
    TURN_ON = "turn-on"
    VOID_PICK = "void-pick"
    VOID_ASK = "void-ask"
    VOID = "void"
    UNDO_PICK = "undo-pick"
    UNDO = "undo"
    EXCLUSIONS = "exclusions"
    EXCLUDE = "exclude"
    EXPORT_CSV = "export-csv"
    STATS = "stats"
    RANKS = "ranks"
    RANKS_TABLE = "ranks-table"
    RANKS_GAME = "ranks-game"


def custom_id(action: Action, *arguments: object) -> str:
    fields = ["" if a is None else str(int(a) if isinstance(a, bool) else a) for a in arguments]
    if len(text := ":".join([VERSION, action, *fields])) > MAX_LENGTH:
        raise ValueError(f"a custom id of {action} has {len(text)} characters")
    return text


def parse(text: str) -> tuple[str, list[str]]:
    version, *fields = text.partition(SUFFIX_MARK)[0].split(":")
    if version != VERSION or not fields or len(text) > MAX_LENGTH:
        raise InputError("button-unknown")
    return fields[0], fields[1:]
