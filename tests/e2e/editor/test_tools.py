"""The tools, the checks, the clipboard, and leaving the editor."""
import re

from editor.editing import (TWO_PIECES, EditorTest, enter, open_editor, place, wait_dialog,
                            wait_no_dialog)
from harness import App, wait_equal, wait_until


def front_rank(app: App) -> list[str]:
    return [app.piece(f"{file}4") for file in "cdef"]


def put_on_clipboard(app: App, text: str) -> None:
    """By way of the entry for a name, since only the program is on the screen."""
    app.key("ctrl+s")
    wait_dialog(app, "Name the Design")
    app.fill("Name", text, "text")
    app.key("ctrl+a", "ctrl+c", "Escape")
    wait_no_dialog(app)


class Tools(EditorTest):
    def test_shifts_copies_and_resets(self) -> None:
        app = self.edit(TWO_PIECES)
        app.menu("Shift Forward", button="Arrange White")
        app.menu("Copy to the Other Side", button="Arrange White")
        app.wait_piece("f12", "black circle 3")
        app.wait_piece("d9", "empty")
        app.menu("Reset to the Variant’s Layout", button="Arrange Both Armies")
        app.wait_piece("g2", "white pyramid 91")
        app.menu("Shift Back", button="Arrange Black")
        app.wait_text("The army is at the edge of the board")

    def test_a_shown_seed_gives_the_same_shuffle_again(self) -> None:
        app = self.edit()
        standard = front_rank(app)
        app.menu("Shuffle", button="Arrange Both Armies")
        wait_until(lambda: front_rank(app) != standard, "a shuffle")
        seed, shuffled = app.find("Seed", "text").text, front_rank(app)
        app.hover("a1")  # away from the button, whose tooltip would cover the seed
        app.key("ctrl+z")
        wait_equal(lambda: front_rank(app), standard)
        enter(app, "Seed", seed)
        wait_equal(lambda: front_rank(app), shuffled)

    def test_generates_an_army_and_its_palette(self) -> None:
        app = self.edit()
        app.menu("Generate…", button="Arrange White")
        enter(app, "Base number 1", "16")
        app.wait_text("1 to 15")
        enter(app, "Base number 1", "15")
        app.wait_piece("a1", "white square 961")
        app.find("white square 961", within=app.find("Palette"))

    def test_checks_and_progressions_follow_the_edit(self) -> None:
        app = self.edit(TWO_PIECES)
        place(app, "white circle 4", "c9")
        place(app, "white circle 6", "a10")
        app.click("Checks")
        app.click(re.compile("^The first move can capture: c9-d9"), "list item")
        app.click("Progressions", "label")
        app.wait_text("Geometric")
        app.click("Black to move")
        app.wait_text("The first move can capture: d9-c9")
        app.key("ctrl+Return")
        app.wait_title("Black to move")


class Clipboard(EditorTest):
    def test_copies_and_pastes(self) -> None:
        app = self.edit(TWO_PIECES)
        app.key("ctrl+c", "ctrl+Delete")
        app.wait_piece("c4", "empty")
        app.key("ctrl+v")
        app.wait_piece("c4", "white circle 2")

    def test_pastes_text_without_its_heading_and_refuses_bad_text(self) -> None:
        app = self.edit()
        put_on_clipboard(app, "7=wT6 . . . . . . bC3")
        app.key("ctrl+v")
        app.wait_piece("h7", "black circle 3")
        put_on_clipboard(app, "5=. . wX9 . . . . .")
        app.key("ctrl+v")
        app.wait_text("rank 5, cell 3")
        app.key("Escape")
        wait_no_dialog(app)
        self.assertEqual(app.piece("h7"), "black circle 3")


class Leaving(EditorTest):
    def test_asks_only_about_edits_and_leaves_the_game_alone(self) -> None:
        app = self.start()
        app.play("c4-c5")
        open_editor(app)
        app.wait_piece("c5", "white circle 2")
        app.key("Escape")
        app.wait_title("Black to move")

        open_editor(app)
        app.click("Clear")
        app.key("Escape")
        wait_dialog(app, "Save This Design?")
        app.click("Keep Editing")
        wait_no_dialog(app)
        app.wait_piece("c5", "empty")
        app.key("Escape")
        wait_dialog(app, "Save This Design?")
        app.click("Discard")
        wait_no_dialog(app)
        app.wait_title("Black to move")
        app.wait_piece("c5", "white circle 2")
