"""Runs the manual's recipes as written. They need the wheel, jq, zstd, Java and Stockfish."""

import re
import subprocess
import sys
from pathlib import Path

import pyarrow.parquet
import pytest

ROOT = Path(__file__).resolve().parents[2]
# A block marked `recipe`, and the block after it, which holds what it prints.
RECIPE = re.compile(r"```(\w+) recipe\n(.*?)```\s+```text\n(.*?)```", re.DOTALL)
RUNNERS = {
    "sh": ["bash", "-euo", "pipefail", "-c"],
    "python": [sys.executable, "-c"],
    "sql": [
        sys.executable,
        "-c",
        "import duckdb, sys\nfor row in duckdb.sql(sys.argv[1]).fetchall(): print(*row, sep=' | ')",
    ],
}


def run(command: list[str], folder: Path) -> str:
    return subprocess.run(command, cwd=folder, check=True, stdout=subprocess.PIPE, text=True).stdout


@pytest.mark.parametrize("page", ["positions.md", "json.md", "python.md"])
def test_recipes_print_what_the_page_shows(page: str, tmp_path: Path) -> None:
    (tmp_path / "testdata").symlink_to(ROOT / "testdata")
    recipes = RECIPE.findall((ROOT / "docs" / page).read_text(encoding="utf-8"))
    assert len(recipes) >= 3
    for language, code, shown in recipes:
        assert run([*RUNNERS[language], code], tmp_path) == shown


def test_spark_gives_the_rows_of_one_run(tmp_path: Path) -> None:
    club = (ROOT / "testdata" / "club.pgn").read_text(encoding="utf-8")
    quoting = '[Event "A"]\n\n1. e4 {See 1-0\n\n[Event "B"]\n\n1. d4 1-0\n} e5 *\n'
    bad = '[Event "C"]\n\n1. e4 e4 *\n'
    (tmp_path / "big.pgn").write_text("\n".join([club, quoting, bad] * 3), encoding="utf-8")
    run(["zstd", "-q", str(ROOT / "testdata" / "annotated.pgn"), "-o", "small.pgn.zst"], tmp_path)

    job = ["big.pgn", "small.pgn.zst", "--columns", "game,ply,fen,FEN,eval,White,board"]
    script = [sys.executable, str(Path(__file__).with_name("spark_positions.py")), "out"]
    run([*script, *job, "--shard-bytes", "431", "--", "--ply", "all"], tmp_path)

    subprocess.run(
        ["pgnkit", "parquet", *job, "--ply", "all", "-o", "one.parquet"], cwd=tmp_path, check=False
    )
    expected = pyarrow.parquet.read_table(tmp_path / "one.parquet").to_pylist()
    rows = pyarrow.parquet.read_table(tmp_path / "out").to_pylist()
    assert len(list((tmp_path / "out").glob("*.parquet"))) > 3
    assert len(expected) > 100
    assert sorted(rows, key=lambda row: (row["game"], row["ply"])) == expected
