"""What every registered variant and game must do. A new one is taken up with no change here."""

import json
from dataclasses import replace
from functools import reduce
from itertools import product

import pytest
from django.contrib.staticfiles import finders
from django.utils.translation import override
from hypothesis import given, settings
from hypothesis import strategies as st

from games.advice import searches
from games.engine.cards import CODE, DOWN, is_down
from games.engine.deals import FIRST_HAND, LAST_HAND, BadHandError
from games.engine.input import Intention, perform
from games.engine.labels import labels
from games.engine.packing import pack_moves, unpack_moves
from games.engine.play import Play, replay
from games.engine.position import TURN, Move
from games.engine.rules import IllegalMoveError, Reason
from games.engine.variants import VARIANTS
from games.guides.topics import TOPICS
from games.kinds import GAMES, game_of, variant_info
from games.models import Result
from games.records.daily import url_of
from games.records.dealing import choices, hands_to_deal, random_hand
from games.rendering.pictures import game_picture
from games.solver.catalogue import catalogue
from games.solver.solve import wins
from games.solver.without_autoplay import spelled_out
from games.state.tokens import Attempt, dump_token, load_token, now_ms
from games.text import messages
from stats.distributions import rebuild
from tests.changes import change
from tests.games.random_plays import plays
from tests.hands import a_win, intention_for, part_of_a_win, token_for
from tests.stats.people import a_guest, stored_win

each_variant = pytest.mark.parametrize("variant", VARIANTS)
each_game = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)


def cards_of(position):
    return [card for cards in position.piles.values() for card in cards]


@each_variant
class TestRules:
    def test_a_deal_is_a_whole_deck_and_follows_from_its_number(self, variant):
        rules = VARIANTS[variant]
        first, last = rules.deal(FIRST_HAND), rules.deal(LAST_HAND)
        assert first == rules.deal(FIRST_HAND) != last
        for deal in (first, last):
            assert set(deal.piles) == set(rules.piles)
            assert len({card % DOWN for card in cards_of(deal)}) == rules.deck_size
            assert (len(cards_of(deal)), rules.cleared(deal)) == (rules.deck_size, 0)
        with pytest.raises(BadHandError):
            rules.deal(LAST_HAND + 1)

    @settings(max_examples=14)
    @given(data=st.data())
    def test_exactly_the_offered_moves_are_legal_and_each_refusal_has_words(self, variant, data):
        play = data.draw(plays([variant]))
        rules, position = play.rules, play.position
        sizes = range(max(map(len, position.piles.values())) + 2)
        accepted, reasons = [], set()
        for move in map(Move._make, product(rules.piles, rules.piles, sizes)):
            try:
                rules.check(position, move)
                accepted.append(move)
            except IllegalMoveError as refusal:
                reasons.add(refusal.reason)
        assert sorted(rules.legal_moves(position)) == sorted(accepted)
        assert list(unpack_moves(pack_moves(accepted))) == accepted
        taps = (perform(play, Intention("tap", card % DOWN)) for card in cards_of(position))
        reasons |= {tap.refusal.reason for tap in taps if tap.refusal}
        assert reasons <= set(messages.reasons(game_of(variant)))
        for move in accepted:
            assert messages.describe_move(game_of(variant), position, move)

    @settings(max_examples=14)
    @given(data=st.data())
    def test_a_play_keeps_its_cards_and_survives_its_token_undo_and_redo(self, variant, data):
        play = data.draw(plays([variant]))
        positions = list(replay(play.rules, play.hand, play.line))
        first, last = (sorted(card % DOWN for card in cards_of(positions[i])) for i in (0, -1))
        assert first == last
        loaded = load_token(token_for(play)).play
        assert loaded == play
        back = data.draw(st.sampled_from([play, loaded]))  # With and without its past positions.
        for expected in reversed(positions[:-1]):
            back = back.undo()
            assert back.position == expected
        for _ in positions[1:]:
            back = back.redo()
        assert (back, back.can_redo) == (play, False)


@each_variant
class TestPages:
    @pytest.mark.parametrize("language", ["uk", "en"])
    def test_the_table_has_its_cards_its_figure_and_its_guide(self, visit, variant, language):
        page, play = visit(f"/{language}/{variant}/1/"), Play.deal(variant, 1)
        for pile, cards in play.position.piles.items():
            assert page.pile(pile) == [CODE[card] for card in cards]
        if figure := game_of(variant).figure:
            assert page.stat(figure.stat) == figure.value(play)
        for plan in game_of(variant).plans(play.rules):
            assert plan.spots.keys() == play.position.piles.keys()
        assert page.one("#guide #rules")
        assert bool(page.one("[data-action=next]")) == game_of(variant).has_next_hand

    def test_its_script_gets_the_refusals_of_its_own_game_alone(self, visit, variant):
        words = json.loads(visit(f"/en/{variant}/").one("#setup").text)["words"]
        sent = {reason for reason in Reason if reason.name in words}
        assert sent == set(messages.reasons(game_of(variant))) != set(Reason)

    def test_the_header_links_every_usual_variant_and_all_of_this_game(self, visit, variant):
        page = visit(f"/uk/{variant}/")
        usual = [one for one in VARIANTS if one == variant or not variant_info(one).is_advanced]
        links = {link["href"] for link in page.all("header .games a:not([lang])")}
        dailies = map(override("uk")(url_of), usual)
        pages = (*usual, *game_of(variant).variants, "games")
        assert links == {*dailies, *(f"/uk/{name}/" for name in pages)}

    def test_the_dialogs_offer_autoplay_only_where_it_does_something(self, visit, variant):
        hand, line = a_win(variant)
        start = Play.deal(variant, hand).with_autoplay(False)
        does_something = len(list(spelled_out(start, start.position, line))) > len(line)
        assert bool(visit(f"/en/{variant}/").one("[name=autoplay]")) == does_something

    def test_a_token_opens_no_other_variant(self, submit, variant):
        other = next(one for one in VARIANTS if one != variant)
        assert submit(token_for(Play.deal(variant, 1)), url=f"/en/{other}/").status == 400

    def test_without_javascript_a_move_undo_and_redo_pass_through_the_token(self, submit, variant):
        play, url = part_of_a_win(variant, 0.5), f"/en/{variant}/"
        move = a_win(variant)[1][play.cursor]
        undone = submit(token_for(play), intention_for(play, move), "undo", url=url)
        assert load_token(undone.token).play.position == play.position
        redone = load_token(submit(undone.token, "redo", url=url).token)
        assert redone.play.position == play.move(move).position


@pytest.mark.parametrize("variant", [one for one in VARIANTS if labels(one, 1).has_secrets])
class TestFaceDownCards:
    def test_they_are_not_in_the_page(self, visit, variant):
        def secrets(hand):
            page = visit(f"/en/{variant}/{hand}/")
            return [str(card) for card in page.all('[data-card="down"]')], page.token.split(".")[9]

        assert secrets(1) == secrets(2)

    def test_one_cannot_be_asked_for_by_its_face(self, submit, variant):
        play, url = Play.deal(variant, 1), f"/en/{variant}/"
        hidden = [card for card in cards_of(play.position) if is_down(card)][-1]
        assert submit(token_for(play), f"tap {CODE[hidden - DOWN]}", url=url).status == 400
        tapped = submit(token_for(play), f"tap {labels(variant, 1).names[hidden]}", url=url)
        assert (tapped.stat("moves"), "off this one" in tapped.notice) == (0, True)


@each_variant
class TestWinning:
    def test_the_catalogues_lines_win(self, variant):
        known, rules = catalogue(variant), VARIANTS[variant]
        sample = sorted(known.lines)[:: len(known.lines) // 60 + 1]
        assert sample
        assert all(wins(rules, rules.deal(hand), known.line(hand)) for hand in sample)

    def test_a_random_hand_is_of_the_level_asked_for(self, submit, variant):
        known, offered = catalogue(variant), choices(variant)
        assert all(known.is_proven(random_hand(variant)) for _ in range(20))
        for word, levels in offered.items():
            assert {known.levels[hand] for hand in hands_to_deal(variant, word)} <= set(levels)
        if "any" in offered:
            assert not all(map(known.is_proven, hands_to_deal(variant, "any")))
        token = dump_token(Attempt.deal(variant, LAST_HAND))
        page = submit(token, "random", level="medium", url=f"/en/{variant}/")
        assert page.text('[data-live="difficulty"]') == "Medium"

    def test_from_a_proven_hand_hints_alone_win_with_no_search(self, send, variant, monkeypatch):
        monkeypatch.setattr(searches, "REQUEST_SECONDS", 0)
        # The coach has its own tests, and would take most of this one's time.
        monkeypatch.setattr("games.solver.hints.PLANS_TRIED", 0)
        answer = send(Play.deal(variant, min(catalogue(variant).lines)), hint=1)
        while not answer.play.is_won and answer.play.cursor < 1000:
            assert answer.data["why"]
            assert "guess" not in answer.notice
            answer = send(answer.play.move(answer.hint), answer, hint=1)
        assert answer.play.is_won

    def test_a_whole_game_is_one_request(self, send, variant):
        answer = send(won := part_of_a_win(variant))
        assert (answer.status, answer.play) == (200, replace(won, elapsed_ms=300_000))

    @pytest.mark.django_db
    def test_a_win_is_stored_scored_marked_and_compared(self, client, visit, submit, variant):
        won, url = part_of_a_win(variant), f"/en/{variant}/"
        stored_win(a_guest(), 9000, variant=variant)
        rebuild()
        points, pace = 10 * won.rules.goal, won.rules.pace
        page = submit(token_for(won, seconds=pace), url=url)
        assert (page.stat("xp-earned"), page.stat("faster-than")) == (points * 3 // 2, 100)
        stored = client.post(f"{url}results/", change(won, ms=pace * 1000, at=now_ms()))
        assert Result.objects.get(play_id=stored["Play-Id"]).rebuilt_play().is_won
        assert visit(f"/en/wins/{stored['Play-Id']}/").stat("xp-earned") == points * 3 // 2 // 4
        other = next(one for one in VARIANTS if one != variant)
        marks = [visit(f"/en/{one}/{won.hand}/").one("[data-solved]") for one in (variant, other)]
        assert [mark.has_attr("hidden") for mark in marks] == [False, True]
        assert visit("/en/profile/").text(f'[data-tally="{variant}"] tbody td') == "2 of 2"

    @pytest.mark.django_db
    def test_so_is_a_win_without_autoplay(self, finish, variant):
        hand, line = a_win(variant)
        start = Play.deal(variant, hand).with_autoplay(False)
        won = reduce(Play.move, spelled_out(start, start.position, line), start)
        finish(won)
        assert Result.objects.get(won=True).rebuilt_play().position == won.position


@each_game
class TestGame:
    def test_it_describes_exactly_the_engines_variants(self, game):
        own = [variant for variant, rules in VARIANTS.items() if rules.game == game.slug]
        assert list(game.variants) == own
        assert all(variant.partition("-")[0] == game.slug and len(variant) <= 16 for variant in own)
        assert all(info.short_name for info in game.variants.values() if info.is_advanced)

    def test_it_has_its_guides_its_lesson_and_its_pictures(self, visit, game):
        for topic in TOPICS:
            page = visit(f"/en/{game.slug}/{topic}/")
            assert page.one("[name=description]")["content"] == game.guide_descriptions[topic]
            assert page.all(".guide h2[id]")
        assert visit(f"/en/{game.slug}/lesson/").table["data-hand"] == str(game.lesson.hand)
        assert "marker-start" in game_picture(game, is_labelled=True)
        assert finders.find(f"site/share-{game.slug}.png")

    def test_each_step_of_its_lesson_is_what_a_tap_would_do_and_hints_then_win(self, game):
        lesson = game.lesson
        along = lesson.plays()
        for play, (move, caption) in zip(along, lesson.steps, strict=False):
            moves = play.rules.legal_moves(play.position)
            options = [one for one in moves if (one.source, one.size) == (move.source, move.size)]
            assert move == TURN or play.rules.best_place(play.position, options) == move, caption
        won = reduce(Play.move, unpack_moves(lesson.ending), along[-1])
        assert (won.is_won, won.helped) == (True, True)
