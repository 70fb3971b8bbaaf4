"""The base of the end-to-end tests."""
import unittest
from pathlib import Path
from typing import Any

from .app import App
from .program import BUILD


class AppTest(unittest.TestCase):
    """A case fails if the program warns or dies. One that fails leaves a screenshot."""

    def make_app(self, **options: Any) -> App:
        """A program that has not started yet. The options are those of App."""
        app = App(**options)
        self.addCleanup(app.close)
        self.addCleanup(self._inspect, app)
        return app

    def start(self, *arguments: str | Path, text: str | None = None, **options: Any) -> App:
        return self.make_app(**options).start(*arguments, text=text)

    def run(self, result: unittest.TestResult | None = None) -> unittest.TestResult | None:
        self._result = result
        return super().run(result)

    def _inspect(self, app: App) -> None:
        app.drop()
        if not app.is_running:
            return
        # After a round trip, a warning about the last input has had its effect.
        app.windows()
        if self._result is not None and not self._result.wasSuccessful():
            (BUILD / "failures").mkdir(exist_ok=True)
            app.screenshot(BUILD / "failures" / f"{self.id()}.png")
