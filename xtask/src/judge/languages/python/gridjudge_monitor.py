"""Runs an instrumented program, and reports its lines and its counts on standard error."""

from __future__ import annotations

import atexit
import builtins
import os
import runpy
import sys
import threading
import time
from types import FrameType

INTERVAL = 0.004
MOST_FRAMES = 100
counts = [0] * 10_000


def at(statement: int, line: int) -> int:
    counts[statement] += 1
    return line


def sample() -> None:
    last = time.process_time()
    while True:
        time.sleep(INTERVAL)
        # If the program has started a thread, it works there.
        worker = [thread for thread in threading.enumerate() if not thread.daemon][-1]
        frame: FrameType | None = sys._current_frames().get(worker.ident or 0)
        line, depth = 0, 0
        while frame and depth < MOST_FRAMES:
            line = line or frame.f_locals.get("gridjudge_line", 0)
            frame, depth = frame.f_back, depth + 1
        # One costly statement can keep this thread out for many intervals.
        missed = int((time.process_time() - last) / INTERVAL)
        last += missed * INTERVAL
        os.write(2, b"gridjudge-sample %d %d\n" % (line, depth) * missed)


def report() -> None:
    os.write(2, b"".join(b"gridjudge-count %d %d\n" % it for it in enumerate(counts) if it[1]))


vars(builtins)["gridjudge_at"] = at
atexit.register(report)
threading.Thread(target=sample, daemon=True).start()
runpy.run_path(sys.argv[1], run_name="__main__")
