"""Runs an instrumented program, and writes its record. `replay/events.rs` has the format."""

from __future__ import annotations

import atexit
import builtins
import json
import os
import sys
import threading
from array import array
from collections import defaultdict, deque
from dataclasses import dataclass, field
from itertools import islice
from numbers import Number
from opcode import opname
from types import FrameType, ModuleType
from typing import Any, Callable, Iterable, TypeVar, Union

LIMITS = json.loads(os.environ["GRIDJUDGE_LIMITS"])
RUNS, LATE_RUNS, WORK, STEP_WORK, VALUES, LONG_ROW, SHORT_ROW, INDICES, LETTERS, DEPTH = LIMITS
SEQUENCES = (list, tuple, deque, bytearray, array)

# A text to show, the number of a container, or nothing worth showing.
Value = Union[str, int, None]
Tracer = Callable[[FrameType, str, Any], Any]
Noted = TypeVar("Noted")


@dataclass
class Call:
    frame: FrameType
    number: int
    depth: int
    caller: Call | None
    mark: int = 0
    names: str = ""
    is_recorded: bool = False


@dataclass
class Known:
    # It is held, so that its `id` is never given to another.
    container: object
    number: int
    indices: set[int] = field(default_factory=set)
    last_report: object = None


record = open(os.environ["GRIDJUDGE_RECORD"], "w", encoding="utf-8")
calls: dict[FrameType, Call] = {}
current: Call | None = None
known: dict[int, Known] = {}
used_indices: defaultdict[str, set[int]] = defaultdict(set)
# How many of them each probe has added.
added: defaultdict[int, int] = defaultdict(int)
runs: defaultdict[int, int] = defaultdict(int)
last_number = work = values_in_step = skipped = least_skipped_depth = 0
# The program's own code may run while a value is looked at, as its `__hash__` does.
is_busy = False


def new_number() -> int:
    global last_number
    last_number += 1
    return last_number


def event(name: str, *parts: object) -> None:
    global work
    work += record.write(json.dumps({name: parts}) + "\n")


def as_text(value: object) -> str | None:
    """A value that cannot change, as the learner would write it."""
    if isinstance(value, bytes):
        value = value.decode(errors="replace")
    if isinstance(value, str):
        text = value[:LETTERS].encode(errors="replace").decode()
        return f'"{text}"' if len(value) <= LETTERS else f'"{text}…'
    if isinstance(value, int) and value.bit_length() > 3 * LETTERS:
        return "<int>"
    if value is None or isinstance(value, (Number, range)):
        return repr(value)
    if isinstance(value, tuple) and len(value) <= SHORT_ROW:
        parts = [text for text in map(as_text, value) if text is not None]
        return f"({', '.join(parts)})" if len(parts) == len(value) else None
    return None


def encode(value: object, axis: str, seen: set[tuple[int, str]], depth: int = 0) -> Value:
    global work
    work += 1
    if type(value) is int and -(2**64) < value < 2**64:
        return str(value)
    text = as_text(value)
    if text is not None or callable(value) or isinstance(value, ModuleType):
        return text
    if type(value).__module__ == "queue":
        value = getattr(value, "queue", value)
    is_own = type(value).__module__ == "__main__" and hasattr(value, "__dict__")
    if depth > DEPTH or not (is_own or isinstance(value, (*SEQUENCES, dict, set, frozenset))):
        return f"<{type(value).__name__}>"

    if id(value) not in known:
        known[id(value)] = Known(value, new_number())
    entry = known[id(value)]
    if (entry.number, axis) not in seen:
        seen.add((entry.number, axis))
        kind, length, items = contents(value, entry, axis)
        cells = []
        for key, item in items:
            inner = key if kind == "object" else axis + "[]"
            cells.append((key, encode(item, inner, seen, depth + 1) or "<function>"))
        if (length, cells) != entry.last_report:
            entry.last_report = (length, cells)
            event("container", entry.number, kind, length, cells)
    return entry.number


def contents(
    value: object, entry: Known, axis: str
) -> tuple[str, int, Iterable[tuple[str, object]]]:
    def key_of(key: object) -> str:
        return as_text(key) or f"<{type(key).__name__} {id(key) % 10_000}>"

    if isinstance(value, dict):
        return (
            "map",
            len(value),
            [(key_of(key), item) for key, item in islice(value.items(), LONG_ROW)],
        )
    if isinstance(value, (set, frozenset)):
        return "set", len(value), [(key_of(item), item) for item in islice(value, LONG_ROW)]
    if not isinstance(value, SEQUENCES):
        return "object", len(vars(value)), vars(value).items()
    length = len(value)
    is_flat = not axis.endswith("]") and length > 0 and not isinstance(value[0], list)
    head = LONG_ROW if is_flat else SHORT_ROW
    indices: Iterable[int] = range(length)
    if length > head:
        entry.indices.update(used_indices[axis])
        far = {index % length for index in entry.indices if -length <= index < length}
        indices = sorted(far.union(range(head), [length - 1]))
    return (
        "queue" if isinstance(value, deque) else "list",
        length,
        [(str(at), value[at]) for at in indices],
    )


def variables(call: Call) -> list[Value]:
    global is_busy
    code, local, seen = call.frame.f_code, call.frame.f_locals, set[tuple[int, str]]()
    own = code.co_varnames + code.co_cellvars + code.co_freevars
    is_busy = True
    try:
        places = [
            (name, local if name in own else call.frame.f_globals) for name in call.names.split()
        ]
        return [
            encode(place[name], name, seen) if name in place else None for name, place in places
        ]
    finally:
        is_busy = False


def printed() -> int:
    if sys.stdout is not None and not getattr(sys.stdout, "closed", True):
        sys.stdout.flush()
    return os.fstat(output).st_size


def close_gap() -> None:
    global skipped
    if skipped:
        event("gap", skipped, least_skipped_depth, printed())
        skipped = 0


def snapshot(name: str, call: Call) -> None:
    close_gap()
    event(name, call.mark, call.number, call.depth, printed(), variables(call))


def step(mark: int, names: str) -> bool:
    global current, work, values_in_step, skipped, least_skipped_depth
    if is_busy:
        return True
    frame = sys._getframe(1)
    call = calls.get(frame)
    if call is None:
        is_first = frame.f_code.co_name == "<module>"
        depth = 0 if is_first else current.depth + 1 if current else 1
        call = calls[frame] = Call(frame, 0 if is_first else new_number(), depth, current)
        frame.f_trace, frame.f_trace_lines = follow_returns, False
    current = call
    call.mark, call.names = mark, names
    call.is_recorded = runs[mark] < (RUNS if work < WORK else LATE_RUNS)
    if call.is_recorded:
        runs[mark] += 1
        work += STEP_WORK
        values_in_step = 0
        snapshot("step", call)
        return True
    if not skipped:
        snapshot("skip", call)
    if not skipped or call.depth < least_skipped_depth:
        least_skipped_depth = call.depth
    skipped += 1
    return True


def value(probe: int, axis: str, noted: Noted) -> Noted:
    global values_in_step
    if is_busy or current is None or not current.is_recorded or (axis and values_in_step >= VALUES):
        return noted
    values_in_step += 1
    close_gap()
    indices = used_indices[axis]
    if axis and isinstance(noted, int) and not 0 <= noted < SHORT_ROW:
        most = 2 * SHORT_ROW if axis.endswith("]") else INDICES
        if noted not in indices and added[probe] < (most if work < WORK else LATE_RUNS):
            added[probe] += 1
            indices.add(noted)
            variables(current)
    event("value", probe, current.number, encode(noted, "", set()))
    return noted


def follow_returns(frame: FrameType, happening: str, _: object) -> Tracer:
    global current
    call = calls.pop(frame, None) if happening == "return" else None
    # After an exception, the call that it came from stays the current one.
    if call is None or not opname[frame.f_code.co_code[frame.f_lasti]].startswith(
        ("RETURN", "YIELD")
    ):
        return follow_returns
    if call.is_recorded:
        snapshot("leave", call)
    current = call.caller
    if current and current.is_recorded:
        close_gap()
    return follow_returns


def end() -> None:
    global skipped
    if current and not current.is_recorded:
        skipped = max(skipped - 1, 1)
        snapshot("step", current)
    close_gap()
    event("end", current.number if current else 0)
    record.close()


output = os.dup(1)
vars(builtins).update(gridjudge_step=step, gridjudge_value=value)
atexit.register(end)
sys.argv.pop(0)
with open(sys.argv[0], "rb") as source:
    program = compile(source.read(), sys.argv[0], "exec")
recorder, sys.modules["__main__"] = sys.modules["__main__"], ModuleType("__main__")
sys.modules["__main__"].__file__ = sys.argv[0]
# With tracing on, each call of the program can be given a function that sees it return.
threading.settrace(lambda *_: None)
sys.settrace(lambda *_: None)
exec(program, vars(sys.modules["__main__"]))
