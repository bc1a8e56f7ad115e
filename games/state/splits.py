"""When a play's cards were cleared, which is what a rival races against."""

Split = tuple[int, int]
"""Cards cleared, and the second from which there were that many."""


def read_splits(text: str) -> list[Split]:
    pairs = (pair.partition("-") for pair in text.split("_") if pair)
    return [(int(cards), int(seconds)) for cards, _, seconds in pairs]


def with_split(text: str, cards: int, seconds: int) -> str:
    """Progress that was taken back is forgotten, so there is at most one split for each card."""
    kept = [split for split in read_splits(text) if split[0] < cards]
    since = min((at for count, at in read_splits(text) if count >= cards), default=seconds)
    return "_".join(f"{count}-{at}" for count, at in [*kept, (cards, since)] if count)
