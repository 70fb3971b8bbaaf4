"""Saved layouts, from the editor to a game."""
from editor.editing import (TWO_PIECES, EditorTest, enter, give_name, open_editor, place, save_as,
                            wait_dialog, wait_no_dialog)
from harness import App, wait_equal, wait_until
from preferences.steps import pick


def own_layouts(app: App) -> list[str]:
    return [row.name for row in app.find("Designs and Layouts", "list").search(role="list item")
            if row.labels() and "Built In" not in row.labels()]


def choose(app: App, layout: str, item: str) -> None:
    app.menu(item, button=f"Options for “{layout}”")


class Library(EditorTest):
    def test_a_custom_layout_outlasts_a_restart_and_is_won_under_another_variant(self) -> None:
        app = self.edit()
        app.click("Clear")
        app.click("Custom Piece")
        app.click("Triangle")
        enter(app, "Value", "13")
        app.click("d6")
        app.wait_piece("d6", "white triangle 13")

        app.click("Custom Piece")
        app.click("Pyramid")
        app.click("Circle")
        enter(app, "Value", "7")
        app.click("Square")
        enter(app, "Value", "10")
        app.find("2 faces, total 17")
        app.click("Place")
        app.click("a3")
        app.wait_piece("a3", "white pyramid 17")
        place(app, "black circle 9", "d9")
        place(app, "black square 361", "h16")
        save_as(app, "Thirteen")
        app.wait_text("“Thirteen” saved")

        app.restart()
        app.key("ctrl+n")
        wait_dialog(app, "New Game")
        pick(app, "Variant", "As Written")
        pick(app, "Layout", "Thirteen")
        app.click("Start")
        wait_no_dialog(app)
        app.wait_piece("a3", "white pyramid 17")
        # Under the standard rules, the pyramid would have to cross the board for 9 13 17.
        app.play("d6-d9")
        app.wait_title("White wins")
        app.wait_text("Victoria magna")

    def test_renames_duplicates_and_deletes_with_undo(self) -> None:
        app = self.edit(TWO_PIECES)
        save_as(app, "Draft")
        app.click("Library", "page tab")
        choose(app, "Draft", "Rename…")
        give_name(app, "Rename", "A <b> & c/d")
        choose(app, "A <b> & c/d", "Duplicate")
        wait_equal(lambda: own_layouts(app), ["A <b> & c/d", "A <b> & c/d (copy)"])
        choose(app, "A <b> & c/d", "Delete")
        wait_equal(lambda: own_layouts(app), ["A <b> & c/d (copy)"])
        app.click("Undo", "push button")
        wait_equal(lambda: own_layouts(app), ["A <b> & c/d", "A <b> & c/d (copy)"])

        app.restart()
        open_editor(app)
        app.click("Library", "page tab")
        app.click("Standard", "list item")
        app.wait_piece("a1", "white square 25")
        app.click("A <b> & c/d", "list item")
        app.wait_piece("d9", "black circle 9")

    def test_unsaved_edits_outlast_a_restart_and_a_click_in_the_library(self) -> None:
        app = self.edit(TWO_PIECES)
        app.click("Rules", "page tab")
        app.menu("As Written", button="Take the Rules of a Variant")
        place(app, "white circle 6", "a1")
        app.find("Rules: As Written")
        app.restart()
        app.wait_piece("a1", "white circle 6")
        app.find("Rules: As Written")

        app.click("Library", "page tab")
        app.click("Standard", "list item")
        wait_dialog(app, "Save This Design?")
        app.click("Keep Editing")
        wait_no_dialog(app)
        app.click("Play", "push button")
        app.wait_gone("Palette")
        app.wait_text("As Written")
        app.wait_piece("a1", "white circle 6")

    def test_saving_over_another_layout_asks_first(self) -> None:
        app = self.edit(TWO_PIECES)
        save_as(app, "First")
        place(app, "white circle 6", "a1")
        save_as(app, "First")
        save_as(app, "Second")
        save_as(app, "First")
        wait_dialog(app, "Replace Layout?")
        app.click("Keep Both")
        wait_no_dialog(app)
        app.click("Library", "page tab")
        wait_equal(lambda: own_layouts(app), ["First", "First (2)", "Second"])

    def test_exports_and_imports_a_layout(self) -> None:
        app = self.edit()
        path = app.home / "exported.rith"
        app.click("Library", "page tab")
        choose(app, "Advanced", "Export…")
        app.choose_file(path)
        wait_until(path.exists, "the file")
        self.assertIn("kind=layout", path.read_text())
        app.click("Import", "push button")
        app.choose_file(path)
        wait_equal(lambda: own_layouts(app), ["Advanced"])
