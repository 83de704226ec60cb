"""What can be read from, and that none of it is ever written over."""

import bz2
import codecs
import gzip
import io
import os
import pickle
import zipfile
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import IO, Any

import pgnkit
import pyarrow
import pytest

RETI = '[White "Réti"]\n[Black "Sämisch"]\n[WhiteElo "2500"]\n[Result "1-0"]\n\n1. Nf3 1-0\n'
SET_UP = b'[FEN "7k/8/8/8/8/8/8/KR6 w - - 0 1"] [Z "last"] 1. Rb2 *'


def test_a_source_is_a_path_bytes_an_open_file_games_or_a_list(tmp_path: Path) -> None:
    with zipfile.ZipFile(tmp_path / "a.zip", "w") as archive:
        archive.writestr("a.pgn", "1. a4 *")
    game = next(pgnkit.read(b"1. d4 *"))
    with (tmp_path / "a.zip").open("rb") as zipped:
        games = pgnkit.read(
            [tmp_path / "a.zip", gzip.compress(b"1. b4 *"), io.StringIO("1. c4 *"), zipped, game]
        )
        assert [game.moves[0].san for game in games] == ["a4", "b4", "c4", "a4", "d4"]
    assert next(pgnkit.read(b"White,Moves\nAnna,e4", from_="csv")).tags["White"] == "Anna"


def renamed(path: Path) -> IO[Any]:
    file = path.rename(path.with_name("old.pgn")).open("rb")
    path.with_name("old.pgn").rename(path)
    return file


def linked(path: Path) -> IO[Any]:
    os.link(path, path.with_name("link.pgn"))
    return path.with_name("link.pgn").open("rb")


@pytest.mark.parametrize("option", ["output", "rejects"])
@pytest.mark.parametrize(
    "opened",
    [
        lambda path: path.open("rb"),
        lambda path: path.open(encoding="utf-8"),
        lambda path: os.fdopen(os.open(path, os.O_RDONLY), "rb"),
        gzip.open,
        bz2.open,
        renamed,
        linked,
        pgnkit.read,
    ],
)
def test_an_open_input_is_never_written_over(
    opened: Callable[[Path], Any], option: str, tmp_path: Path
) -> None:
    path = tmp_path / "a.pgn"
    path.write_text(RETI, encoding="utf-8")
    options: dict[str, Any] = {option: path, "force": True}
    with opened(path) as file, pytest.raises((OSError, ValueError), match="is an input"):
        pgnkit.convert("pgn", file, **options)
    assert path.read_text(encoding="utf-8") == RETI


def test_a_member_of_a_zip_may_be_written_to_a_file_of_its_name(
    tmp_path: Path, monkeypatch: pytest.MonkeyPatch
) -> None:
    monkeypatch.chdir(tmp_path)
    Path("a.pgn").write_text("1. a4 *")
    with zipfile.ZipFile("a.zip", "w") as archive:
        archive.writestr("a.pgn", "1. b4 *")
        pgnkit.convert("pgn", archive.open("a.pgn"), output="a.pgn")
    assert "1. b4" in Path("a.pgn").read_text()


@pytest.mark.parametrize("encoding", ["latin-1", "utf-16-le"])
def test_text_is_not_decoded_again(encoding: str) -> None:
    raw = RETI.encode(encoding)
    texts: list[Any] = [
        io.TextIOWrapper(io.BytesIO(raw), encoding),
        codecs.getreader(encoding)(io.BytesIO(raw)),
        io.StringIO("\ufeff" + RETI),
    ]
    games = pgnkit.read([*texts, raw], encoding=encoding.replace("-le", "le"), strict=True)
    assert [game.tags["White"] for game in games] == ["Réti"] * 4


def test_an_edit_to_the_tags_changes_the_game() -> None:
    game = next(pgnkit.read(RETI.encode()))
    game.tags.update(White='Réti, "R"', Result="0-1", BlackElo="2400")
    del game.tags["WhiteElo"]
    for same in game, pickle.loads(pickle.dumps(game)), next(pgnkit.read(str(game).encode())):
        assert (same.tags["White"], same.result, same.tags["BlackElo"]) == (
            'Réti, "R"',
            "0-1",
            "2400",
        )
        assert "WhiteElo" not in str(same) and str(same).endswith("1. Nf3 0-1\n")


@pytest.mark.parametrize(
    ("edit", "error", "says"),
    [
        (lambda tags: tags.pop("FEN"), ValueError, "cannot be removed"),
        (lambda tags: tags.update(Variant="Atomic"), ValueError, "what the moves mean"),
        (lambda tags: tags.update(Result="won"), ValueError, "not a result"),
        (lambda tags: tags.update({"Two words": ""}), ValueError, "name of a tag"),
        (lambda tags: tags.update(Round=None), TypeError, "Round"),
    ],
)
def test_an_edit_that_no_game_can_have_is_refused(
    edit: Callable[[dict[str, str]], object], error: type[Exception], says: str
) -> None:
    game = next(pgnkit.read(SET_UP))
    edit(game.tags)
    assert repr(game).startswith("<pgnkit")
    with pytest.raises(error, match=says):
        pgnkit.convert("pgn", game)


def test_games_are_read_edited_and_written_in_a_loop(tmp_path: Path) -> None:
    def numbered() -> Iterator[pgnkit.Game]:
        for game in pgnkit.read(RETI.encode() * 600):
            game.tags["Round"] = str(game.number)
            yield game

    pgnkit.convert("pgn", numbered(), output=tmp_path / "a.pgn")
    for source in tmp_path / "a.pgn", numbered(), list(numbered()):
        rounds = pyarrow.table(pgnkit.table(source, columns="Round"))["Round"]
        assert rounds.to_pylist() == [str(number) for number in range(1, 601)]


def test_games_pass_on_as_they_were_read() -> None:
    odd = SET_UP + b'\n\n[Z "first"] [White "Anna"] 1. e4 {Two\nlines; a { brace} *'
    games = list(pgnkit.read(odd, quiet=True))
    assert pgnkit.convert("json", games) == pgnkit.convert("json", odd, quiet=True)


def test_a_failing_iterator_leaves_no_file(tmp_path: Path) -> None:
    def failing() -> Iterator[pgnkit.Game]:
        yield from pgnkit.read(RETI.encode() * 600)
        raise KeyError("mine")

    with pytest.raises(KeyError, match="mine"):
        pgnkit.convert("pgn", failing(), output=tmp_path / "a.pgn")
    paths: Any = iter([tmp_path])
    with pytest.raises(TypeError, match="must give games"):
        pgnkit.convert("pgn", paths, output=tmp_path / "a.pgn")
    assert os.listdir(tmp_path) == []
