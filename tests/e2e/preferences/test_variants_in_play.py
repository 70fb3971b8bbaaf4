"""A rule that is chosen in the preferences changes what clicks on the board do."""
import re

from harness import App, AppTest
from preferences.steps import (DATA_FOLDER, choose_variant, close_dialog, open_dialog, pick,
                               start_from_preferences, toggle, wait_move_number)

# Every shape of play that the options below change can be reached in a move or two.
LAYOUT = """[Position]
turn=white
16=. . . . . . . bC7
14=. . . . . . . bT16
10=. . . . bT30 . . .
9=. . bP190 . . . . .
7=wC1 . . . . . . .
6=bS361 wC11 . . . . bT100 .
5=. wC13 . . . . . .
4=. wC4 . wC6 . . . .
3=. . . . . . wT9 .
1=. . . . . . . wC2
"""


class VariantsInPlay(AppTest):
    def prepare(self) -> App:
        """The layout is the chosen one, under the standard rules."""
        app = self.make_app()
        app.write(f"{DATA_FOLDER}/layouts/drill.rith", LAYOUT)
        app.preset({"layout": "'own:drill'"})
        return app.start()

    def test_a_diagonal_move(self) -> None:
        app = self.prepare()
        app.click("h1")
        app.click("g2")
        app.key("Escape")
        app.play("h1-h2")

        open_dialog(app, "ctrl+comma")
        toggle(app, "Diagonal Moves")
        start_from_preferences(app)
        app.wait_piece("h1", "white circle 2")
        app.play("h1-g2")
        app.wait_piece("g2", "white circle 2")

    def test_a_siege_at_the_edge(self) -> None:
        app = self.prepare()
        app.play("b5-a5")
        self.assertEqual(app.piece("a6"), "black square 361")

        open_dialog(app, "ctrl+comma")
        toggle(app, "Siege at the Edge")
        start_from_preferences(app)
        app.play("b5-a5")
        app.wait_piece("a6", "empty")

    def test_a_lost_face_and_then_a_ransom(self) -> None:
        app = self.prepare()
        open_dialog(app, "ctrl+comma")
        pick(app, "When a Face Is Struck", "The face is lost")
        start_from_preferences(app)
        app.play("b4-c4")
        app.wait_piece("c9", "black pyramid 174")
        self.assertEqual(app.piece("h14"), "black triangle 16")

        open_dialog(app, "ctrl+comma")
        pick(app, "When a Face Is Struck", "A ransom is paid")
        start_from_preferences(app)
        app.play("b4-c4")
        app.wait_piece("h14", "empty")
        self.assertEqual(app.piece("c9"), "black pyramid 190")
        app.wait_text("ransom 16 from h14")

    def test_a_turned_piece_and_an_entered_prisoner(self) -> None:
        app = self.prepare()
        open_dialog(app, "ctrl+comma")
        pick(app, "Captured Pieces", "Are turned over")
        start_from_preferences(app)

        app.play("d4-e4")
        app.wait_piece("e10", "white triangle 30, prisoner")
        app.play("h16-g16 g3-g6 g16-f16")
        app.click("white triangle 100, prisoner")
        app.click("c1")
        app.wait_piece("c1", "white triangle 100, prisoner")

    def test_a_flight(self) -> None:
        app = self.prepare()
        open_dialog(app, "ctrl+comma")
        app.click("From Older Accounts †", "label")
        toggle(app, "Flights")
        start_from_preferences(app)
        app.play("g3-f6")
        app.wait_piece("f6", "white triangle 9")

    def test_a_minor_victory(self) -> None:
        app = self.prepare()
        open_dialog(app, "ctrl+comma")
        app.click("Victories", "label")
        toggle(app, "De bonis")
        app.fill("Target Sum", "100", "text")
        app.wait_text("Prisoners worth 100 or more.")
        start_from_preferences(app)

        app.play("g3-g6")
        app.wait_title("White wins")
        app.find(re.compile("Custom Rules · De bonis"))

    def test_the_game_under_way_keeps_its_rules(self) -> None:
        app = self.prepare()
        app.play("h1-h2")
        open_dialog(app, "ctrl+comma")
        self.assertFalse(app.find_all("Start New Game"))
        choose_variant(app, "Turncoat")
        app.wait_text("The game under way keeps its rules")
        close_dialog(app)

        app.click("h16")
        app.click("g15")
        app.key("Escape")
        app.play("h16-h15")
        wait_move_number(app, 3)
