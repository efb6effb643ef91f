"""The driver that runs mutants, all in this one process, as Windows cannot fork.

No thread can be stopped from outside, so the driver ends when a run takes too long.
"""

from __future__ import annotations

import functools
import os
import sys
import threading
import time
from types import CodeType

results = os.fdopen(os.dup(1), "wb", buffering=0)
lock = threading.Lock()
# By processor time, and for a run that sleeps, by the clock.
deadline = patience = float("inf")


def watch() -> None:
    while True:
        time.sleep(0.005)
        with lock:
            if time.process_time() > deadline or time.monotonic() > patience:
                results.write(b"slow 0 \n")
                os._exit(0)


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
    failures: list[object] = []
    threading.excepthook = failures.append
    sys.setrecursionlimit(1000)
    sys.stdin, sys.stdout = open(0, closefd=False), open(1, "w", closefd=False)
    scope = {"__name__": "__main__"}
    try:
        try:
            exec(code, scope)
        except SystemExit as leaving:
            failures += [leaving] if leaving.code else []
        finally:
            for thread in threading.enumerate()[2:]:
                thread.join()
            scope.clear()
            if not sys.stdout.closed:
                sys.stdout.close()
    except Exception:
        return "crashed"
    return "crashed" if failures else "ended"


def main() -> None:
    global deadline, patience
    threading.Thread(target=watch, daemon=True).start()
    for number, (mutant, case, millis) in enumerate(map(str.split, sys.stdin.readlines())):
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
        with open(path, "rb") as file:
            output = file.read(1 << 22).replace(b"\n", b"\x1f")
        taken = 1000 * (time.process_time() - started)
        results.write(b"%s %d %s\n" % (status.encode(), taken, output))


main()
