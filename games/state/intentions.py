"""A request's batch of intentions, and what the table says about it."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from games.engine.input import Intention, MalformedError, perform_all, read_intention
from games.engine.play import Play
from games.kinds import game_of
from games.state.outcome import Outcome
from games.text import hints, messages

MAX_BATCH = 200


def read_batch(texts: Sequence[str], play: Play) -> list[Intention]:
    if len(texts) > MAX_BATCH:
        raise MalformedError
    return [read_intention(text, play) for text in texts]


def carry_out(
    play: Play, batch: Sequence[Intention], hint: Callable[[Play], Outcome] = Outcome
) -> Outcome:
    made = play.cursor
    play, refusal, refused, is_cut_short = perform_all(play, batch)
    notice = messages.refusal(game_of(play.variant), refusal) if refusal else ""
    if is_cut_short:
        return Outcome(play, f"{notice} {messages.rest_cancelled()}", refused=refused)
    if play.is_won or not batch:
        return Outcome(play)
    if batch[-1].verb == "hint":  # An earlier one would be about a table that has gone.
        return hint(play)
    if batch[-1].verb == "rewind" and play.helped and (moves := made - play.cursor) > 0:
        better = hint(play)
        notice = hints.taken_back(moves) % {"moves": moves}
        return replace(better, notice=f"{notice} {better.notice}".strip())
    if batch[-1].verb == "pick" and (picked := batch[-1].card) is not None:
        notice = str(game_of(play.variant).how_to_move) or messages.choose_a_place()
        return Outcome(play, notice, picked=play.position.as_it_lies(picked))
    return Outcome(play, notice or hints.task(play), refused=refused)
