"""What `check_catalogues` tells a translator: how far the work is, and what to do next."""

from collections.abc import Iterator

import polib

from freecell_site.i18n.checks import awaits_review, heading, is_shown, key, review_notice
from freecell_site.i18n.po_files import line_of
from freecell_site.i18n.rooms import overflow, room_of
from freecell_site.i18n.stages import Stage, is_public, stage_of

STAGE_NAMES = {
    Stage.TABLE: "The table and the cards",
    Stage.DIALOGS: "Windows, settings and lessons",
    Stage.PAGES: "Profile, signing in and other pages",
    Stage.SHORT_GUIDES: "The short guides under the tables",
    Stage.PROSE: "The long guides, Privacy and About",
}


def progress(whole: polib.POFile, own: polib.POFile) -> Iterator[str]:
    """`whole` is the site's texts merged with `own`, the language's file."""
    left = sum(stage_of(entry).is_interface and not is_shown(entry) for entry in whole)
    state = "It is public" if is_public(whole, own) else "It is a draft, seen only by its URL"
    yield f"{sum(map(is_shown, whole))} of {len(whole)} translated. {state}."
    if left:
        yield f"  Texts of the interface (steps 1 to 3) left to do: {left}"
    for stage, name in STAGE_NAMES.items():
        if entries := [entry for entry in whole if stage_of(entry) is stage]:
            yield f"  {stage}. {name}: {sum(map(is_shown, entries))} of {len(entries)}"


def next_texts(whole: polib.POFile, own: polib.POFile, most: int) -> Iterator[str]:
    """By stage. A guide is indexed only when it is whole, so prose keeps its order."""
    gaps = sorted((entry for entry in whole if not is_shown(entry)), key=stage_of)
    lines = {key(entry): line_of(entry) for entry in own}
    if gaps and most:
        yield "  Do these first:"
    for entry in gaps[:most]:
        line = lines.get(key(entry))
        place = f"Line {line}" if line else "Not in your file until update_catalogues is run"
        yield f"    {place}, “{entry.msgid[:50]}”"


def reviews(own: polib.POFile) -> Iterator[str]:
    for entry in filter(awaits_review, own):
        yield f"{heading(entry)}: {review_notice(entry)}"


def too_long(own: polib.POFile, strings: polib.POFile) -> Iterator[str]:
    """Only a warning: letters differ in width, so the page itself has the last word."""
    rooms = {key(entry): room_of(entry) for entry in strings}
    for entry in own:
        if (room := rooms.get(key(entry))) and (excess := overflow(entry, room)):
            yield f"{heading(entry)} may not fit: {excess}"
