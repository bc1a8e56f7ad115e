import json
import tracemalloc

import pytest
from django.core.management import CommandError, call_command

from games.engine.freecell import FreeCell
from games.engine.notation import write_columns
from games.management import arguments
from games.management.commands import verify
from games.management.resumable import rows_of
from games.reading import solutions


@pytest.fixture
def run(capsys):
    def run(*arguments):
        call_command(*map(str, arguments))
        return [json.loads(line) for line in capsys.readouterr().out.splitlines()]

    return run


@pytest.fixture
def file(tmp_path):
    def file(text):
        (tmp_path / "input").write_text(text)
        return tmp_path / "input"

    return file


def test_what_solve_prints_verify_accepts(run, file):
    solved = run("solve", "freecell", "1-20", "617")
    assert list(solved[0]) == ["hand", "verdict", "cpu_ms", "moves"]
    checked = run("verify", file("".join(f"#{one['hand']}\n{one['moves']}\n" for one in solved)))
    assert checked == [{"hand": hand, "won": True, "error": None} for hand in [*range(1, 21), 617]]


def test_freecell_pros_numbers_are_solved_and_verified(run, file):
    (solved,) = run("solve", "freecell", "6,000,000,000")
    checked = run("verify", file(f"#6000000000\n{solved['moves']}"))
    assert checked == [{"hand": 6_000_000_000, "won": True, "error": None}]


def test_a_board_has_no_hand_and_bare_moves_take_one(run, file):
    (solved,) = run("solve", "freecell", "--board", file(write_columns(FreeCell().deal(5))))
    assert (solved["hand"], solved["verdict"]) == (None, "winnable")
    assert run("verify", file(solved["moves"]), "--hand", 5)[0]["won"]


def test_a_board_upside_down_is_solved_once_its_way_is_named(run, file):
    lines = write_columns(FreeCell().deal(5)).splitlines()
    board = file("\n".join(" ".join(line.split()[::-1]) for line in lines))
    with pytest.raises(CommandError, match="--way columns-turned"):
        run("solve", "freecell", "--board", board)
    (solved,) = run("solve", "freecell", "--board", board, "--way", "columns-turned")
    assert run("verify", file(solved["moves"]), "--hand", 5)[0]["won"]


def test_a_tiny_budget_is_unknown(run):
    assert run("solve", "freecell", 617, "--seconds", 0)[0]["verdict"] == "unknown"


def test_one_failure_fails_verify_after_every_line_is_printed(run, file, capsys):
    with pytest.raises(CommandError, match="3 of 3"):
        run("verify", file("#1\n3a\n#0\n3a\n#2\n3x"))
    errors = [json.loads(line)["error"] for line in capsys.readouterr().out.splitlines()]
    assert ["end before" in errors[0], "not a hand" in errors[1], "“3x”" in errors[2]] == [True] * 3


@pytest.mark.parametrize(
    ("arguments", "text", "cause"),
    [
        (["solve", "freecell", "9-1"], None, "runs backwards"),
        (["solve", "freecell", "1-8589934592"], None, "is not a hand"),
        (["solve", "freecell", "1-8589934591"], None, "at most 1,000,000 hands"),
        (["solve", "klondike", "100000"], None, "give 1 to 99999"),
        (["solve", "freecell", "1", "--seconds=-1"], None, "--seconds"),
        (["solve", "freecell", "--board"], "", "empty"),
        (["solve", "freecell", "1", "--board"], "x", "in place of hand numbers"),
        (["verify", "no-such-file"], None, "cannot be read"),
        (["verify"], "3a 32", "give --hand"),
        (["verify", "--hand=3"], "#1\n3a", "no solution of hand 3"),
    ],
)
def test_bad_input_is_named(run, file, arguments, text, cause):
    with pytest.raises(CommandError, match=cause):
        run(*arguments, *([] if text is None else [file(text)]))


SHAPES = {
    "one line": "3a ",
    "short lines": "3a\n",
    "ligatures": "\ufdfa",
    "one word": "3",
    "headers": "#1\n",
}


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("command", [["verify"], ["solve", "freecell", "--board"]], ids=" ".join)
def test_a_huge_file_is_refused_in_little_more_memory_than_its_size(
    run, file, capsys, monkeypatch, command, shape
):
    monkeypatch.setattr(verify, "MAX_HANDS", 1000)
    monkeypatch.setattr(solutions, "_MAX_WITH_BOARDS", 50_000)
    path = file("#1\n" + SHAPES[shape] * 1_000_000)
    monkeypatch.setattr(arguments, "MAX_FILE_BYTES", path.stat().st_size)
    tracemalloc.start()
    try:
        with pytest.raises(CommandError, match=r"too long|at most 1,000 hands"):
            run(*command, path)
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert peak < 6 * path.stat().st_size
    assert not capsys.readouterr().out


@pytest.mark.parametrize("text", ["My notes", "[1, 2]\n{}\n", "[" * 200_000], ids=len)
def test_another_file_is_not_taken_for_a_catalogues_progress(file, text):
    with pytest.raises(CommandError, match="not a progress file"), rows_of(str, [], file(text), 1):
        pass
