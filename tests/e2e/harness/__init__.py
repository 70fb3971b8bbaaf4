"""Drives the real program by mouse and keyboard, and reads it as a screen reader does.

docs/dev/testing.md shows how. A script that imports this outside tests/support/headless is started
again inside it, so that it never touches a desktop.
"""
import os
import sys
from pathlib import Path

if "RITH_HEADLESS" not in os.environ:
    HEADLESS = str(Path(__file__).resolve().parents[2] / "support" / "headless")
    os.execv(HEADLESS, [HEADLESS, sys.executable, *sys.orig_argv[1:]])

from .app import App  # noqa: E402
from .case import AppTest  # noqa: E402
from .node import Node  # noqa: E402
from .program import BUILD, DATA  # noqa: E402
from .waiting import wait_equal, wait_until  # noqa: E402

__all__ = ["App", "AppTest", "BUILD", "DATA", "Node", "wait_equal", "wait_until"]
