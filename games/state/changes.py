"""What a browser says that it has played since its token. docs/interface.md has the form.

All of it is replayed or bounded here.
"""

import hashlib
import logging
import re
from dataclasses import replace

from django.http import QueryDict

from games.engine.deals import BadHandError
from games.engine.input import MalformedError
from games.engine.packing import MOVE_WIDTH, MOVES_PATTERN
from games.engine.play import MAX_MOVES, Play
from games.engine.snapshots import snapshot_of
from games.solver import hint_log
from games.state.splits import read_splits
from games.state.stamps import earliest_deal
from games.state.tokens import Attempt, BadTokenError, load_token, now_ms

logger = logging.getLogger(__name__)

_SECRET = "(?:[0-9a-f]{32})?"
_SPLITS = "(?:[0-9]{1,3}-[0-9]{1,12}(?:_(?!$)|$)){0,104}"


class WrongClockError(MalformedError):
    """No clock could have given these times, however wrongly it was set."""


class DisagreementError(ValueError):
    """The browser's rules allowed a move that the engine does not, or made another table of it."""

    def __init__(self, judged: Attempt) -> None:
        super().__init__(judged.play.cursor)
        self.judged = judged


def is_change(form: QueryDict) -> bool:
    """Pages without JavaScript, and finished games of version 1, send intentions instead."""
    return "cursor" in form


def play_id_of(secret: str) -> str:
    """A browser cannot choose it, and it needs no key, so every retry gives the same one."""
    return hashlib.sha256(bytes.fromhex(secret)).hexdigest()[:32]


def starting_attempt(variant: str, form: QueryDict) -> Attempt:
    """The token's attempt, or else the hand as the browser dealt it."""
    try:
        attempt = load_token(form.get("token", ""))
        if attempt.play.variant != variant:
            raise BadTokenError
    except BadTokenError:
        if "hand" not in form:
            raise
        return _dealt_game(variant, form)
    if form.get("again") != "1" or attempt.play.is_won:
        return attempt
    # The same play from its deal, where autoplay is chosen anew. Its help and its clock stay.
    dealt = replace(attempt.play.restart(), log="", plan="", hints="")
    return replace(attempt, play=dealt, splits="")


def _dealt_game(variant: str, form: QueryDict) -> Attempt:
    claimed = _time(form, "dealt_at")
    if claimed > _time(form, "at"):
        raise WrongClockError
    # Early enough for the time that it took, or a clock that runs ahead would shorten that.
    played_ms = _time(form, "ms")
    dealt_at = min(claimed, now_ms() - played_ms)
    dealt_at = min(max(dealt_at, earliest_deal(form.get("stamp", ""), played_ms)), now_ms())
    try:
        return Attempt(Play.deal(variant, _number(form, "hand")), dealt_at, dealt_at)
    except BadHandError:
        raise MalformedError from None


def changed_attempt(attempt: Attempt, form: QueryDict) -> Attempt:
    kept, cursor = _number(form, "kept") * MOVE_WIDTH, _number(form, "cursor")
    log = attempt.play.log[:kept] + _field(form, "moves", MOVES_PATTERN)
    if (
        kept > len(attempt.play.log)
        or not cursor * MOVE_WIDTH <= len(log) <= MAX_MOVES * MOVE_WIDTH
    ):
        raise MalformedError
    play = attempt.play.with_autoplay(form.get("autoplay") != "off").following(log, cursor)
    _field(form, "secret", _SECRET)
    judged = attempt if attempt.play.is_won else _with_claims(attempt, play, form)
    snapshot = snapshot_of(play.variant, play.hand, play.position)
    if (play.log, play.cursor, snapshot) != (log, cursor, form.get("seen")):
        reached = len(play.log) if play.log != log else (cursor - 1) * MOVE_WIDTH
        number, move = reached // MOVE_WIDTH + 1, log[reached : reached + MOVE_WIDTH]
        logger.warning(
            "A browser's rules differ: %s, hand %s, move %s (%s)",
            play.variant,
            play.hand,
            number,
            move,
            extra={"mail_admins": True},
        )
        raise DisagreementError(judged)
    return judged


def _with_claims(attempt: Attempt, play: Play, form: QueryDict) -> Attempt:
    """Its clock never runs back or exceeds the time since the deal, and it ends by now."""
    now, secret = now_ms(), form.get("secret", "")
    if play.log and not (attempt.play_id or secret):
        raise MalformedError
    elapsed = max(play.elapsed_ms, min(_time(form, "ms"), now - attempt.dealt_at))
    touched_at = min(max(_time(form, "at"), attempt.touched_at, attempt.dealt_at + elapsed), now)
    cleared = play.rules.cleared(play.position)
    claimed = dict(read_splits(_field(form, "splits", _SPLITS)))
    splits = (
        f"{n}-{min(claimed[n], elapsed // 1000)}" for n in sorted(claimed) if 0 < n <= cleared
    )
    # The record of hints only softens blame, so one that cannot be read is no reason to refuse.
    hints = form.get("hints", "")
    if hints and len(hints) <= hint_log.MAX_LENGTH and re.fullmatch(hint_log.PATTERN, hints):
        play = replace(play, hints=hints)
    return Attempt(
        replace(play, elapsed_ms=elapsed, helped=play.helped or form.get("helped") == "1"),
        attempt.dealt_at,
        touched_at,
        attempt.play_id or (secret and play_id_of(secret)),
        "_".join(splits),
    )


def _field(
    form: QueryDict, name: str, pattern: str, error: type[Exception] = MalformedError
) -> str:
    if not re.fullmatch(pattern, text := form.get(name, "")):
        raise error
    return text


def _number(form: QueryDict, name: str) -> int:
    return int(_field(form, name, "[0-9]{1,6}"))


def _time(form: QueryDict, name: str) -> int:
    return int(_field(form, name, "[0-9]{1,15}", WrongClockError))
