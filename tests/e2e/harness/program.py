"""The program's process and its home folder."""
import os
import shutil
import signal
import subprocess
import tempfile
from pathlib import Path

from .bus import find_application
from .node import Node
from .waiting import TIMEOUT, wait_until

TESTS = Path(__file__).resolve().parents[2]
DATA = TESTS / "data"
BUILD = Path(os.environ.get("RITH_BUILD_DIR", TESTS.parent / "build"))
EXECUTABLE = BUILD / "src" / "app" / "rithmomachia"
TRUE_BOUNDS = BUILD / "tests" / "e2e" / "libtrue-bounds.so"
# Newer glibc ignores LANGUAGE in C.UTF-8. This name loads the same locale, and is translated.
LOCALE = "C_ES.UTF-8"
APP_ID = "io.github.rithmomachia.Rithmomachia"


class Program:
    """Starts and stops the program, always in the same home folder, with warnings fatal."""

    def __init__(self, env: dict[str, str], gtk_settings: dict[str, str]) -> None:
        self.home = Path(tempfile.mkdtemp(prefix="home-", dir=Path.home()))
        self.env = {**os.environ, "HOME": str(self.home), "G_DEBUG": "fatal-warnings",
                    "LC_ALL": LOCALE, "FC_LANG": "en", **env}
        if TRUE_BOUNDS.exists():
            self.env.setdefault("LD_PRELOAD", str(TRUE_BOUNDS))
        self._log = self.home.with_suffix(".log")
        self._process: subprocess.Popen[bytes] | None = None
        self._root: Node | None = None
        self.write(".config/gtk-4.0/settings.ini", (TESTS / "support" / "settings.ini").read_text()
                   + "".join(f"{key}={value}\n" for key, value in gtk_settings.items()))
        # Until GTK's file chooser has read its folder, its path bar draws two buttons that it has
        # not allocated. A busy machine shows a frame before that.
        self.write(".config/gtk-4.0/gtk.css", "pathbar { opacity: 0; }\n")

    def write(self, name: str, text: str) -> Path:
        """Makes a file in the home folder."""
        path = self.home / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
        return path

    def preset(self, settings: dict[str, str]) -> None:
        """Sets GSettings keys before the first start. The values are GVariant text."""
        self.write(".config/glib-2.0/settings/keyfile", f"[{APP_ID.replace('.', '/')}]\n"
                   + "".join(f"{key}={value}\n" for key, value in settings.items()))

    @property
    def output(self) -> str:
        """All that it has printed."""
        return self._log.read_text(errors="replace") if self._log.exists() else ""

    @property
    def is_running(self) -> bool:
        return self._process is not None and self._process.poll() is None

    @property
    def pid(self) -> int:
        self.check_alive()
        assert self._process is not None
        return self._process.pid

    @property
    def root(self) -> Node:
        self.check_alive()
        assert self._root is not None
        return self._root

    def check_alive(self) -> None:
        if not self.is_running:
            status = self._process.returncode if self._process else None
            raise AssertionError(f"The program is not running (status {status}):\n{self.output}")

    def spawn(self, *arguments: str | Path) -> "subprocess.Popen[bytes]":
        """While the program runs, this is a second launch, which hands its arguments over."""
        with self._log.open("ab") as log:
            return subprocess.Popen([EXECUTABLE, *arguments], env=self.env, cwd=self.home,
                                    stdin=subprocess.DEVNULL, stdout=log, stderr=log)

    def launch(self, *arguments: str | Path) -> None:
        assert not self.is_running, "The program is running already"
        self._process = self.spawn(*arguments)
        self._root = Node(wait_until(lambda: find_application(self.pid), "the program to start"))

    def wait_for_exit(self) -> None:
        """Fails unless the program ends well."""
        assert self._process is not None
        status, self._process = self._process.wait(TIMEOUT), None
        assert status == 0, f"The program ended with status {status}:\n{self.output}"

    def kill(self) -> None:
        """Sends SIGKILL, and fails if the program had already died."""
        if self._process is None:
            return
        self._process.kill()
        status, self._process = self._process.wait(), None
        assert status == -signal.SIGKILL, f"The program died with status {status}:\n{self.output}"

    def close(self) -> None:
        try:
            self.kill()
        finally:
            shutil.rmtree(self.home, ignore_errors=True)
