"""The installed package, as Python people use it."""

import gzip
import io
import json
import os
import pickle
import subprocess
import sys
from pathlib import Path
from typing import Any

import duckdb
import pandas
import pgnkit
import polars
import pyarrow
import pyarrow.parquet
import pytest

TESTDATA = Path(__file__).resolve().parents[3] / "testdata"
CLUB = TESTDATA / "club.pgn"
RICH = b"""[Z "first"] [Variant "Crazyhouse"] {Start [%csl Gd4]} 1. e4 $1 {Two
lines [%clk 0:01:00.5] [%emt 0:00:02] [%eval 0.3,9] [%cal Re2e4]} ({Or} 1. d4 -- (1... d5)) (1. c4)
d5 2. exd5 {[%eval #-9]} Nf6 3. Nf3 c6 4. dxc6 e6 5. Be2 Be7 6. O-O O-O 7. cxb7 a6 8. bxa8=Q h6
9. @e4 1-0"""
ONE_BAD = b"1. e4 *\n\n1. d4 d4 *\n\n1. c4 *\n\n1. f4 *\n\n1. g4 *"


def as_json(thing: pgnkit.Game | pgnkit.Move, like: dict[str, Any]) -> dict[str, Any]:
    """The attributes that have the names of these JSON fields."""
    renamed = {"startFen": "start_fen", "commentsBefore": "comments_before", "from": "from_"}
    found = {name: getattr(thing, renamed.get(name, name)) for name in like}
    if "moves" in like:
        found["moves"] = line_as_json(found["moves"], like["moves"])
    if "variations" in like:
        pairs = zip(found["variations"], like["variations"], strict=True)
        found["variations"] = [line_as_json(*pair) for pair in pairs]
    return found


def line_as_json(moves: list[pgnkit.Move], like: list[dict[str, Any]]) -> list[dict[str, Any]]:
    return [as_json(*pair) for pair in zip(moves, like, strict=True)]


def test_a_game_has_the_fields_of_its_json_even_after_pickling() -> None:
    (expected,) = json.loads(pgnkit.convert("json", RICH, fields="all"))
    game = next(pgnkit.read(RICH))
    for same in game, pickle.loads(pickle.dumps(game)):
        assert as_json(same, expected) == expected
        assert str(same) == pgnkit.convert("pgn", RICH).decode().removesuffix("\n")
    inner = pickle.loads(pickle.dumps(game.moves[0].variations[0][1]))
    assert (inner.uci, inner.variations[0][0].san) == ("0000", "d5")


def test_games_and_moves_have_the_other_fields_too() -> None:
    game = next(pgnkit.read(CLUB))
    assert (game.ending, game.minelo, game.speed, game.file) == ("checkmate", 1720, None, str(CLUB))
    first = game.moves[0]
    assert (first.next, first.turn, first.board[28], first.eval) == ("e5", "b", 1, None)
    assert (game.fen(ply=1), game.fen()) == (first.fen, game.moves[-1].fen)
    assert "opening" in dir(game) and "<svg" in game._repr_svg_()
    with pytest.raises(IndexError):
        game.fen(ply=8)


def test_what_the_first_python_release_pickled_still_loads() -> None:
    with (Path(__file__).parent / "stored" / "0.2.0.pickle").open("rb") as file:
        game, move, error, pgn, expected = pickle.load(file)
    assert as_json(game, expected) == expected and game.file == "<bytes>"
    assert str(game) == str(next(pgnkit.read(pgn)))
    assert (move.uci, move.variations[0][0].san) == ("0000", "d5")
    assert (type(error), error.fault.line) == (pgnkit.PgnError, 3)


def test_a_bad_game_warns_and_is_listed_or_raises_in_its_turn() -> None:
    games = pgnkit.read(ONE_BAD)
    with pytest.warns(pgnkit.PgnWarning, match="<bytes>:3:7"):
        assert [game.number for game in games] == [1, 3, 4, 5]
    assert [(fault.severity, fault.game) for fault in games.faults] == [("error", 2)]

    strict = pgnkit.read(ONE_BAD, strict=True)
    assert next(strict).number == 1
    with pytest.raises(pgnkit.PgnError) as raised:
        next(strict)
    assert pickle.loads(pickle.dumps(raised.value)).fault.line == 3
    assert list(strict) == []


@pytest.mark.parametrize(
    ("source", "options", "error", "says"),
    [
        ("missing.pgn", {}, FileNotFoundError, "missing.pgn"),
        (TESTDATA, {}, OSError, "testdata"),
        (7, {}, TypeError, "not int"),
        (CLUB, {"wher": "a"}, TypeError, "'where'"),
        (CLUB, {"where": "plys>7"}, ValueError, "plies"),
        (CLUB, {"player": []}, ValueError, "'player' is an empty list"),
        (CLUB, {"position": ()}, ValueError, "empty list"),
        (CLUB, {"limit": True}, TypeError, "not bool"),
        (CLUB, {"strict": "yes"}, TypeError, "True or False"),
    ],
)
def test_a_wrong_call_fails_at_once(
    source: Any,  # noqa: ANN401
    options: dict[str, Any],
    error: type[Exception],
    says: str,
) -> None:
    for function in pgnkit.read, pgnkit.table:
        with pytest.raises(error, match=says):
            function(source, **options)


def test_an_empty_list_of_tests_is_no_test() -> None:
    assert len(list(pgnkit.read(CLUB, where=[], tag=[]))) == 3


def test_an_error_of_the_source_comes_after_the_games_before_it() -> None:
    with pytest.raises(OSError, match="<bytes>"):
        list(pgnkit.read(gzip.compress(b"1. e4 *\n" * 100)[:-9], quiet=True))
    closed = io.BytesIO()
    closed.close()
    with pytest.raises(ValueError, match="closed file"):
        list(pgnkit.read(closed))


def test_each_library_reads_the_stream_and_the_file_alike(tmp_path: Path) -> None:
    columns, file = ["ply", "clock", "next", "board", "fen"], tmp_path / "a.parquet"

    def stream() -> pgnkit.Table:
        return pgnkit.table(RICH, columns=columns, ply="all")

    pgnkit.convert("parquet", RICH, columns=columns, ply="all", output=file)
    whole = pyarrow.table(stream())
    assert whole == pyarrow.parquet.read_table(file)
    assert whole == pyarrow.Table.from_batches(map(pyarrow.record_batch, stream()))
    assert list(map(str, whole.schema.types))[:3] == ["int64", "double", "string"]
    frame = polars.DataFrame(stream())
    assert frame.equals(polars.read_parquet(file))
    assert frame["board"].dtype == polars.Array(polars.Int8, 64)
    for loaded in pandas.DataFrame.from_arrow(stream()), pandas.read_parquet(file):
        assert (loaded["ply"].dtype, loaded["clock"][1], loaded["board"][0][0]) == (
            "int64",
            60.5,
            4,
        )
    rows = stream()  # noqa: F841
    for name in "rows", f"'{file}'":
        query = f"SELECT count(*), max(clock), min(board[61]), max(fen) FROM {name}"
        assert duckdb.execute(query).fetchall() == [(18, 60.5, -6, frame["fen"].max())]


def test_a_table_that_has_been_read_says_so() -> None:
    rows = pgnkit.table(CLUB)
    assert pyarrow.table(rows).num_rows == 3
    with pytest.raises(pyarrow.ArrowException, match="has been read"):
        pyarrow.table(rows)


def test_convert_writes_files_whole_or_not_at_all(tmp_path: Path) -> None:
    pgnkit.convert("pgn", CLUB, output=tmp_path / "{result}.pgn", where="plies<9")
    with pytest.raises(pgnkit.PgnError):
        pgnkit.convert("pgn", ONE_BAD, output=tmp_path / "strict.pgn", strict=True)
    with pytest.raises(ValueError, match="parquet"):
        pgnkit.convert("fen", CLUB, output=tmp_path / "a.parquet")
    with pytest.raises(FileNotFoundError):
        pgnkit.convert("fen", CLUB, output=tmp_path / "no" / "a.fen")
    assert sorted(os.listdir(tmp_path)) == ["0-1.pgn", "1-0.pgn"]


def test_the_command_is_installed() -> None:
    command = [str(Path(sys.executable).with_name("pgnkit")), "check"]
    ran = subprocess.run(command, input=ONE_BAD, capture_output=True, check=False)
    assert (ran.returncode, ran.stdout[:7]) == (1, b"5 games")
