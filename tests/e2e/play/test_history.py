"""Undo, redo and the move list."""
import re

from harness import AppTest, wait_equal
from play.positions import CAPTURES, standard_game


class History(AppTest):
    def test_undo_gives_a_capture_back_and_redo_takes_it_again(self) -> None:
        app = self.start(text=CAPTURES)
        undo, redo = app.find("Undo"), app.find("Redo")
        self.assertEqual((undo.sensitive, redo.sensitive), (False, False))
        app.play("c4-c5")

        app.click(undo)
        app.wait_piece("c9", "black triangle 12")
        app.wait_title("White to move")
        app.wait_gone(re.compile("1 captured"))
        app.click(redo)
        app.wait_piece("c9", "empty")

        app.key("ctrl+z")
        app.wait_piece("c4", "white circle 4")
        app.key("ctrl+shift+z")
        app.wait_piece("c5", "white circle 4")

    def test_another_move_replaces_the_undone_ones(self) -> None:
        app = self.start(text=standard_game("c4-c5 c13-c12"))
        app.click("Moves", "page tab")
        app.find("c13-c12")
        app.click("Undo")
        app.wait_title("Black to move")
        app.play("d13-d12")
        app.find("d13-d12")
        app.wait_gone("c13-c12")
        wait_equal(lambda: app.find("Redo").sensitive, False)

    def test_the_list_first_opens_at_the_last_move(self) -> None:
        moves = [f"{file}{rank}-{file}{rank + step}" for advance in range(3) for file in "cdef"
                 for rank, step in ((4 + advance, 1), (13 - advance, -1))]
        app = self.start(text=standard_game(" ".join(moves)), size=(1000, 400))
        app.click("Moves", "page tab")
        window, last = app.screen_box(app.window), app.find(moves[-1], "label")
        wait_equal(lambda: window.holds(app.screen_box(last).centre), True)

    def test_clicking_a_move_shows_its_position(self) -> None:
        app = self.start(text=CAPTURES + "moves=c4-c5 h16-h15 c5-c6")
        app.click("Moves", "page tab")
        app.find("Assault 4 × 3 = 12", "label")
        app.click("c4-c5")
        app.wait_piece("h16", "black circle 7")
        self.assertEqual((app.piece("c5"), app.piece("c9")), ("white circle 4", "empty"))
        app.click("c5-c6")
        app.wait_piece("c6", "white circle 4")

        app.key("alt+Home")
        app.wait_piece("c9", "black triangle 12")
        app.key("alt+End")
        app.wait_piece("h15", "black circle 7")

    def test_a_side_line_is_listed_deleted_and_made_the_game(self) -> None:
        app = self.start(text=standard_game("c4-c5 c13-c12"))
        app.click("Moves", "page tab")
        app.key("alt+Left")
        app.wait_title("Black to move")
        app.play("d13-d12")
        app.click("Side line: 2. d13-d12", button=3)
        app.click("Delete Line")
        app.wait_gone("Side line: 2. d13-d12")

        app.key("ctrl+z")
        app.wait_piece("d12", "black circle 7")
        app.key("alt+Up")
        app.find("Side line: 2. c13-c12")
        app.wait_gone("Back to Game")
