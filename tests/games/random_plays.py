"""Random plays, for property tests."""

from hypothesis import strategies as st

from games.engine.play import Play
from games.engine.variants import VARIANTS
from tests.hands import part_of_a_win


@st.composite
def plays(draw, variants=tuple(VARIANTS)):
    """Random moves from a deal, or from part of a win, which is where columns are empty."""
    deals = st.builds(Play.deal, st.sampled_from(variants), st.integers(1, 99_999))
    late = st.builds(part_of_a_win, st.sampled_from(variants), st.floats(0, 0.99))
    play = draw(deals | late)
    for choice in draw(st.lists(st.integers(0, 999), max_size=40)):
        moves = play.rules.legal_moves(play.position)
        if not moves or (after := play.move(moves[choice % len(moves)])).is_won:
            break
        play = after
    return play
