import os
import shutil

import pytest

from tests.browser.driver import PHONE, Table, layout_of
from tests.hands import HAND_2_WIN, played
from tests.servers import ROOT, free_port, wait_for
from tests.services import smtp_server
from tests.stack.control import running_stack, stack_folder
from tests.stack.visitor import Visitor, letter_to, new_address

SOURCE = ("accounts", "freecell_site", "games", "stats", "templates", "locale")
NEW_KEY = "the next key, which is just as long and just as secret as the last"


@pytest.fixture
def next_release(tmp_path):
    """It differs in a script that a page fetches only at a win, and so in every script's name."""
    for name in SOURCE:
        shutil.copytree(ROOT / name, tmp_path / name)
    with (tmp_path / "games/static/games/celebrate.js").open("a") as script:
        script.write("\nexport const release = 2;\n")
    return tmp_path


def test_a_new_key_and_release_under_an_open_page_lose_nothing(browser, next_release):
    port, smtp_port, address, missing = free_port(), free_port(), new_address(), []
    mail = {"port": port, "EMAIL_URL": f"smtp://127.0.0.1:{smtp_port}"}
    rotated = {"SECRET_KEY": NEW_KEY, "SECRET_KEY_FALLBACKS": os.environ["SECRET_KEY"]}
    with (
        stack_folder() as folder,
        smtp_server(smtp_port) as inbox,
        browser.new_context(base_url=f"http://127.0.0.1:{port}", **PHONE) as context,
    ):
        table = Table(context.new_page())
        page, script = table.page, 'script[src*="/main."]'
        page.on("response", lambda one: one.status == 404 and missing.append(one.url))
        with running_stack(folder, web=1, **mail) as old:
            user, newcomer = Visitor(old), Visitor(old)
            user.sign_in(inbox)
            with old.down("worker"):
                assert newcomer.post("/en/sign-in/", email=address).status == 200
                old.local.supervisor.stopProcess("redis")  # Keeps the letter for the next release.
            guest = Visitor(old)
            guest.win(300)
            table.resume(played(2, HAND_2_WIN[:-3]), seconds=300)
            old_script = page.locator(script).get_attribute("src")
        table.drag(*HAND_2_WIN[-3])

        with running_stack(folder, web=1, PYTHONPATH=str(next_release), **mail, **rotated):
            assert table.settled().layout() == layout_of(played(2, HAND_2_WIN[:-2]))
            with page.expect_response("**/celebrate.*") as celebration:
                table.play(HAND_2_WIN[-2:])
            assert "release" not in celebration.value.text()
            page.locator('[data-stat="xp-earned"]').wait_for()
            # The stored page serves until the new release's files have been stored.
            wait_for(
                lambda: table.reload().page.locator(script).get_attribute("src") != old_script,
                "the new release",
            )
            assert missing == []

            assert guest.get("/en/profile/").stat("wins") == 1
            assert user.get("/en/profile/").one(".who")
            assert newcomer.post(letter_to(inbox, address)[0]).text(".who") == address
