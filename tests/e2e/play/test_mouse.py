"""Making moves with the mouse."""
import re

from harness import AppTest, wait_equal, wait_until
from play.positions import CAPTURES, STANDARD_GAME


class Mouse(AppTest):
    def test_a_standard_game_is_clicked_to_a_victoria_magna(self) -> None:
        app = self.start(animations=True)
        for number, move in enumerate(STANDARD_GAME.split()):
            app.wait_title("Black to move" if number % 2 else "White to move")
            app.play(move)

        app.wait_title("White wins")
        app.wait_text("Victoria magna")
        app.wait_text("5, 7 and 9 are an arithmetic progression: 9 − 7 = 7 − 5.")
        app.find("2 captured · sum 12 · 2 digits")
        self.assertEqual(app.piece("g12"), "white triangle 9")
        app.quit()
        self.assertNotRegex(app.output, "WARNING|CRITICAL")

    def test_a_piece_is_dragged_to_a_legal_square_only(self) -> None:
        app = self.start()
        app.drag("a3", "a5")
        app.wait_text("Triangles move exactly 3 squares")
        app.drag("c4", app.find("Main Menu"))
        app.drag("a3", "a6")
        app.wait_piece("a6", "white triangle 9")
        app.wait_title("Black to move")
        self.assertEqual([app.piece(square) for square in ("a3", "a5", "c4")],
                         ["empty", "empty", "white circle 2"])

    def test_an_illegal_move_says_why(self) -> None:
        app = self.start(text="[Game]\nblack=Ben\n")
        app.click("c13")
        app.wait_text("It is White’s turn")
        for source, goal, reason in (("c4", "c6", "Circles move exactly 1 square"),
                                     ("d4", "e5", "Circles move along ranks and files"),
                                     ("b2", "b6", "Blocked at b3")):
            app.drag(source, goal)
            app.wait_text(reason)
        app.click("h3")
        app.click("h5")
        app.wait_text("Triangles move exactly 3 squares")
        self.assertIn("White to move", app.title)
        app.play("c4-c5")
        app.click("d4")
        app.wait_text("It is Ben’s turn")

    def test_legal_and_capturing_squares_are_told_apart(self) -> None:
        app = self.start(text=CAPTURES)
        app.click("c4")
        wait_equal(lambda: app.square("c5").description,
                   "Legal move that captures: Assault 4 × 3 = 12")
        self.assertEqual(app.square("b4").description, "Legal move")
        self.assertEqual(app.square("c6").description, "")

        victim = app.square("c9")
        unmarked = app.picture(victim)
        app.hover("c5")
        wait_until(lambda: app.picture(victim) != unmarked, "the victim to be marked")

        app.click("c5")
        app.wait_piece("c9", "empty")
        app.wait_text("Assault 4 × 3 = 12")
        app.find("1 captured · sum 12 · 2 digits")

    def test_walking_into_a_threat_is_explained(self) -> None:
        app = self.start(text="[Position]\n6=. . bC5 . bC7 . . .\n5=. . . wC12 . . . .\n[Game]")
        app.play("d5-d6")
        app.wait_text("Ambush 5 + 7 = 12 does not capture: the piece walked into it")
        self.assertEqual(app.piece("d6"), "white circle 12")

    def test_the_face_chooser_offers_each_face_and_escape_cancels(self) -> None:
        app = self.start(text=CAPTURES)
        app.click("g4")
        app.click("g5")
        for face, captures in ((1, "No capture"), (4, "Assault 4 × 3 = 12")):
            button = app.find(re.compile(f"^circle {face}"), "push button")
            self.assertIn(captures, button.labels())

        app.key("Escape")
        app.wait_gone("No capture")
        self.assertEqual(app.piece("g4"), "white pyramid 91")

        app.drag("g4", "g5")
        app.click(re.compile("^circle 4"), "push button")
        app.wait_piece("g5", "white pyramid 91, face 4 in use")
        app.wait_piece("g9", "empty")

    def test_a_click_gives_a_ransom(self) -> None:
        app = self.start(text="[Rules]\nransom=owner\n[Position]\n14=. . . . . . bT12 bC9\n"
                              "9=. . bP190 . . . . .\n4=. wC4 . . . . . .\n")
        app.click("b4")
        wait_equal(lambda: app.square("c4").description,
                   "Legal move that captures: Assault 4 × 4 = 16, a ransom is owed")
        app.click("c4")
        app.wait_text("Give a piece worth less than 16.")
        app.click("c9")
        self.assertEqual(app.square("h14").description, "Can be given as the ransom")
        app.click("h14")
        app.wait_text("Black gave the circle 9 on h14 as a ransom.")
        app.wait_title("Black to move")
