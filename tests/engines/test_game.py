import pytest

from games.engine.play import Play
from games.engine.position import TURN
from tests.engines.browsers import ENGINES
from tests.engines.table import Table
from tests.hands import HAND_2_WIN, played
from tests.servers import ROOT, running_site

# Selenium's WebKitGTK class calls its own deprecated code.
pytestmark = pytest.mark.filterwarnings("ignore:setting remote_server_addr:DeprecationWarning")


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    settings = {"DJANGO_SETTINGS_MODULE": "tests.engines.settings", "PYTHONPATH": str(ROOT)}
    with running_site(tmp_path_factory.mktemp("site"), **settings) as site:
        yield site


@pytest.fixture(params=ENGINES)
def table(request, site, tmp_path):
    with ENGINES[request.param](tmp_path, 1280, 800) as browser:
        table = Table(browser, site.url)
        yield table
        assert table.faults() == []


def test_a_short_game(table):
    table.open("/en/freecell/1/")
    table.tap("[data-card='6S']")
    table.expect(tapped := played(1, [("6S", "c1")]))
    table.drag("9C", "c3")
    table.expect(played(1, [("9C", "c3")], tapped))
    table.tap("[data-action=undo]")
    table.expect(tapped)

    table.tap("[data-action=hint]")
    table.shows("[data-hint=from]")
    table.shows("[data-hint=to]")

    table.tap("[data-action=menu]")
    table.tap("[data-action=settings]")
    table.shows("dialog[open]")
    table.escape()
    table.until("!document.querySelector('dialog[open]')")
    table.settle()

    table.reload()
    table.expect(tapped)

    table.open("/en/klondike/1/")
    table.tap("[data-pile=stock]")
    table.expect(Play.deal("klondike", 1).move(TURN))

    table.resume(play := played(2, HAND_2_WIN[:-3]))
    for step in HAND_2_WIN[-3:]:
        table.expect(play)
        table.drag(*step)
        play = played(2, [step], play)
    table.shows("[data-table][data-status=won]")
    table.shows("[data-stat=xp-earned]")
    table.settle()
