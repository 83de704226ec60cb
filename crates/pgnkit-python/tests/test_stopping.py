"""Ctrl-C, `close()` and other processes: nothing hangs, and nothing is left behind."""

import io
import multiprocessing
import os
import signal
import subprocess
import sys
import threading
import time
from pathlib import Path
from typing import Any

import pgnkit
import pytest

CLUB = Path(__file__).resolve().parents[3] / "testdata" / "club.pgn"
PATIENCE = 60


def first_game(path: Path) -> pgnkit.Game:
    return next(pgnkit.read(path))


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
@pytest.mark.parametrize("method", multiprocessing.get_all_start_methods())
def test_it_works_in_a_worker_process(method: str) -> None:
    with multiprocessing.get_context(method).Pool(1) as pool:
        assert pool.apply(first_game, [CLUB]).ucimoves == first_game(CLUB).ucimoves


ENDLESS = """
import io, pgnkit, pyarrow
class Endless(io.RawIOBase):
    def read(self, size):
        print("reading", flush=True)
        return b"1. e4 e5 *\\n" * 9999
"""


@pytest.mark.parametrize(
    "call",
    [
        "list(pgnkit.read(Endless(), where='plies=9'))",
        "pyarrow.table(pgnkit.table(Endless()))",
        "pgnkit.convert('parquet', Endless(), output='a.parquet')",
    ],
)
def test_ctrl_c_stops_it_and_leaves_no_file(call: str, tmp_path: Path) -> None:
    command, pipe = [sys.executable, "-c", ENDLESS + call], subprocess.PIPE
    with subprocess.Popen(command, cwd=tmp_path, stdout=pipe, stderr=pipe, text=True) as child:
        assert child.stdout and child.stdout.readline()
        child.send_signal(signal.SIGINT)
        assert "KeyboardInterrupt" in child.communicate(timeout=60)[1].splitlines()[-1]
    assert os.listdir(tmp_path) == []


LONG_VIDEO = """
import os, pgnkit, time
before = os.listdir("/proc/self/task")
def games():
    yield from pgnkit.read(b"1. " + b"Nf3 Nf6 Ng1 Ng8 " * 2000 + b"*")
    print("given", flush=True)
try:
    pgnkit.convert("video", games(), size=2000, output="a.mp4")
except KeyboardInterrupt:
    while os.listdir("/proc/self/task") != before:
        time.sleep(0.01)
"""


@pytest.mark.skipif(sys.platform != "linux", reason="it counts threads in /proc")
def test_ctrl_c_stops_a_video_in_the_middle_of_a_game(tmp_path: Path) -> None:
    command = [sys.executable, "-c", LONG_VIDEO]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE) as child:
        try:
            assert child.stdout and child.stdout.readline()
            time.sleep(2)
            child.send_signal(signal.SIGINT)
            assert child.wait(PATIENCE) == 0
        finally:
            child.kill()
    assert os.listdir(tmp_path) == []


@pytest.mark.skipif(sys.platform != "linux", reason="it counts threads in /proc")
def test_leaving_a_loop_early_stops_the_threads() -> None:
    def threads() -> set[str]:
        return set(os.listdir("/proc/self/task"))

    before, started = threads(), set()
    for _ in pgnkit.read(b"1. e4 e5 *\n" * 2_000_000, threads=3):
        started = threads() - before
        break
    assert len(started) > 3
    deadline = time.monotonic() + 60
    while started & threads():
        assert time.monotonic() < deadline
        time.sleep(0.01)


@pytest.mark.parametrize("function", [pgnkit.read, pgnkit.table])
def test_close_does_not_wait_for_a_thread_that_waits(function: Any) -> None:  # noqa: ANN401
    is_reading, may_go_on = threading.Event(), threading.Event()

    class Stalled(io.BytesIO):
        def read(self, size: int | None = -1) -> bytes:
            is_reading.set()
            may_go_on.wait(PATIENCE)
            return b"1. e4 *\n" * 99

    stream = function(Stalled())
    taken: list[object] = []
    taker = threading.Thread(target=lambda: taken.extend(stream))
    taker.start()
    assert is_reading.wait(PATIENCE)
    stream.close()
    assert taker.is_alive()
    may_go_on.set()
    taker.join(PATIENCE)
    assert (taker.is_alive(), taken) == (False, [])


def test_a_source_may_close_its_own_reader() -> None:
    class Closing(io.BytesIO):
        def read(self, size: int | None = -1) -> bytes:
            reader.close()
            return b"1. e4 *\n"

    reader = pgnkit.read(Closing())
    assert list(reader) == []


@pytest.mark.skipif(sys.platform != "linux", reason="it forks")
@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
@pytest.mark.parametrize("function", [pgnkit.read, pgnkit.table])
def test_a_fork_is_told_that_the_threads_are_elsewhere(function: Any) -> None:  # noqa: ANN401
    stream = function(b"1. e4 e5 *\n" * 50_000, quiet=True)

    def in_child() -> None:
        with pytest.raises(RuntimeError, match="before the process forked"):
            next(stream)
        stream.close()

    child = multiprocessing.get_context("fork").Process(target=in_child, daemon=True)
    child.start()
    child.join(PATIENCE)
    assert child.exitcode == 0
    assert list(stream)
