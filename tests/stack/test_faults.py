"""A test for each row of the table of faults in docs/deploy.md, but for upgrades and limits."""

import time
from concurrent.futures import ThreadPoolExecutor
from threading import Event

import psycopg
import pytest
import redis
from playwright.sync_api import expect

from freecell_site.postgresql.base import LOCK_SECONDS
from games.engine.play import Play
from tests.browser.driver import layout_of
from tests.hands import BEGUN, HAND_2_WIN, played, token_for
from tests.servers import wait_for
from tests.services import smtp_server
from tests.stack.visitor import Visitor, letter_to, long_search, new_address

NEARLY_WON = played(2, HAND_2_WIN[:-1])
PLAYABLE = [
    "/uk/freecell/",
    "/en/freecell/617/",
    "/en/klondike/",
    "/uk/spider-2/",
    "/en/daily/",
    "/en/freecell/hands/",
    "/en/solver/?hand=617",
    "/en/privacy/",
]
OUT_OF_ORDER = pytest.mark.parametrize("fault", ["down", "hung"])


def stored_moves(stack, table):
    play_id = table.root.get_attribute("data-play")
    return stack.query("SELECT moves FROM games_result WHERE won AND play_id = %s", play_id)


def await_xp(table):
    table.page.locator('[data-stat="xp-earned"]').wait_for(timeout=90_000)


def assert_playable(visitor):
    assert {address: visitor.get(address).status for address in PLAYABLE} == dict.fromkeys(
        PLAYABLE, 200
    )
    token = visitor.get("/en/freecell/1/").token
    assert visitor.post("/en/freecell/", token=token, do="tap 6S").pile("c1") == ["6S"]
    assert visitor.post("/en/freecell/", token=token, do="random").status == 200
    # No quick search decides this one, so it would go to the queue.
    hard = token_for(Play.deal("spider-4", 99_999))
    assert visitor.post("/en/spider-4/", token=hard, do="hint").one("[data-hint]")


@pytest.mark.parametrize("button", ["sign in", "delete"])
def test_presses_outlast_one_players_long_lock_and_nobody_else_notices(stack, inbox, button):
    """The lock stands for a first press with many results. It runs before any real outage."""
    visitor, others = Visitor(stack), [Visitor(stack) for _ in range(4)]
    visitor.win(300)
    [(number,)] = stack.query("SELECT max(id) FROM accounts_player")
    url, form, said = "/en/profile/delete/", {"owner": f"Guest {number}"}, "has been deleted"
    if button == "sign in":
        visitor.post("/en/sign-in/", email=(address := new_address()))
        url, form, said = letter_to(inbox, address)[0], {}, "You are signed in"
    twins = [Visitor(stack, {one.name: one.value for one in visitor.cookies}) for _ in range(3)]
    with ThreadPoolExecutor(8) as pool:
        with psycopg.connect(stack.env["DATABASE_URL"]) as database:
            database.execute("SELECT FROM accounts_player WHERE id = %s FOR UPDATE", [number])
            presses = [pool.submit(twin.post, url, **form) for twin in twins]
            until = time.monotonic() + LOCK_SECONDS + 1
            while time.monotonic() < until:
                assert set(pool.map(lambda one: one.get("/en/profile/").status, others)) == {200}
        shown = [press.result().text("main") for press in presses]
    assert [text for text in shown if said not in text] == []


def test_play_goes_on_while_web_processes_are_killed(stack, table):
    table.resume(played(2, HAND_2_WIN[:30]), seconds=300).play(HAND_2_WIN[30:32])
    stack.kill("web1")
    table.play(HAND_2_WIN[32:37])
    stack.wait_until_ready()
    # The next move is inside a process when it dies, and there is no other to take it.
    with stack.hung("web1"), stack.hung("web2"):
        table.drag(*HAND_2_WIN[37])
        expect(table.banner("offline")).to_be_visible()
        stack.kill("web1")
        stack.kill("web2")
    stack.wait_until_ready()
    assert table.settled().layout() == layout_of(played(2, HAND_2_WIN[:38]))
    await_xp(table.play(HAND_2_WIN[38:]))
    assert stored_moves(stack, table) == [(len(HAND_2_WIN),)]


def test_with_no_web_process_the_proxy_explains_and_the_page_comes_back(stack, phone):
    phone.resume(BEGUN, "/uk/freecell/")
    with stack.down("web1", "web2"):
        assert phone.page.reload().status == 502
        expect(phone.page.get_by_role("heading")).to_have_text("Сайт не відповідає")
    expect(phone.pile("c1").locator("[data-card]")).to_be_visible(timeout=90_000)
    assert phone.settled().layout() == layout_of(BEGUN)


@OUT_OF_ORDER
def test_without_postgresql_everybody_can_play(stack, inbox, fault):
    stranger, guest, user = Visitor(stack), Visitor(stack), Visitor(stack)
    guest.win(300)
    user.sign_in(inbox)
    with getattr(stack, fault)("postgres"):
        for visitor in (stranger, guest, user):
            assert_playable(visitor)
        for refusal in (user.get("/en/profile/"), guest.post("/en/sign-in/", email="a@b.co")):
            assert refusal.status == 503
            assert "You can play meanwhile" in refusal.text()
        assert user.json("/readyz")["database"] == "down"
        assert user.get("/healthz").status == 200
    stack.wait_until_ready()
    assert user.get("/en/profile/").one(".who")
    assert guest.get("/en/profile/").stat("wins") == 1


@OUT_OF_ORDER
def test_without_postgresql_a_win_waits_and_is_stored_once(stack, table, fault):
    with getattr(stack, fault)("postgres"):
        table.resume(NEARLY_WON, seconds=300).play(HAND_2_WIN[-1:])
        expect(table.page.locator('[data-waiting="kept"]')).to_be_visible()
    await_xp(table)
    assert stored_moves(stack, table) == [(len(HAND_2_WIN),)]
    table.page.goto("/en/profile/")
    assert table.stat("wins") == 1


def test_a_locked_table_never_takes_every_thread(stack):
    guests = [Visitor(stack) for _ in range(8)]
    for guest in guests:
        guest.win(300)
    waiting = (
        "SELECT count(*) FROM pg_locks WHERE relation = 'accounts_player'::regclass AND NOT granted"
    )
    over, served = Event(), set()

    def keep_loading(guest):
        while not over.is_set():
            assert guest.get("/en/freecell/").status == 200
            served.add(guest)

    with stack.locked(), ThreadPoolExecutor(len(guests)) as pool:
        loading = [pool.submit(keep_loading, guest) for guest in guests]
        try:
            wait_for(lambda: len(served) == len(guests), "every guest to meet the lock")
            wait_for(lambda: stack.query(waiting)[0][0] <= 2, "them to give up")
            assert_playable(guests[0])
            assert stack.query(waiting)[0][0] <= 2  # One for each web process.
        finally:
            over.set()
    assert [one.result() for one in loading] == [None] * len(guests)
    wait_for(lambda: guests[0].get("/en/profile/").status == 200, "the profile")


def test_a_web_process_starts_while_postgresql_is_down(stack):
    with stack.down("postgres", "web2"):
        stack.kill("web1")
        wait_for(lambda: Visitor(stack).get("/healthz").status == 200, "the web process")
        assert_playable(Visitor(stack))


@OUT_OF_ORDER
def test_without_redis_play_works_and_sign_in_explains_until_it_is_back(stack, inbox, fault):
    visitor = Visitor(stack)
    with getattr(stack, fault)("redis"):
        assert_playable(visitor)
        assert visitor.get(visitor.win(300)).stat("xp-earned") == 780
        refusal = visitor.post("/en/sign-in/", email=new_address())
        assert refusal.status == 503
        assert "cannot send email just now" in refusal.text()
        assert visitor.json("/readyz")["broker"] == "down"
    stack.wait_until_ready()
    visitor.sign_in(inbox)
    stack.wait_for_a_recompute()
    assert long_search(stack) in ("lost", "unknown")


def test_a_worker_killed_in_a_recompute_leaves_the_last_one_whole(stack):
    def people():
        return stack.query(
            "SELECT people FROM stats_distribution WHERE variant = 'freecell' AND hand = 0"
        )

    def everybody():
        return stack.query("SELECT count(DISTINCT player_id) FROM games_result WHERE ranked")

    Visitor(stack).win(400)
    visitor = Visitor(stack)
    summary = visitor.win(200)
    wait_for(lambda: people() == everybody(), "the first recompute")
    before = people(), visitor.get(summary).stat("faster-than")

    with psycopg.connect(stack.env["DATABASE_URL"], autocommit=True) as database:
        # Holds a run after it has taken in what changed, and before it has written the figures.
        database.execute("""
            SELECT pg_advisory_lock(1);
            CREATE FUNCTION hold() RETURNS trigger LANGUAGE plpgsql
                AS 'BEGIN PERFORM pg_advisory_xact_lock(1); RETURN NULL; END';
            CREATE TRIGGER hold BEFORE INSERT ON stats_distribution EXECUTE FUNCTION hold()
        """)
        held = "SELECT 1 FROM pg_locks WHERE locktype = 'advisory' AND NOT granted"
        Visitor(stack).win(150)
        wait_for(lambda: stack.query(held), "a run to be held")
        Visitor(stack).win(100)
        stack.kill("worker")
        assert (people(), visitor.get(summary).stat("faster-than")) == before
        database.execute("SELECT pg_advisory_unlock(1)")
        database.execute("DROP FUNCTION hold CASCADE")
    wait_for(lambda: people() == everybody(), "the next recompute")
    assert people() > before[0]


def test_with_smtp_down_the_visitor_is_told_and_the_mail_comes_later(stack, table, smtp_port):
    address, page = new_address(), table.page
    page.goto("/en/sign-in/")
    page.fill("input[type=email]", address)
    page.keyboard.press("Enter")
    warning = page.get_by_text("The email has not gone out yet")
    expect(warning).to_be_visible(timeout=60_000)
    with smtp_server(smtp_port) as inbox:
        _, code = letter_to(inbox, address)
        expect(warning).to_be_hidden()
    page.fill("#code", code)
    page.keyboard.press("Enter")
    expect(page.locator(".who")).to_have_text(address)


def test_a_request_moves_on_from_a_stopped_web_process(stack):
    visitor = Visitor(stack)  # It gives up after 20 s.
    move = {"token": visitor.get("/en/freecell/1/").token, "do": "tap 6S"}
    with stack.hung("web1"):
        # Of several at once, one is sure to be given to the stopped process.
        with ThreadPoolExecutor(8) as pool:
            moves = [pool.submit(visitor.post, "/en/freecell/", **move) for _ in range(8)]
        assert [one.result().pile("c1") for one in moves] == [["6S"]] * 8
        with stack.hung("web2"):
            refusal = visitor.get("/en/freecell/")
    assert refusal.status == 502
    assert refusal.text("h1") == "The site is not answering"


def test_mail_that_a_killed_worker_held_is_sent_while_its_link_lasts(stack, smtp_port):
    address, broker = new_address(), redis.from_url(stack.env["REDIS_URL"])
    Visitor(stack).post("/en/sign-in/", email=address)
    failed = "SELECT 1 FROM accounts_signin WHERE email = %s AND mail_failures > 1"

    def is_held():
        tasks = b"".join(broker.hvals("unacked"))
        return stack.query(failed, address) and b'"retries": 2' in tasks

    wait_for(is_held, "a retry to wait in the worker")
    with stack.hung("worker"):
        # As if five minutes had passed since the worker took it.
        for tag in broker.zrange("unacked_index", 0, -1):
            broker.zincrby("unacked_index", -300, tag)
        broker.delete("unacked_mutex")
        stack.kill("worker")
    with smtp_server(smtp_port) as inbox:
        assert letter_to(inbox, address)
