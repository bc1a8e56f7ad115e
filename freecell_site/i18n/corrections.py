"""Tells a corrected English text from a new one, so that its translation can stay."""

import re
from collections.abc import Iterable
from difflib import SequenceMatcher

import polib

_WORD = re.compile(r"\w+")
_NUMBER = re.compile(r"\d+")
_MARKUP = re.compile(r"<[^<>]*>|%\(\w+\)s")
_FEW_WORDS = 4
"""Shorter texts are often alike by chance, as "Best time" and "Usual time" are."""


def _words(text: str) -> list[str]:
    return _WORD.findall(_MARKUP.sub(" ", text).lower())


def likeness(old: str, new: str) -> float:
    """Up to 1, or 0 unless it is a change of spelling, of one word, or of a word in four."""
    before, after = _words(old), _words(new)
    longest = max(len(before), len(after))
    if longest < _FEW_WORDS:
        spelling = SequenceMatcher(None, "".join(before), "".join(after)).ratio()
        if before and spelling >= 0.8:
            return spelling
    allowed = max(1, longest // 4)
    if len(set(after) - set(before)) > allowed:  # Spares most pairs the slow comparison.
        return 0
    blocks = SequenceMatcher(None, before, after, autojunk=False).get_matching_blocks()
    kept = sum(block.size for block in blocks)
    return kept / longest if kept and longest - kept <= allowed else 0


def still_holds(old: str, new: str) -> bool:
    """Whether a translation of `old` may stand for `new` until somebody reviews it."""
    numbers = [_NUMBER.findall(_MARKUP.sub(" ", text)) for text in (old, new)]
    return old == new or (likeness(old, new) > 0 and numbers[0] == numbers[1])


def corrected(
    gone: Iterable[polib.POEntry], added: Iterable[polib.POEntry]
) -> list[tuple[polib.POEntry, polib.POEntry]]:
    """Pairs each old entry with the new one that replaces it, the likest first."""
    olds, news = list(gone), list(added)
    scores = [
        (-score, i, j)
        for i, old in enumerate(olds)
        for j, new in enumerate(news)
        if _could_become(old, new) and (score := likeness(old.msgid, new.msgid))
    ]
    pairs: dict[int, int] = {}
    for _score, i, j in sorted(scores):
        if i not in pairs and j not in pairs.values():
            pairs[i] = j
    return [(olds[i], news[j]) for i, j in pairs.items()]


def _could_become(old: polib.POEntry, new: polib.POEntry) -> bool:
    shares_a_file = not set(old.occurrences).isdisjoint(new.occurrences)
    return old.msgctxt == new.msgctxt and (shares_a_file or len(_words(new.msgid)) >= _FEW_WORDS)
