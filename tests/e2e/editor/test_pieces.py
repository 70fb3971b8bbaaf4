"""Placing, moving, making and removing single pieces."""
from editor.editing import TWO_PIECES, EditorTest, enter, open_editor, pick, place
from harness import wait_equal, wait_until
from harness.screen import xdotool

CARRYING = "Choose a square for"


class Mouse(EditorTest):
    def test_an_ambush_is_set_up_and_started_in_eight_clicks(self) -> None:
        app = self.edit()
        app.click("Clear")
        app.wait_text("White has no piece to play.")
        self.assertFalse(app.find("Play", "push button").sensitive)
        place(app, "white circle 4", "c7")
        place(app, "black triangle 12", "d7")
        place(app, "white circle 8", "e6")
        app.click("Play", "push button")
        app.wait_title("White to move")
        app.play("e6-e7")
        app.wait_piece("d7", "empty")
        app.wait_title("White wins")

    def test_a_small_board_is_edited_and_played(self) -> None:
        app = self.edit("[Position]\nfiles=4\nranks=7\n7=. . . bC9\n1=wC2 . . .\n")
        place(app, "white circle 4", "d5")
        app.click("Play", "push button")
        app.wait_title("White to move")
        app.play("d5-d6")
        app.wait_piece("d6", "white circle 4")

    def test_moves_swaps_removes_and_undoes(self) -> None:
        app = self.edit(TWO_PIECES)
        app.click("c4")
        app.click("h16")
        app.wait_piece("h16", "white circle 2")
        app.drag("h16", "d9")
        app.wait_piece("h16", "black circle 9")
        app.wait_piece("d9", "white circle 2")
        app.drag("d9", "Palette")
        app.wait_piece("d9", "empty")
        app.click("Remove Pieces")
        app.click("h16")
        app.wait_piece("h16", "empty")
        app.key("ctrl+z", "ctrl+z")
        app.wait_piece("d9", "white circle 2")
        app.click("Redo Edit")
        app.wait_piece("d9", "empty")

    def test_the_palette_is_dragged_from_and_shows_what_is_placed(self) -> None:
        app = self.edit(TWO_PIECES)
        button = app.find("white triangle 20", "push button")
        self.assertEqual(button.description, "Not placed yet")
        app.drag(button, "e8", until=CARRYING)
        app.wait_piece("e8", "white triangle 20")
        wait_equal(lambda: button.description, "Already placed")
        app.find("2 pieces · sum 22")

    def test_a_piece_that_is_flung_off_the_board_is_let_go(self) -> None:
        app = self.edit(TWO_PIECES)
        button, beside = app.find("white triangle 20", "push button"), app.point("Clear")
        # Only some flings outrun the program.
        for _ in range(10):
            app.drag(button, "e8", drop=False, until=CARRYING)
            xdotool("mousemove", *beside, "mouseup", 1)
            app.wait_text("Choose a piece, then a square")
        app.wait_piece("e8", "empty")

    def test_a_piece_from_another_window_moves_nothing(self) -> None:
        app = self.edit(TWO_PIECES, size=(900, 600))
        selected, goal, hand = app.square("c4"), app.square("e8"), app.find("White’s army")
        app.click(selected)
        app.wait_text("Move, swap, edit or remove")
        app.activate("app.new-window")
        wait_equal(lambda: len(app.windows()), 2)
        app.resize(880, 600)
        open_editor(app)
        xdotool("getwindowfocus", "-f", "windowmove", "--sync", 1000, 0)

        button = app.find("white triangle 20", "push button", within=app.find("Palette"))
        for target in (goal, hand):
            app.drag(button, target, until=CARRYING)
            app.wait_text("Choose a piece, then a square")
        self.assertEqual((selected.name, goal.name), ("c4, white circle 2", "e8, empty"))

    def test_pieces_go_into_hands_and_come_back(self) -> None:
        app = self.edit(TWO_PIECES)
        app.drag("d9", "White’s army")
        held = app.find("black circle 9", "push button", within=app.find("White’s army"))
        app.wait_piece("d9", "empty")
        pick(app, "white square 15")
        app.menu("Put the Chosen Piece in Hand", button="Arrange Black")
        app.find("white square 15", within=app.find("Black’s army"))
        app.click(held)
        app.click("a12")
        app.wait_piece("a12", "black circle 9")

    def test_a_narrow_window_has_everything(self) -> None:
        app = self.edit(TWO_PIECES, size=(360, 640))
        app.resize(360, 640)  # fails unless the editor fits
        place(app, "black square 361", "a16")
        app.click("Board, Rules and Library")
        app.menu("Mirror", button="Arrange Both Armies")
        app.wait_piece("h16", "black square 361")
        app.click("Play", "push button")
        app.wait_title("White to move")


class Form(EditorTest):
    def test_changes_a_pyramid_on_the_board(self) -> None:
        app = self.edit()
        app.click("g2", button=3)
        app.find("6 faces, total 91")
        enter(app, "Value", "7")
        app.find("A pyramid has at most 6 faces")
        app.click("Remove face 36")
        enter(app, "Value", "9")
        app.find("A pyramid cannot have two faces worth 9")
        app.click("Face 9 in use")
        app.click("Face 16 in use")
        app.click("Apply")
        app.wait_piece("g2", "white pyramid 55, face 16 in use")

    def test_a_value_out_of_range_is_refused(self) -> None:
        app = self.edit(TWO_PIECES)
        app.click("e12", button=3)
        app.fill("Value", "1000", "text")
        app.click("Place")
        app.wait_text("1 to 999")
        self.assertEqual(app.piece("e12"), "empty")
        enter(app, "Value", "999")
        app.wait_piece("e12", "black circle 999")


class Keyboard(EditorTest):
    def test_edits_and_plays(self) -> None:
        app = self.edit()
        app.key("ctrl+Delete", "ctrl+p")
        wait_equal(lambda: app.focused().name, "white circle 2")
        app.key("Right", "Return")
        wait_until(lambda: app.focused().is_square, "the board to have the focus")
        first = app.focused().name.split(",")[0]
        app.key("Return")
        app.wait_piece(first, "white circle 4")

        app.key("Return", "Right", "Return")
        app.wait_piece(first, "empty")
        second = app.focused().name.split(",")[0]
        app.wait_piece(second, "white circle 4")

        app.key("Left", "Insert")
        app.find("Value")
        app.type("77")
        app.key("alt+t", "alt+b", "alt+p")
        app.wait_piece(first, "black triangle 77")
        app.key("Delete")
        app.wait_piece(first, "empty")
        app.key("ctrl+z", "ctrl+Return")
        app.wait_title("White to move")
        app.wait_piece(first, "black triangle 77")
