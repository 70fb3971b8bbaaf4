"""A whole game: its board, typed pieces, blocks, rules and name, and its one file."""
from editor.editing import TWO_PIECES, EditorTest, open_editor, wait_dialog
from harness import wait_equal, wait_until
from harness.screen import xdotool
from preferences.steps import close_dialog, open_dialog, toggle

ROW = "[Position]\nfiles=6\nranks=8\n8=. . . . . bC3\n2=. wC2 wC4 . . .\n"
NOTED = ("[Rithmomachia]\nkind=variant\nname=Noted\n[Rules]\ncircle-steps=2\n"
         "# For Monday\n" + ROW)


class Design(EditorTest):
    def test_a_small_game_is_named_and_playing_in_thirty_steps(self) -> None:
        app = self.start()
        steps = []

        def click(name: str, role: str | None = None) -> None:
            steps.append(name)
            app.click(name, role)

        def write(*words: str) -> None:
            steps.extend(words)
            app.type(" ".join(words))

        click("Design")
        click("Clear")
        click("Board Size")
        click("6 × 8")
        app.wait_no_popover()
        click("Symmetry", "check box")
        click("b1")
        write("t6", "t20", "t9", "s15", ".", ".", "c2", "c4", "c6", "c8")
        click("Name", "text")
        write("Monday")
        wait_equal(lambda: len(app.find_all("8 pieces · sum 70")), 1)
        app.find("8 pieces · sum 110")
        click("Victory", "page tab")
        click("De corpore", "check box")
        click("Target Pieces", "spin button")
        steps.append("select the number")
        app.key("ctrl+a")
        write("1\n")
        app.find("Rules: Custom Rules")
        click("Play", "push button")

        app.wait_title("White to move")
        app.wait_text("Monday")
        self.assertLessEqual(len(steps), 30)
        app.play("b2-a2 b7-a7 a2-a3 c7-b7 c2-c3")
        app.wait_title("White wins")

    def test_a_typed_piece_can_be_corrected_and_a_wrong_one_is_refused(self) -> None:
        app = self.edit(ROW)
        app.click("a1")
        app.type("c37")
        app.key("BackSpace")
        app.type("6bt16p92 ")
        app.wait_text("“p92”")
        self.assertEqual([app.piece(square) for square in ("a1", "b1", "c1")],
                         ["white circle 36", "black triangle 16", "empty"])
        app.type("p91")
        app.key("ctrl+Return")
        app.wait_title("White to move")
        app.wait_piece("c1", "white pyramid 91")

    def test_a_block_is_dragged_copied_mirrored_and_removed(self) -> None:
        app = self.edit(ROW)
        app.drag("a1", "c2")
        app.drag("b2", "c3")
        app.wait_piece("d3", "white circle 4")
        app.wait_piece("b2", "empty")
        app.click("Mirror the Block")
        app.wait_piece("b3", "white circle 4")
        app.click("Copy the Block")
        app.click("d5")
        app.wait_piece("c5", "white circle 4")
        xdotool("keydown", "ctrl")
        app.drag("c5", "c6")
        xdotool("keyup", "ctrl")
        app.wait_piece("c6", "white circle 4")
        self.assertEqual(app.piece("c5"), "white circle 4")
        app.click("a3")
        xdotool("keydown", "shift")
        app.click("b3")
        xdotool("keyup", "shift")
        app.click("Remove the Block")
        app.wait_piece("b3", "empty")
        self.assertEqual(app.piece("c3"), "white circle 2")

    def test_a_block_is_handled_by_keys(self) -> None:
        app = self.edit(ROW)  # it lies, with the files from top to bottom
        app.click("b2")
        app.key("shift+Down", "ctrl+m")
        app.wait_piece("b2", "white circle 4")
        app.key("ctrl+x", "Right", "Return", "ctrl+c", "Right", "ctrl+v")
        app.wait_piece("b4", "white circle 4")
        app.key("Delete")
        app.wait_piece("b4", "empty")
        self.assertEqual((app.piece("b2"), app.piece("b3")), ("empty", "white circle 4"))

    def test_a_smaller_board_says_what_would_fall_off_and_is_undone(self) -> None:
        app = self.edit(ROW)
        app.click("Board Size")
        app.hover("4 × 8")
        app.find("1 piece would fall off")
        app.find("Black: 3.")
        app.click("4 × 8")
        app.wait_piece("a2", "white circle 2")
        app.click("Undo Edit")
        app.wait_piece("f8", "black circle 3")

    def test_one_file_is_imported_changed_saved_and_exported(self) -> None:
        app = self.edit()
        app.key("ctrl+o")
        app.choose_file(app.write("noted.rith", NOTED))
        app.wait_piece("f8", "black circle 3")
        app.fill("Description", "Two steps", "text")
        app.key("ctrl+s")
        app.wait_text("“Noted” saved")
        path = app.home / "out.rith"
        app.key("ctrl+shift+s")
        app.choose_file(path)
        wait_until(path.exists, "the file")
        for line in ("kind=variant", "name=Noted", "description=Two steps", "circle-steps=2",
                     "# For Monday", "files=6"):
            self.assertIn(line, path.read_text().splitlines())

    def test_preferences_open_and_leave_the_design_alone(self) -> None:
        app = self.start(text=TWO_PIECES)
        open_editor(app)
        open_dialog(app, "ctrl+comma")
        wait_dialog(app, "Preferences")
        toggle(app, "Diagonal Moves")
        close_dialog(app)
        app.find("Rules: Standard")
