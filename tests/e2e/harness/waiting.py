"""Waiting for conditions. Nothing in the tests waits for a set time."""
import os
import time
from collections.abc import Callable
from typing import TypeVar

from gi.repository import GLib

T = TypeVar("T")

# Only a failure should reach this, even on a busy machine.
TIMEOUT = float(os.environ.get("RITH_WAIT", 90))
# A long wait looks less and less often, which leaves the processor to the program.
FIRST_PAUSE, LONGEST_PAUSE = 0.02, 0.3


def wait_until(probe: Callable[[], T | None], what: str | Callable[[], str] = "a condition",
               timeout: float = TIMEOUT) -> T:
    """Returns the first true result of `probe`."""
    deadline = time.monotonic() + timeout
    pause = FIRST_PAUSE
    while True:
        trouble = ""
        try:
            if result := probe():
                return result
        except (GLib.Error, FileNotFoundError) as error:
            # A widget or a file can go while it is being read.
            trouble = f" ({error})"
        if time.monotonic() > deadline:
            awaited = what() if callable(what) else what
            raise AssertionError(f"Waited in vain for {awaited}{trouble}")
        time.sleep(pause)
        pause = min(pause * 1.5, LONGEST_PAUSE)


def wait_equal(probe: Callable[[], T], expected: T, timeout: float = TIMEOUT) -> None:
    wait_until(lambda: probe() == expected, lambda: f"{expected!r}; it is {probe()!r}", timeout)


def wait_steady(probe: Callable[[], T | None], what: str) -> T:
    """Returns a true result of `probe` once it has come twice in a row."""
    last: T | None = None

    def repeated() -> T | None:
        nonlocal last
        before, last = last, probe()
        return last if last == before else None

    return wait_until(repeated, what)
