"""Runs a program, and writes its stack to a file every few milliseconds.

The arguments are the program and the file.
"""

from __future__ import annotations

import faulthandler
import platform
import runpy
import sys
import threading
import time
from types import FrameType
from typing import TextIO

INTERVAL = 0.005
MOST_FRAMES = 100


def sample_from_a_thread(program: int, samples: TextIO) -> None:
    """Writes what faulthandler would. PyPy's own knows no lines, and crashes."""
    while True:
        time.sleep(INTERVAL)
        frame: FrameType | None = sys._current_frames()[program]
        stack = ["Timeout"]
        while frame is not None and len(stack) <= MOST_FRAMES:
            stack.append(f'File "{frame.f_code.co_filename}", line {frame.f_lineno} in')
            frame = frame.f_back
        print("\n".join(stack), file=samples, flush=True)


def main() -> None:
    with open(sys.argv[2], "w", encoding="utf-8") as samples:
        if platform.python_implementation() == "CPython":
            # A Python thread gets in only at calls and loops, so it would blame the line after
            # a costly one. This one is written in C, and needs no lock.
            faulthandler.dump_traceback_later(INTERVAL, repeat=True, file=samples)
        else:
            arguments = (threading.get_ident(), samples)
            threading.Thread(target=sample_from_a_thread, args=arguments, daemon=True).start()
        runpy.run_path(sys.argv[1], run_name="__main__")


main()
