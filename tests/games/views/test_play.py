"""The table's page, and play without JavaScript. Only a game's end may touch the database."""

import pytest
from django.test import Client
from django.utils.translation import override
from hypothesis import given, settings
from hypothesis import strategies as st

from games.engine.play import Play
from games.state.intentions import MAX_BATCH
from games.state.tokens import load_token
from games.text.messages import moves_word
from tests.hands import DEAD_END, HAND_2_WIN, as_intentions, played, position, token_for
from tests.markup import Page


@pytest.fixture
def fresh(visit):
    return visit("/en/freecell/1/").token


class TestDealing:
    def test_a_hand_has_its_own_address(self, visit):
        page = visit("/en/freecell/617/")
        assert (page.table["data-hand"], page.table["data-status"]) == ("617", "playing")
        assert page.pile("t1") == ["7D", "TD", "TH", "KD", "4C", "4S", "JD"]
        assert [page.stat(name) for name in ("moves", "score", "cards-per-move")] == [0, 0, 5]

    def test_the_game_address_deals_at_random(self, visit):
        assert len({visit("/en/freecell/").table["data-hand"] for _ in range(5)}) > 1

    def test_numbers_stay_plain_in_ukrainian(self, visit):
        assert visit("/uk/freecell/99999/").table["data-hand"] == "99999"

    def test_the_lost_hand_comes_with_a_notice(self, visit):
        assert "cannot be won" in visit("/en/freecell/11982/").notice

    def test_another_spelling_of_a_number_leads_to_the_address(self, client):
        assert client.get("/en/freecell/00617/")["Location"] == "/en/freecell/617/"

    @pytest.mark.parametrize("hand", ["0", "100000", "abc", "9" * 5000], ids=lambda text: text[:6])
    def test_a_hand_out_of_range_gets_the_range(self, visit, hand):
        page = visit(f"/uk/freecell/{hand}/")
        assert page.status == 404
        assert "від 1 до 99 999" in page.text()

    def test_a_get_is_always_a_whole_page(self, visit):
        page = visit("/en/freecell/", headers={"HX-Request": "true"})
        assert page.one("html")

    @pytest.mark.django_db
    def test_the_menu_deals(self, submit, fresh):
        page = submit(submit(fresh, "tap 6S").token, "number", hand="№ 617")
        assert (page.table["data-hand"], page.stat("moves")) == ("617", 0)

    @pytest.mark.parametrize("intention", ["again", "number"])
    def test_a_game_in_progress_is_not_dealt_again(self, submit, fresh, intention):
        token = submit(fresh, "tap 6S").token
        assert submit(token, intention, hand=1).token == token

    def test_a_wrong_number_keeps_the_game(self, submit, fresh):
        token = submit(fresh, "tap 6S").token
        page = submit(token, "number", hand="abc")
        assert (page.status, page.token) == (400, token)


@pytest.mark.parametrize(
    ("accepted", "used"), [("gzip, br", "br"), ("gzip", "gzip"), ("br;q=0, gzip", "gzip")]
)
def test_the_table_is_compressed_as_the_browser_allows(client, accepted, used):
    response = client.get("/en/freecell/", headers={"Accept-Encoding": accepted})
    assert response["Content-Encoding"] == used


class TestMoving:
    def test_a_batch_is_played_in_order(self, submit, fresh):
        page = submit(fresh, "move 2H c1", "move 8D t2", "move 8C c2")
        assert (page.pile("c1"), page.pile("t2")[-1], page.pile("c2")) == (["2H"], "8D", ["8C"])

    def test_a_refusal_says_why_and_drops_the_rest(self, submit, fresh):
        page = submit(fresh, "tap 6S", "move 9C c1", "tap 2H")
        assert (page.stat("moves"), page.one("[data-refused]")["data-card"]) == (1, "9C")
        assert "cell is taken" in page.notice
        assert "were not made" in page.notice

    def test_a_stray_tap_costs_nothing_after_it(self, submit, fresh):
        page = submit(fresh, "tap 6S", "tap JD", "tap 9C")
        assert (page.stat("moves"), page.one("[data-refused]")["data-card"]) == (2, "JD")

    @pytest.mark.parametrize(
        ("language", "words"), [("en", "only 3 cards into"), ("uk", "лише 3 карти")]
    )
    def test_a_refused_run_is_told_the_limit(self, submit, language, words):
        start = position("6S 5H 4S 3H", "9D", "TS", "KC", "KD", "KH", "KS", cells="QC QD")
        token = token_for(Play("freecell", 1, start))
        assert words in submit(token, "move 6S t8", url=f"/{language}/freecell/").notice

    @pytest.mark.parametrize("late", ["tap AS", "move AS f4", "move AS c3"])
    def test_input_for_a_card_that_autoplay_took_loses_nothing_after_it(self, submit, late):
        page = submit(token_for(played(2, [])), "move 5S c1", late, "move 3H c2")
        assert (page.pile("f4"), page.pile("c2")) == (["AS"], ["3H"])

    def test_any_foundation_takes_a_card_to_its_own(self, submit):
        assert submit(token_for(played(2, [])), "move AS f1").pile("f4") == ["AS"]

    def test_redo_is_in_the_token(self, submit, fresh):
        undone = submit(fresh, "tap 6S", "tap 9C", "undo", "undo")
        assert submit(undone.token, "redo").pile("c1") == ["6S"]

    def test_a_hint_marks_a_legal_move_and_the_play(self, submit, fresh, time_enough):
        page = submit(fresh, "hint")
        card, pile = page.one('[data-hint="from"]'), page.one('[data-hint="to"]')
        assert submit(fresh, f"move {card['data-card']} {pile['data-pile']}").stat("moves") == 1
        assert load_token(page.token).play.helped
        assert page.text("[data-reason]") == page.notice

    def test_a_hint_overtaken_by_a_move_is_dropped(self, submit, fresh):
        page = submit(fresh, "hint", "tap 6S")
        assert page.one("[data-hint]") is None
        assert not load_token(page.token).play.helped

    def test_a_dead_end_offers_undo_and_a_new_hand(self, submit):
        page = submit(token_for(DEAD_END))
        assert page.table["data-status"] == "stuck"
        assert (
            page.text(".dead-end") == "No useful moves are left. Undo a few, or start a new game."
        )

    def test_a_move_needs_no_cookie(self, fresh):
        strict = Client(enforce_csrf_checks=True)
        assert strict.post("/en/freecell/", {"token": fresh, "do": "tap 6S"}).status_code == 200


@pytest.mark.django_db
class TestWinning:
    def test_the_bonus_follows_the_clock(self, submit):
        page = submit(token_for(played(2, [])), *as_intentions(HAND_2_WIN), "undo", ms=300_000)
        assert (page.table["data-status"], page.stat("score")) == ("won", 780)
        assert "Hand # 2 Easy Time 5:00 Moves 42" in page.text(".win")
        assert "520 + 260 for speed" in page.text(".win")

    @pytest.mark.parametrize(
        "words", ["1 хід", "2 ходи", "5 ходів", "11 ходів", "21 хід", "22 ходи", "111 ходів"]
    )
    def test_ukrainian_plurals(self, words):
        moves = int(words.split()[0])
        with override("uk"):
            assert f"{moves} {moves_word(moves)}" == words


class TestBadInput:
    def test_a_damaged_token_gets_a_message_and_a_playable_table(self, submit, fresh):
        page = submit(fresh[:-5], "tap 6S", url="/uk/freecell/1/")
        assert page.status == 400
        assert "Не вдалося прочитати" in page.notice
        assert submit(page.token, "tap 6S").stat("moves") == 1

    @pytest.mark.parametrize(
        "intentions",
        [["fly"], ["tap 1X"], ["move 6S t9"], ["tap"], ["\0"], ["undo"] * (MAX_BATCH + 1)],
    )
    def test_a_malformed_move_keeps_the_game(self, submit, fresh, intentions):
        page = submit(fresh, *intentions)
        assert (page.status, page.token) == (400, fresh)
        assert "could not be understood" in page.notice

    @pytest.mark.parametrize("ms", ["-1", "NaN", "²", "9" * 5000], ids=lambda text: text[:3])
    def test_a_malformed_clock_keeps_the_game(self, submit, fresh, ms):
        assert submit(fresh, "tap 6S", ms=ms).token == fresh

    def test_an_oversized_body_is_refused(self, submit):
        page = submit("x" * 200_000)
        assert page.status == 413
        assert "too much" in page.notice

    @settings(max_examples=60)
    @given(
        st.dictionaries(
            st.sampled_from(["do", "card", "pile", "picked", "hand", "ms"]),
            st.text() | st.sampled_from(["6S", "JD", "t1", "f1", "number", "menu", "move 6S f1"]),
        )
    )
    @pytest.mark.slow
    def test_no_form_is_a_server_error(self, fields):
        response = Client().post("/en/freecell/", {"token": token_for(played(1, [])), **fields})
        assert response.status_code in (200, 302, 400)


class TestWithoutJavaScript:
    @pytest.fixture
    def click(self, client):
        def click(page, **button):
            hidden = {field["name"]: field["value"] for field in page.all("#game [type=hidden]")}
            return Page(client.post("/en/freecell/1/", hidden | button, follow=True))

        return click

    @pytest.mark.parametrize(
        ("second", "pile"), [({"pile": "c3"}, "c3"), ({"card": "6S"}, "c1")], ids=["place", "same"]
    )
    def test_a_card_then_a_place(self, visit, click, second, pile):
        picked = click(visit("/en/freecell/1/"), card="6S")
        assert picked.one('[aria-pressed="true"]')["data-card"] == "6S"
        assert click(picked, **second).pile(pile) == ["6S"]

    def test_another_card_of_the_pile_is_a_change_of_mind(self, visit, click):
        page = click(click(visit("/en/freecell/1/"), card="6D"), card="6S")
        assert page.one('[name="picked"]')["value"] == "6S"

    def test_a_wrong_number_stays_in_the_open_menu(self, visit, click):
        page = click(visit("/en/freecell/1/"), do="number", hand='"><b>')
        assert page.one("#menu[open] [aria-invalid]")["value"] == '"><b>'

    def test_a_number_leads_to_its_address(self, visit, click):
        page = click(visit("/en/freecell/1/"), do="number", hand="#617")
        assert page.response.redirect_chain == [("/en/freecell/617/", 302)]
