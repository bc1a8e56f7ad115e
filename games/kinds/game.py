"""What a game's module must say about it."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy
from django_stubs_ext import StrOrPromise as Text

from games.engine.play import Play
from games.engine.position import CELL, COLUMN, FOUNDATION, STOCK, WASTE, Pile
from games.engine.rules import Reason, Rules
from games.kinds.lesson import Lesson
from games.kinds.plan import Plan
from games.solver.catalogue import EASY, MEDIUM

Refusal = Text | Callable[[int], str]
"""A sentence, or a function that gives its plural form for the `%(limit)s` in it."""
Key = tuple[str, Text]
"""Keys, such as "A B" or "1…8", and what they do."""
AREA_NAMES = {
    CELL: _("Free cells"),
    FOUNDATION: _("Foundations"),
    COLUMN: pgettext_lazy("label on a picture", "Columns"),
    STOCK: _("Stock"),
    WASTE: _("Waste"),
}
_ON_FOUNDATIONS = _("Cards on the foundations")


class Figure(NamedTuple):
    """A number that the line under the cards has in this game. Its rules' `figure` is the twin."""

    stat: str
    """Its `data-stat`."""
    label: Text
    value: Callable[[Play], int | None]
    replaces_points: bool = False


@dataclass(frozen=True, kw_only=True)
class VariantInfo:
    name: Text
    full_name: Text
    """Begins a page's title."""
    blurb: Text
    """How hard it is, in the list of all games."""
    description: Text
    """What a search engine shows under the title."""
    short_name: Text = ""
    """Stands for an advanced variant under its game's name."""
    lost_hand: Text = ""
    """Says that `%(hand)s` cannot be won, where the variant is why."""
    is_advanced: bool = False
    """The lists of games give it less room."""
    daily_levels: Sequence[int] = (EASY, MEDIUM)
    """The hand of the day is for everybody, and few would win a hard one."""


@dataclass(frozen=True, kw_only=True, eq=False)
class Game:
    """A game and its variants. The fields come in groups: names, table, messages, guides."""

    slug: str
    """The engine's name for it, which is also in URLs and the names of its files."""
    name: Text
    full_name: Text
    variants: Mapping[str, VariantInfo]
    blurb: Text
    """What it is like, in a line of the list of games."""
    is_in_header: bool = False
    """Whether a wide masthead names it beside the list of games."""

    plans: Callable[[Rules], Sequence[Plan]]
    """Where its piles lie. A second plan is for a wide screen."""
    pile_names: Mapping[str, Text]
    """By pile, such as "f1", or else by the first letter of its name."""
    emblems: Mapping[Pile, str] = field(default_factory=dict)
    """The part of the sprite that marks a pile while it is empty."""
    has_draw_button: bool = False
    """Whether the stock's top card is in play, so that turning needs a button of its own."""
    has_styles: bool = False
    """Whether its folder in client/kinds has an `index.css`."""
    figure: Figure | None = None
    progress_label: Text = _ON_FOUNDATIONS
    """What the lanes of a race count."""
    has_next_hand: bool = False
    """Whether people play its hands in the order of their numbers."""
    idle_settings: Collection[str] = ()
    """Those that would do nothing in it, and so are not offered."""
    pile_keys: Callable[[Rules], Sequence[Key]]

    destinations: Mapping[str, Text]
    """Ends a move, by the kind of its target. It may use `%(number)s` and the `%(card)s` there."""
    hinted_moves: Mapping[str, Text] = field(default_factory=dict)
    """The same for a hint's whole move, if it needs the `%(object)s` and the `%(base)s` there."""
    refusals: Mapping[Reason, Refusal]
    """For those of its rules. The ones that input gives in any game are in text/messages.py."""
    reasons: Mapping[str, Text] = field(default_factory=dict)
    """Ends a hint, for each kind of reason that is its coach's own. text/hints.py has the rest."""
    words: Mapping[str, Text] = field(default_factory=dict)
    """For the page's script. A game with a stock has `take` and `took`, and `turnOver` if it
    comes back."""
    how_to_move: Text = ""
    """What a newcomer is told, if a tap does not simply move a card."""

    guide_descriptions: Mapping[str, Text]
    """What a search engine shows of its rules, strategy and questions."""
    facts: Callable[[], dict[str, Any]]
    """The figures that its guides quote."""
    lesson: Lesson
    pictured_hand: int
    """The deal that its pictures show. Choose one with courts on top."""
    pictured_variant: str = ""
    """If not its first."""
    area_names: Mapping[str, Text] = field(default_factory=lambda: AREA_NAMES)
    """The labels on its rules' picture, by a pile's name without its number."""

    @property
    def first_variant(self) -> str:
        """The one that a link to the game opens, until another has been played."""
        return next(iter(self.variants))

    def pile_name(self, pile: Pile) -> str:
        return (self.pile_names.get(pile) or self.pile_names[pile[0]]) % {"number": pile[1:]}
