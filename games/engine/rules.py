"""What every game's rules provide, and the ways in which they refuse a move."""

from abc import abstractmethod
from collections.abc import Sequence
from enum import Enum, auto
from typing import Protocol

from games.engine.cards import DECK, Card
from games.engine.deals import shuffled
from games.engine.position import STOCK, Move, Pile, Position


class Reason(Enum):
    NO_SUCH_MOVE = auto()
    STAYS_HOME = auto()
    NOT_A_RUN = auto()
    ONE_CARD_ONLY = auto()
    CELL_TAKEN = auto()
    FOUNDATION_ORDER = auto()
    COLUMN_ORDER = auto()
    RUN_TOO_LONG = auto()
    RUN_TOO_LONG_FOR_EMPTY = auto()
    FACE_DOWN = auto()
    TOP_CARD_ONLY = auto()
    KINGS_ONLY = auto()
    RANK_ORDER = auto()
    NOT_ONE_SUIT = auto()
    LEAVES_BY_ITSELF = auto()
    STOCK_EMPTY = auto()
    FILL_COLUMNS_FIRST = auto()
    COVERED = auto()
    NOT_THIRTEEN = auto()
    NOT_NEXT_RANK = auto()
    NOWHERE_TO_GO = auto()
    LOG_FULL = auto()


class IllegalMoveError(Exception):
    """A well-formed move that the rules forbid. `limit` is the number it exceeded, if any."""

    def __init__(self, reason: Reason, limit: int = 0) -> None:
        super().__init__(reason.name)
        self.reason = reason
        self.limit = limit


class Rules(Protocol):
    """A game subclasses this, and replaces the defaults that do not suit it."""

    game: str
    """The game's one name, such as "freecell", which its files have in every layer."""
    piles: tuple[Pile, ...]
    deck_size: int
    pace: int
    """The time, in seconds, at which a win earns half of the greatest bonus."""
    lost_hands: frozenset[int] = frozenset()
    rows: Sequence[Sequence[Pile]] = ()
    """Its places from the top, if its cards lie in rows and not in columns."""

    @property
    def parameters(self) -> dict[str, int | str]:
        """The game's name, and what makes this variant of it, for the browser's copy."""
        return {"game": self.game}

    @property
    def goal(self) -> int:
        """How many cards must be cleared to win."""
        return self.deck_size

    def cleared(self, position: Position) -> int:
        """The cards that are done with. They give the score, a race's progress and the win."""
        return position.cards_home

    def stock_count(self, position: Position) -> int:
        """What the table shows as left in the stock."""
        return len(position.piles.get(STOCK, ()))

    def without_autoplay(self) -> "Rules":
        """The same game for a player who sends every card home. It still finishes itself."""
        return self

    def deal(self, hand: int) -> Position: ...

    def legal_moves(self, position: Position) -> list[Move]:
        """Exactly the moves that `check` accepts."""

    def check(self, position: Position, move: Move) -> None:
        """Raises IllegalMoveError, with the reason, unless the move is legal."""

    def apply(self, position: Position, move: Move) -> Position:
        """The position after a legal move and all that follows from it by itself.

        That may be more than carrying cards: a pair may leave, or a card in another pile turn over.
        """

    def aim(self, position: Position, move: Move) -> Move:
        """The move that a player means by dropping cards on that pile."""
        return move

    def needs_target(self, card: Card) -> bool:
        """Whether the player has a choice of where it goes. If not, one click plays it."""
        return True

    def move_code(self, position: Position, move: Move) -> str:
        """How a move other than a turn is written, if that is not by its piles."""
        return ""

    def best_place(self, position: Position, options: Sequence[Move]) -> Move | None:
        """Where a tap sends a card, out of that card's legal moves."""

    def check_tap(self, position: Position, source: Pile, size: int) -> None:
        """For a card with no best place: raises IllegalMoveError if the rules can say why."""

    def is_stuck(self, position: Position) -> bool:
        """Whether no legal move can change anything."""

    def is_futile(self, position: Position, idle_turns: int) -> bool:
        """Whether moves are left, but a player who has just turned the stock so many times can see
        that none of them leads anywhere."""
        return False

    def cards_per_move(self, position: Position) -> int | None:
        """The longest run that may move, in a game that has such a limit."""
        return None


class OneDeck(Rules):
    """A game that can be dealt from any order of the 52 cards."""

    deck_size = len(DECK)

    def deal(self, hand: int) -> Position:
        return self.lay_out(shuffled(DECK, hand))

    @abstractmethod
    def lay_out(self, cards: Sequence[Card]) -> Position: ...
