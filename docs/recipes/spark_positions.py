"""Runs `pgnkit fen` over many files, or shards of big ones, on Spark, and writes Parquet.

    spark-submit spark_positions.py OUT FILE... --columns game,ply,fen -- --ply all

Options after `--` go to pgnkit. Every worker needs pgnkit on its PATH, and the files at the same
paths. The rows are those of one pgnkit run over the same files, in no fixed order.
"""

import argparse
import itertools
import os
import subprocess
import sys
import threading
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import IO

import pyarrow
import pyarrow.csv
from pyspark.sql import SparkSession, functions

WHOLE_NUMBERS = ("game", "minelo", "maxelo", "plies", "ply", "eval", "mate", "depth")
NUMBERS = dict.fromkeys(WHOLE_NUMBERS, "long") | {"clock": "double", "elapsed": "double"}
ARROW_TYPES = {"long": "int64", "double": "float64", "string": "string"}
RESULTS = (b" 1-0", b" 0-1", b" 1/2-1/2", b" *")
# These look across games, so each shard would apply them on its own.
WHOLE_INPUT_OPTIONS = ("--game", "--unique", "--sample", "--dedupe", "--limit")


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


def start_pgnkit(shard: Shard, arguments: list[str]) -> subprocess.Popen[bytes]:
    """Spark already runs a task on each core, so pgnkit gets one thread."""
    command = ["pgnkit", *arguments, "--threads", "1"]
    child = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)

    def feed(pipe: IO[bytes]) -> None:
        with pipe, open(shard.path, "rb") as file:
            file.seek(shard.start)
            while chunk := file.read(min(1 << 20, shard.end - file.tell())):
                pipe.write(chunk)

    threading.Thread(target=feed, args=[child.stdin], daemon=True).start()
    return child


def wait_for(child: subprocess.Popen[bytes], shard: Shard) -> None:
    # Exit code 1 means that some game was bad, or none was chosen. The others were converted.
    if child.wait() not in (0, 1):
        raise RuntimeError(f"pgnkit ended with {child.returncode} on {shard}")


def count_games(shard: Shard) -> int:
    child = start_pgnkit(shard, ["check", "--quiet"])
    assert child.stdout
    count = child.stdout.read()
    wait_for(child, shard)
    return int(count.split()[0])


def convert(
    shard: Shard, types: dict[str, str], options: list[str]
) -> Iterator[pyarrow.RecordBatch]:
    child = start_pgnkit(shard, ["fen", "--columns", ",".join(types), *options])
    arrow_types = {name: ARROW_TYPES[kind] for name, kind in types.items()}
    reading = pyarrow.csv.ConvertOptions(column_types=arrow_types)
    yield from pyarrow.csv.open_csv(child.stdout, convert_options=reading)
    wait_for(child, shard)


def main() -> None:
    own = list(itertools.takewhile(lambda word: word != "--", sys.argv[1:]))
    options = sys.argv[len(own) + 2 :]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", help="a new folder for the Parquet files")
    parser.add_argument("files", nargs="+", type=os.path.abspath)
    parser.add_argument("--columns", default="game,ply,san,fen")
    parser.add_argument("--shard-bytes", type=int, default=256 << 20)
    args = parser.parse_args(own)
    if any(option.split("=")[0] in WHOLE_INPUT_OPTIONS for option in options):
        parser.error(f"{WHOLE_INPUT_OPTIONS} do not work on shards; filter the table instead")

    spark = SparkSession.builder.appName("pgnkit").getOrCreate()
    types = {name: NUMBERS.get(name, "string") for name in args.columns.split(",")}
    work = [shard for path in args.files for shard in shards(path, args.shard_bytes)]
    games_before = [0] * len(work)
    if "game" in types:
        counts = spark.sparkContext.parallelize(work, len(work)).map(count_games).collect()
        games_before = [0, *itertools.accumulate(counts)]

    def rows(tasks: Iterable[pyarrow.RecordBatch]) -> Iterator[pyarrow.RecordBatch]:
        for index in (index for task in tasks for index in task["id"].to_pylist()):
            for batch in convert(work[index], types, options):
                before = pyarrow.repeat(games_before[index], len(batch))
                yield batch.append_column("_before", before)

    schema = ", ".join(f"`{name}` {kind}" for name, kind in {**types, "_before": "long"}.items())
    table = spark.range(len(work), numPartitions=len(work)).mapInArrow(rows, schema)
    if "game" in types:
        table = table.withColumn("game", functions.col("game") + functions.col("_before"))
    table.drop("_before").write.parquet(args.out)


if __name__ == "__main__":
    main()
