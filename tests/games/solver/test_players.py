"""The simulated players keep the rules, and cannot see what a person cannot."""

from random import Random

import pytest

from games.engine.cards import is_down
from games.engine.klondike import Klondike
from games.engine.position import Position
from games.engine.variants import VARIANTS
from games.solver.players import imagining, klondike, spider

GAMES = ["klondike", "klondike-turn-3", "spider-1", "spider-2", "spider-4"]


def grader(rules, deal, chance):
    if isinstance(rules, Klondike):
        return klondike.play(rules, deal, chance)
    return spider.play(deal, chance)


def positions(rules, deal, line):
    found = [deal]
    for move in line:
        rules.check(found[-1], move)
        found.append(rules.apply(found[-1], move))
    return found


@pytest.mark.parametrize("variant", GAMES)
@pytest.mark.parametrize("play", [grader, imagining.play])
def test_a_game_replays_in_the_engine_and_ends_as_the_player_says(variant, play):
    rules, results = VARIANTS[variant], set()
    for hand in range(1, 60 if isinstance(rules, Klondike) and play is grader else 13):
        line, is_won = play(rules, rules.deal(hand), Random(hand))
        end = positions(rules, rules.deal(hand), line)[-1]
        assert is_won == (end.cards_home == rules.deck_size)
        results.add(is_won)
    assert True in results or variant == "spider-4"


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
    line, _ = play(rules, deal, Random(1))
    trail = positions(rules, deal, line)
    for made in (len(line) // 8, len(line) // 3, 2 * len(line) // 3):
        other = with_cards_swapped(deal, hidden_throughout(trail[: made + 1]), chance)
        if play(rules, other, Random(1))[0][: made + 1] != line[: made + 1]:
            return True
    return False


@pytest.mark.parametrize("variant", ["klondike", "klondike-turn-3", "spider-2"])
@pytest.mark.parametrize("play", [grader, imagining.play])
def test_moving_the_unseen_cards_about_changes_no_choice(variant, play):
    assert not any(choices_change(VARIANTS[variant], play, hand) for hand in range(1, 7))


@pytest.mark.parametrize("variant", ["klondike", "spider-2"])
def test_a_player_who_peeks_would_be_caught(variant, monkeypatch):
    monkeypatch.setattr(imagining, "_imagined", lambda position, unseen, chance: position)
    assert any(choices_change(VARIANTS[variant], imagining.play, hand) for hand in range(1, 7))
