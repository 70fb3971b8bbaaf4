"""Games are won by clicks. The unit test of whole games follows each move by move."""
from configparser import ConfigParser

from harness import DATA, AppTest
from preferences.steps import choose_variant, close_dialog, open_dialog, wait_move_number

VARIANTS = DATA.parents[1] / "data" / "variants"


class Game:
    def __init__(self, variant_id: str) -> None:
        self.text = (DATA / "whole-games" / f"{variant_id}.rith").read_text(encoding="utf-8")
        file = ConfigParser()
        file.read_string(self.text)
        self.variant = file["X-Expect"]["variant"]
        self.moves = file["Game"]["moves"]
        self.title = f"{file['X-Expect']['result'].capitalize()} wins"


class WholeGames(AppTest):
    def test_a_variant_is_chosen_and_played_through(self) -> None:
        game = Game("duel")
        app = self.start()
        open_dialog(app, "ctrl+comma")
        choose_variant(app, game.variant)
        close_dialog(app)
        open_dialog(app, "ctrl+n")
        close_dialog(app, "Return")
        app.find(f"{game.variant} · move 1")
        app.play(game.moves)
        app.wait_title(game.title)

    def test_a_saved_game_of_every_variant_is_won_by_its_last_move(self) -> None:
        for path in sorted(VARIANTS.glob("*.rith")):
            game = Game(path.stem)
            *earlier, last = game.moves.split()
            with self.subTest(path.stem), self.make_app() as app:
                app.start(text=game.text.replace(game.moves, " ".join(earlier)))
                wait_move_number(app, len(earlier) + 1)
                app.play(last)
                app.wait_title(game.title)
