"""The browser's copy of the rules gives what the engine gives, after every input."""

import json
import shutil

import pytest

from games.engine.deals import BadHandError, read_hand_number
from games.engine.rules import Reason
from games.engine.variants import VARIANTS
from games.kinds import game_of
from games.text.messages import reasons
from tests.js.node import node
from tests.js.seeded_games import seeded_game
from tests.servers import ROOT

CLIENT = ROOT / "games/client"
INPUTS = {"freecell": 28_000, "klondike": 15_000, "spider": 6_000}
"""For each variant of that game. The cheaper an input is, the more there are."""
USUAL_INPUTS = 10_000


def inputs_for(variant):
    return INPUTS.get(VARIANTS[variant].game, USUAL_INPUTS)


def games_of(variant, inputs):
    games = []
    while inputs > 0:
        games.append(seeded_game(variant, len(games)))
        inputs -= len(games[-1]["steps"])
    return games


def compare(games, client=CLIENT):
    done = node("tests/js/replay.js", client, given=json.dumps(games))
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


@pytest.mark.slow
@pytest.mark.parametrize("variant", VARIANTS)
def test_both_agree_on_every_input(variant):
    games = games_of(variant, inputs_for(variant))
    report = compare(games)
    assert report["differences"] == []
    assert report["inputs"] >= inputs_for(variant)

    seen = " ".join(shown for game in games for _, shown in game["steps"])
    refused = set(reasons(game_of(variant))) - {Reason.LOG_FULL}
    wanted = [" won ", " stuck ", *(f"{one.name}:" for one in refused)]
    assert [one for one in wanted if one not in seen] == []
    assert {game["autoplay"] for game in games} == {True, False}


def test_that_is_200_000_inputs():
    assert sum(map(inputs_for, VARIANTS)) >= 200_000


@pytest.mark.slow
@pytest.mark.parametrize(
    ("variant", "file", "right", "wrong"),
    [
        ("freecell", "rules/foundations.js", "rank(card) <= 2", "rank(card) <= 3"),
        ("klondike-turn-3", "kinds/klondike/rules.js", "turn === 1 ?", "turn > 0 ?"),
        ("spider-2", "kinds/spider/rules.js", "-suitedRun(there)", "suitedRun(there)"),
    ],
)
def test_a_planted_difference_is_found(tmp_path, variant, file, right, wrong):
    shutil.copytree(CLIENT, tmp_path, dirs_exist_ok=True)
    shutil.copy(ROOT / "package.json", tmp_path)
    (tmp_path / file).write_text((CLIENT / file).read_text().replace(right, wrong))
    assert compare(games_of(variant, 3000), tmp_path)["differences"]


def test_both_read_a_typed_number_alike():
    def read(text):
        try:
            return read_hand_number(text)
        except BadHandError:
            return 0

    numbers = ["617", "00617", "0", "99999", "100000", "11,982", "11\u00a0982", "1.5", "６１７", ""]
    texts = [
        f"{before}{number}{after}"
        for before in ("", " ", "#", "№ ", "No. ", "n°", "-", "\ufeff", "\u200e", "Гра 2, № ")
        for number in numbers
        for after in ("", ".", " ", "\r\n", "..", " 1", ", hard", "O", "»")
    ]
    script = f"""import {{ readHandNumber }} from "{CLIENT.as_uri()}/rules/deals.js";
        console.log(JSON.stringify({json.dumps(texts)}.map(readHandNumber)))"""
    assert json.loads(node("--input-type=module", given=script).stdout) == list(map(read, texts))


def test_the_copy_has_a_file_for_each_of_the_engines_that_play_needs():
    engine = {path.stem for path in (ROOT / "games/engine").glob("*.py")}
    copy = {path.stem for folder in ("rules", "kinds") for path in (CLIENT / folder).iterdir()}
    assert copy == engine - {"__init__", "notation"}
