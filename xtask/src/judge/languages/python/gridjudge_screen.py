"""Tries edited programs on a few inputs, and prints "passed" or "failed" for each.

The job comes on standard input, as JSON. The working folder is a temporary one.
"""

from __future__ import annotations

import importlib
import json
import os
import sys
from types import CodeType

# Imported once here, and not again in every run.
USUAL_MODULES = ("collections", "copy", "heapq", "itertools", "math", "signal")
MOST_OUTPUT_BYTES = 1 << 24


def run_forked(code: CodeType, stdin: str, seconds: float) -> bool:
    """Whether the program ends well. It leaves its output in the file "output"."""
    import resource
    import signal

    child = os.fork()
    if child:
        return os.waitpid(child, 0)[1] == 0
    status = 1
    try:
        os.dup2(os.open(stdin, os.O_RDONLY), 0)
        os.dup2(os.open("output", os.O_WRONLY | os.O_CREAT), 1)
        os.dup2(os.open(os.devnull, os.O_WRONLY), 2)
        sys.stdin, sys.stdout = os.fdopen(0), os.fdopen(1, "w")
        resource.setrlimit(resource.RLIMIT_FSIZE, (MOST_OUTPUT_BYTES, MOST_OUTPUT_BYTES))
        # It counts processor time, and its signal ends the process.
        signal.setitimer(signal.ITIMER_PROF, seconds)
        try:
            exec(code, {"__name__": "__main__"})
        except SystemExit as leaving:
            if leaving.code:
                raise
        sys.stdout.flush()
        status = 0
    finally:
        os._exit(status)


def run_afresh(source: str, stdin: str, seconds: float) -> bool:
    """The same, where there is no fork."""
    import subprocess

    with open("edited.py", "w", encoding="utf-8", newline="") as file:
        file.write(source)
    command = [sys.executable, "-X", "utf8", "edited.py"]
    with open(stdin, "rb") as given, open("output", "wb") as output:
        try:
            ran = subprocess.run(
                command, stdin=given, stdout=output, stderr=subprocess.DEVNULL, timeout=1 + seconds
            )
        except subprocess.TimeoutExpired:
            return False
    return ran.returncode == 0


def take_output() -> list[str]:
    with open("output", encoding="utf-8", errors="replace") as file:
        text = file.read(MOST_OUTPUT_BYTES)
    os.remove("output")
    return [line.rstrip() for line in text.rstrip().splitlines()]


def passes(source: str, expected: list[list[str]], seconds: list[float]) -> bool:
    try:
        code = compile(source, "edited.py", "exec", dont_inherit=True)
    except SyntaxError:
        return False
    for index, lines in enumerate(expected):
        if hasattr(os, "fork"):
            ends_well = run_forked(code, f"{index}.in", seconds[index])
        else:
            ends_well = run_afresh(source, f"{index}.in", seconds[index])
        if take_output() != lines or not ends_well:
            return False
    return True


def main() -> None:
    job = json.load(sys.stdin)
    for module in USUAL_MODULES + (("resource",) if hasattr(os, "fork") else ()):
        importlib.import_module(module)
    for index, probe in enumerate(job["probes"]):
        with open(f"{index}.in", "w", encoding="utf-8", newline="") as file:
            file.write(probe["input"])
    expected = [probe["expected"].splitlines() for probe in job["probes"]]
    seconds = [probe["seconds"] for probe in job["probes"]]
    # A child replaces the standard streams, and must not close them by dropping these.
    streams = (sys.stdin, sys.stdout)
    for source in job["sources"]:
        result = "passed" if passes(source, expected, seconds) else "failed"
        print(result, file=streams[1], flush=True)


main()
