"""A position as text for a token. Saved games hold it: only ever add to it."""

from base64 import urlsafe_b64decode, urlsafe_b64encode

from games.engine.cards import DOWN
from games.engine.labels import labels
from games.engine.packing import pack_position, unpack_position
from games.engine.position import Position
from games.engine.variants import VARIANTS

_FACE_DOWN, _NEXT_PILE = 128, b"\xff"


def snapshot_of(variant: str, hand: int, position: Position) -> str:
    passes = f"~{position.passes}" if position.passes else ""
    return _packed_piles(variant, hand, position) + passes


def position_from(variant: str, hand: int, snapshot: str) -> Position:
    packed, _, passes = snapshot.partition("~")
    return Position(_unpacked_piles(variant, hand, packed).piles, int(passes or 0))


def _packed_piles(variant: str, hand: int, position: Position) -> str:
    """Where cards are hidden, each is given by its place in the deal, not by its face."""
    piles = VARIANTS[variant].piles
    if not hand or not labels(variant, hand).has_secrets:
        return pack_position(position, piles)
    places = labels(variant, hand).places
    packed = (bytes([places[c] + _FACE_DOWN * (c >= DOWN) for c in position[p]]) for p in piles)
    return urlsafe_b64encode(_NEXT_PILE.join(packed)).decode()


def _unpacked_piles(variant: str, hand: int, snapshot: str) -> Position:
    piles = VARIANTS[variant].piles
    if not hand or not labels(variant, hand).has_secrets:
        return unpack_position(snapshot, piles)
    dealt = labels(variant, hand).dealt
    packed = zip(piles, urlsafe_b64decode(snapshot).split(_NEXT_PILE), strict=True)
    return Position(
        {
            pile: tuple([dealt[n] if n < _FACE_DOWN else dealt[n - _FACE_DOWN] + DOWN for n in row])
            for pile, row in packed
        }
    )
