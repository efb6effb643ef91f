"""Runs an instrumented program, and reports its lines and its counts on standard error.

A thread that samples gets in only where the interpreter lets it, as at a print. So each statement
first settles the time that is due to the one before it, and the thread is there only for a
statement that does not end.
"""

from __future__ import annotations

import atexit
import builtins
import os
import runpy
import sys
import threading
from time import perf_counter, process_time, sleep
from types import FrameType

INTERVAL = 0.004
MOST_FRAMES = 100
# The last count is that of the tests of loops, and is not reported.
counts = [0] * 10_001
line = 0
due = 0.0
settled = process_time()


def at(statement: int, next_line: int) -> bool:
    global line
    counts[statement] += 1
    if perf_counter() > due:
        sample(sys._getframe())
    line = next_line
    return True


def peak_kilobytes() -> int:
    if sys.platform == "win32":
        return 0
    import resource

    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peak // 1024 if sys.platform == "darwin" else peak


def sample(frame: FrameType | None) -> None:
    global due, settled
    sampled = line
    due = perf_counter() + INTERVAL
    missed = int((process_time() - settled) / INTERVAL)
    settled += missed * INTERVAL
    depth = 0
    while frame and depth < MOST_FRAMES:
        frame = frame.f_back
        depth += 1
    taken = peak_kilobytes() - start_up_kilobytes
    os.write(2, b"gridjudge-sample %d %d %d\n" % (sampled, depth, taken) * missed)


def watch() -> None:
    while True:
        sleep(10 * INTERVAL)
        if perf_counter() > due + INTERVAL:
            sample(None)


def limit_memory() -> None:
    """A statement that is refused memory ends, and the last sample then falls on it."""
    if sys.platform == "linux" and "GRIDJUDGE_MOST_BYTES" in os.environ:
        import resource

        # What is reserved by now, as for the watcher's stack, is never used.
        with open("/proc/self/statm") as pages:
            reserved = int(pages.read().split()[5]) * resource.getpagesize()
        most = reserved + int(os.environ["GRIDJUDGE_MOST_BYTES"])
        resource.setrlimit(resource.RLIMIT_DATA, (most, most))


def meet(*state: object) -> None:
    os.write(2, b"gridjudge-state %d\n" % hash(repr(state)))


def report() -> None:
    sample(None)
    os.write(2, b"".join(b"gridjudge-count %d %d\n" % it for it in enumerate(counts[:-1]) if it[1]))


start_up_kilobytes = peak_kilobytes()
vars(builtins).update(gridjudge_at=at, gridjudge_meet=meet)
atexit.register(report)
threading.Thread(target=watch, daemon=True).start()
limit_memory()
runpy.run_path(sys.argv[1], run_name="__main__")
