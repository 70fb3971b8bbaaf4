"""Each built-in variant is chosen in the preferences and played by clicks to a victory."""
from configparser import ConfigParser
from pathlib import Path

from harness import DATA, AppTest
from preferences.steps import choose_variant, close_dialog, open_dialog, wait_move_number

GAMES = DATA / "whole-games"
VARIANTS = DATA.parents[1] / "data" / "variants"
TITLES = {"white": "White wins", "black": "Black wins"}


class WholeGames(AppTest):
    def play_through(self, path: Path) -> None:
        game = ConfigParser()
        game.read(path, encoding="utf-8")
        variant = game["X-Expect"]["variant"]
        *moves, last = game["Game"]["moves"].split()

        with self.make_app().start() as app:
            open_dialog(app, "ctrl+comma")
            choose_variant(app, variant)
            close_dialog(app)
            open_dialog(app, "ctrl+n")
            close_dialog(app, "Return")
            app.find(f"{variant} · move 1")

            app.play(" ".join(moves))
            wait_move_number(app, len(moves) + 1)
            app.play(last)
            app.wait_title(TITLES[game["X-Expect"]["result"]])

    def test_every_variant(self) -> None:
        for variant in sorted(VARIANTS.glob("*.rith")):
            with self.subTest(variant.stem):
                self.play_through(GAMES / variant.name)
