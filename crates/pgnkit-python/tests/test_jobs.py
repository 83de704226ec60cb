"""Whole jobs give what the command line gives, and say what it says."""

import json
import subprocess
import sys
import warnings
import zipfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pgnkit
import pyarrow
import pytest

CLUB = Path(__file__).resolve().parents[3] / "testdata" / "club.pgn"
FOOLS_MATE = b"1. f3 e5 2. g4 Qh4# 0-1"
FILES = {
    "club.pgn": CLUB.read_bytes(),
    "twice.pgn": b"1. e4 e5 *\n\n1. e4 {Best.} e5 *",
    "old.pgn": '[White "Réti"] 1. Nf3 *'.encode("latin-1"),
    "names.csv": "Zoë;Zoe Lind\nNobody;Somebody".encode(),
    "lines.pgn": b"1. f3 *",
    "table.csv": b"White,Partie\nAnna,c4 e5",
    "site.json": b'{"games": [{"pgn": "1. d4 d5 *", "rules": "chess"}]}',
}


@pytest.fixture(autouse=True)
def among_files(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.chdir(tmp_path)
    for name, content in FILES.items():
        Path(name).write_bytes(content)
    with zipfile.ZipFile("week.zip", "w") as archive:
        archive.writestr("a.pgn", "1. a4 *")
        archive.writestr("readme.txt", "Thank you all for coming.")
    with zipfile.ZipFile("round.ods", "w") as book:
        book.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        book.writestr("META-INF/manifest.xml", "<manifest:manifest/>")
        book.writestr("content.xml", "".join(sheet([["White", "Moves"], ["Anna", "Nf3"]])))


def sheet(rows: list[list[str]]) -> Iterator[str]:
    yield '<office:spreadsheet><table:table table:name="A">'
    for row in rows:
        yield "<table:table-row>"
        for text in row:
            yield f'<table:table-cell office:value-type="string"><text:p>{text}</text:p>'
            yield "</table:table-cell>"
        yield "</table:table-row>"
    yield "</table:table></office:spreadsheet>"


def command(format: str, source: str, options: dict[str, Any]) -> tuple[bytes, str]:
    words = [f"--{name}" if it is True else f"--{name}={it}" for name, it in options.items()]
    ran = subprocess.run(
        [sys.executable, "-m", "pgnkit", format, source, "-o", "-", *words],
        capture_output=True,
        check=True,
    )
    return ran.stdout, ran.stderr.decode()


@pytest.mark.parametrize(
    ("format", "source", "options", "warning"),
    [
        ("pgn", "club.pgn", {"sort": "-White", "sample": "0%..100%"}, None),
        ("pgn", "club.pgn", {"opening": "barnes"}, None),
        ("fen", "club.pgn", {"repertoire": "lines.pgn", "ply": "match"}, None),
        ("fen", "club.pgn", {"at": "turn=b"}, None),
        ("pgn", "twice.pgn", {"dedupe": True}, None),
        ("pgn", "table.csv", {"map": "Partie=Moves"}, None),
        ("pgn", "site.json", {}, None),
        ("pgn", "round.ods", {}, None),
        ("html", "club.pgn", {"fragment": True}, None),
        ("epub", "club.pgn", {}, None),
        ("docx", "club.pgn", {}, None),
        ("tree", "club.pgn", {"polyglot": True}, None),
        ("pgn", "club.pgn", {"analyse": True, "nodes": 2000}, None),
        ("pgn", "club.pgn", {"rename": "names.csv"}, 'no player named "Nobody"'),
        ("pgn", "old.pgn", {}, "was read as windows-1252"),
        ("pgn", "week.zip", {}, "readme.txt"),
        ("fen", "club.pgn", {"ply": 9}, "2 games were too short"),
    ],
)
def test_it_gives_and_says_what_the_command_line_does(
    format: Any,  # noqa: ANN401
    source: str,
    options: dict[str, Any],
    warning: str | None,
) -> None:
    written, said = command(format, source, options)
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        assert pgnkit.convert(format, source, **options) == written != b""
        assert pgnkit.convert(format, source, **options, quiet=True) == written
    assert [one.category for one in caught] == [pgnkit.PgnWarning] * bool(warning)
    assert not warning or (warning in str(caught[0].message) and warning in said)


def test_stats_gives_rows() -> None:
    rows = pgnkit.stats(pgnkit.read("club.pgn"), by=["player"])
    assert rows == json.loads(command("stats", "club.pgn", {"by": "player", "json": True})[0])
    assert sum(row["games"] for row in rows) == 6


def test_the_copies_that_go_are_set_aside() -> None:
    (game,) = pgnkit.read("twice.pgn", dedupe=True, duplicates="copies.pgn")
    assert game.moves[0].comments == ["Best."] and "Best." in Path("copies.pgn").read_text()


def test_a_review_reaches_games_tables_and_pages() -> None:
    (game,) = pgnkit.read(FOOLS_MATE, analyse=True, nodes=2000)
    assert (game.moves[2].judgement, game.moves[2].nags) == ("blunder", [4])
    assert (game.whiteaccuracy or 100) < (game.blackaccuracy or 0)
    rows = pyarrow.table(pgnkit.table(game, columns="san", at="judgement=blunder"))
    assert rows["san"].to_pylist() == ["g4"]
    assert pgnkit.convert("pdf", game, layout="review").startswith(b"%PDF")
    exercises = pgnkit.read(game, mistakes=True)
    assert "g4" in [exercise.moves[0].variations[0][0].san for exercise in exercises]
    with pytest.raises(ValueError, match="no-such-engine"):
        list(pgnkit.read(FOOLS_MATE, engine="no-such-engine"))
