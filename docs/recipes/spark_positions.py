"""Makes one Parquet table of many files, or of shards of big ones, on Spark.

    spark-submit spark_positions.py OUT FILE... --columns game,ply,fen -- --ply all

Options after `--` are those of `pgnkit parquet`. Every worker needs the pgnkit package, and the
files at the same paths. The rows are those of one run over the same files, in no fixed order.
"""

import argparse
import io
import itertools
import os
import sys
import warnings
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import IO, Any

import pgnkit
import pyarrow
import pyarrow.compute
from pyspark.sql import SparkSession
from pyspark.sql.pandas.types import from_arrow_schema

RESULTS = (b" 1-0", b" 0-1", b" 1/2-1/2", b" *")
# These look across games or go by a game's number, so each shard would apply them on its own.
WHOLE_INPUT_OPTIONS = ("game", "unique", "sample", "dedupe", "sort", "limit")


@dataclass(frozen=True)
class Shard:
    path: str
    start: int
    end: int


def next_game(file: IO[bytes], offset: int) -> int:
    """The first `[Event` line from here that follows a result, outside any comment."""
    file.seek(offset)
    file.readline()
    previous, candidate = b"", None
    while line := file.readline():
        if line.startswith(b'[Event "') and previous.endswith(RESULTS):
            if candidate is not None:
                return candidate
            candidate = file.tell() - len(line)
        # A `}` before any `{` shows that the candidate was only quoted in a comment.
        if candidate is not None and b"}" in line.split(b"{")[0]:
            candidate = None
        elif candidate is not None and b"{" in line:
            return candidate
        previous = line.rstrip() or previous
    return file.tell()


def shards(path: str, shard_bytes: int) -> list[Shard]:
    """A packed file cannot be entered in the middle, so it is one shard."""
    size = os.path.getsize(path)
    cuts = {0, size}
    if path.lower().endswith(".pgn"):
        with open(path, "rb") as file:
            cuts.update(next_game(file, at) for at in range(shard_bytes, size, shard_bytes))
    return [Shard(path, start, end) for start, end in itertools.pairwise(sorted(cuts))]


class ShardFile(io.FileIO):
    """A file that ends where its shard does."""

    def __init__(self, shard: Shard) -> None:
        super().__init__(shard.path)
        self.end = shard.end
        self.seek(shard.start)

    def read(self, size: int | None = -1, /) -> bytes:
        left = self.end - self.tell()
        return super().read(left if size is None or size < 0 else min(size, left))


def keywords(words: list[str]) -> dict[str, Any]:
    """`--ply all --where A --where B --salvage` as the package takes it."""
    values: dict[str, list[str]] = {}
    for word in words:
        if word.startswith("--"):
            name, _, word = word[2:].partition("=")
            given = values.setdefault("from_" if name == "from" else name.replace("-", "_"), [])
        given.extend(filter(None, [word]))
    return {name: given or True for name, given in values.items()}


def count_games(shard: Shard) -> int:
    """A bad game has a number too."""
    with ShardFile(shard) as file, warnings.catch_warnings():
        warnings.simplefilter("ignore", pgnkit.PgnWarning)
        games = pgnkit.read(file, threads=1)
        last_good = max((game.number for game in games), default=0)
        return max([last_good, *(fault.game or 0 for fault in games.faults)])


def spark_schema(options: dict[str, Any]) -> pyarrow.Schema:
    """Spark has no list of fixed size, which `board` is."""
    return pyarrow.schema(
        field.with_type(pyarrow.list_(pyarrow.int8())) if field.name == "board" else field
        for field in pyarrow.schema(pgnkit.table(b"", **options))
    )


def convert(shard: Shard, before: int, options: dict[str, Any]) -> Iterator[pyarrow.RecordBatch]:
    schema = spark_schema(options)
    with ShardFile(shard) as file:
        # Spark already runs a task on each core.
        for rows in pgnkit.table(file, threads=1, **options):
            batch = pyarrow.record_batch(rows).cast(schema)
            if (at := schema.get_field_index("game")) >= 0:
                batch = batch.set_column(at, "game", pyarrow.compute.add(batch["game"], before))
            yield batch


def main() -> None:
    own = list(itertools.takewhile(lambda word: word != "--", sys.argv[1:]))
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", help="a new folder for the Parquet files")
    parser.add_argument("files", nargs="+", type=os.path.abspath)
    parser.add_argument("--columns", default="game,ply,san,fen")
    parser.add_argument("--shard-bytes", type=int, default=256 << 20)
    args = parser.parse_args(own)
    options = keywords(["--columns", args.columns, *sys.argv[len(own) + 2 :]])
    for name in set(options).intersection(WHOLE_INPUT_OPTIONS):
        parser.error(f"--{name} does not work on shards; filter the table instead")
    schema = spark_schema(options)

    # `fen` and `FEN` are two columns.
    builder = SparkSession.builder.appName("pgnkit").config("spark.sql.caseSensitive", "true")
    spark = builder.getOrCreate()
    work = [shard for path in args.files for shard in shards(path, args.shard_bytes)]
    games_before = [0] * len(work)
    if "game" in schema.names:
        counts = spark.sparkContext.parallelize(work, len(work)).map(count_games).collect()
        games_before = [0, *itertools.accumulate(counts)]

    def rows(tasks: Iterable[pyarrow.RecordBatch]) -> Iterator[pyarrow.RecordBatch]:
        for index in (index for task in tasks for index in task["id"].to_pylist()):
            yield from convert(work[index], games_before[index], options)

    tasks = spark.range(len(work), numPartitions=len(work))
    tasks.mapInArrow(rows, from_arrow_schema(schema)).write.parquet(args.out)


if __name__ == "__main__":
    main()
