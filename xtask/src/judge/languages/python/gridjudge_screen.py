"""The driver that runs mutants, all in this one process, as Windows cannot fork.

A run that takes too long is interrupted. If it goes on even then, the driver ends.
"""

from __future__ import annotations

import _thread
import functools
import os
import signal
import sys
import threading
import time
from types import CodeType

results = os.fdopen(os.dup(1), "wb", buffering=0)
lock = threading.Lock()
# By processor time, and for a run that sleeps, by the clock.
deadline = patience = float("inf")
is_slow = is_running = False
GRACE = 0.03


def watch() -> None:
    global deadline, patience, is_slow
    while True:
        time.sleep(0.002)
        with lock:
            if time.process_time() < deadline and time.monotonic() < patience:
                continue
            if is_slow:
                results.write(b"slow 0 \n")
                os._exit(0)
            is_slow = True
            deadline, patience = time.process_time() + GRACE, time.monotonic() + 1
            _thread.interrupt_main()


def interrupt(*_: object) -> None:
    """The signal may come when the run has just ended, and must not stop the driver then."""
    if is_slow and is_running:
        raise KeyboardInterrupt


@functools.lru_cache(maxsize=1)
def compiled(mutant: str) -> CodeType:
    with open(f"{mutant}.py", encoding="utf-8") as file:
        return compile(file.read(), "Main.py", "exec", dont_inherit=True)


def redirect(stream: int, path: str, flags: int) -> None:
    opened = os.open(path, flags | getattr(os, "O_BINARY", 0))
    # The last run may have closed the stream, and so freed its number.
    if opened != stream:
        os.dup2(opened, stream)
        os.close(opened)


def run(code: CodeType) -> str:
    global is_running
    failures: list[object] = []
    threading.excepthook = failures.append
    sys.setrecursionlimit(1000)
    sys.stdin, sys.stdout = open(0, closefd=False), open(1, "w", closefd=False)
    scope = {"__name__": "__main__"}
    try:
        try:
            is_running = True
            exec(code, scope)
        except SystemExit as leaving:
            failures += [leaving] if leaving.code else []
        finally:
            is_running = False
            for thread in threading.enumerate()[2:]:
                thread.join()
            scope.clear()
            if not sys.stdout.closed:
                sys.stdout.close()
    except (Exception, KeyboardInterrupt):
        return "crashed"
    return "crashed" if failures else "ended"


def main() -> None:
    global deadline, patience, is_slow
    signal.signal(signal.SIGINT, interrupt)
    sys.setswitchinterval(0.001)
    threading.Thread(target=watch, daemon=True).start()
    hung = ""
    for number, (mutant, case, millis) in enumerate(map(str.split, sys.stdin.readlines())):
        # A mutant that has hung is out.
        if mutant == hung:
            results.write(b"slow 0 \n")
            continue
        try:
            code = compiled(mutant)
        except SyntaxError:
            results.write(b"unbuilt 0 \n")
            continue
        # Some file systems flush a file that is overwritten, so each run has a new one.
        path = f"{os.getpid()}-{number}.out"
        redirect(0, f"{case}.in", os.O_RDONLY)
        redirect(1, path, os.O_WRONLY | os.O_CREAT | os.O_TRUNC)
        started = time.process_time()
        deadline = started + int(millis) / 1000
        patience = time.monotonic() + 1 + int(millis) / 100
        status = run(code)
        with lock:
            deadline = patience = float("inf")
            if is_slow:
                status, is_slow = "slow", False
        if status == "slow" and mutant != "0":
            hung = mutant
        with open(path, "rb") as file:
            output = file.read(0 if status == "slow" else 1 << 22).replace(b"\n", b"\x1f")
        taken = 1000 * (time.process_time() - started)
        results.write(b"%s %d %s\n" % (status.encode(), taken, output))


main()
