"""The simulated players keep the rules, and cannot see what a person cannot."""

from functools import partial
from random import Random

import pytest

from games.engine.cards import is_down
from games.engine.position import Position
from games.engine.variants import VARIANTS
from games.solver.catalogue import catalogue
from games.solver.solve import SOLVERS
from tests.games.solver import imagining
from tests.games.solver.variants import WITH_A_PLAYER, variants_of

IMAGINED = [name for name in WITH_A_PLAYER if VARIANTS[name].game in imagining.GAMES]


def players(variants):
    def imaginer(variant):
        return partial(imagining.play, VARIANTS[variant])

    return [
        *(pytest.param(name, SOLVERS[name].play, id=name) for name in variants),
        *(pytest.param(n, imaginer(n), id=f"{n}-imagining") for n in variants if n in IMAGINED),
    ]


def positions(rules, deal, line):
    found = [deal]
    for move in line:
        rules.check(found[-1], move)
        found.append(rules.apply(found[-1], move))
    return found


def starts(variant):
    """Deals, and late positions of their wins: from a deal, a hard game is hardly ever won."""
    rules, known = VARIANTS[variant], catalogue(variant)
    for hand in sorted(known.lines)[:6]:
        trail = positions(rules, rules.deal(hand), known.line(hand))
        yield from (trail[0], trail[len(trail) * 4 // 5])


@pytest.mark.parametrize(("variant", "play"), players(WITH_A_PLAYER))
def test_a_game_replays_in_the_engine_and_ends_as_the_player_says(variant, play):
    rules, results = VARIANTS[variant], set()
    for seed, start in enumerate(starts(variant)):
        line, is_won = play(start, Random(seed))
        assert is_won == (rules.cleared(positions(rules, start, line)[-1]) == rules.goal)
        results.add(is_won)
    assert True in results


@pytest.mark.parametrize("variant", variants_of("klondike"))
def test_klondikes_player_keeps_the_rules_in_rare_moves_too(variant):
    """It restates them, and is quick enough for many hands."""
    rules, results = VARIANTS[variant], set()
    for hand in range(1, 60):
        line, is_won = SOLVERS[variant].play(rules.deal(hand), Random(hand))
        assert is_won == (rules.cleared(positions(rules, rules.deal(hand), line)[-1]) == rules.goal)
        results.add(is_won)
    assert results == {True, False}


def hidden_throughout(trail):
    """A Klondike card that is passed over in a turn of three counts as seen."""
    hidden = [{card for cards in one.piles.values() for card in cards} for one in trail]
    return sorted(card for card in set.intersection(*hidden) if is_down(card))


def with_cards_swapped(deal, cards, chance):
    swap = dict(zip(cards, chance.sample(cards, len(cards)), strict=True))
    return Position({p: tuple(swap.get(c, c) for c in pile) for p, pile in deal.piles.items()})


def choices_change(rules, play, hand):
    """Whether any of the first moves depends on a card that had not been seen when it was made."""
    deal, chance = rules.deal(hand), Random(hand)
    line, _ = play(deal, Random(1))
    trail = positions(rules, deal, line)
    for made in (len(line) // 8, len(line) // 3, 2 * len(line) // 3):
        other = with_cards_swapped(deal, hidden_throughout(trail[: made + 1]), chance)
        if play(other, Random(1))[0][: made + 1] != line[: made + 1]:
            return True
    return False


@pytest.mark.parametrize(("variant", "play"), players(WITH_A_PLAYER))
def test_moving_the_unseen_cards_about_changes_no_choice(variant, play):
    assert not any(choices_change(VARIANTS[variant], play, hand) for hand in range(1, 4))


@pytest.mark.parametrize("variant", ["klondike", "spider-2"])
def test_a_player_who_peeks_would_be_caught(variant, monkeypatch):
    monkeypatch.setattr(imagining, "_imagined", lambda position, unseen, chance: position)
    play = partial(imagining.play, VARIANTS[variant])
    assert any(choices_change(VARIANTS[variant], play, hand) for hand in range(1, 4))
