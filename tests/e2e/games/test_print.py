"""Printing, through GTK's own dialog, to a file."""
import subprocess

from harness import App, AppTest, wait_until
from preferences.steps import open_dialog, pick, wait_windows


def print_to_file(app: App) -> str:
    """Returns what poppler says of the PDF, and then its text."""
    open_dialog(app, "alt+p")
    app.click("Print to File", "label")
    wait_until(lambda: "sensitive" in app.find("Print", "push button").states, "a printer")
    app.click("Print", "push button")
    wait_windows(app, 2)
    path = wait_until(lambda: next(app.home.glob("rithmomachia-*.pdf"), None), "the PDF")
    wait_until(lambda: path.read_bytes().endswith(b"%%EOF\n"), "the end of the PDF")
    return (subprocess.check_output(["pdfinfo", path], encoding="utf-8")
            + subprocess.check_output(["pdftotext", "-raw", path, "-"], encoding="utf-8"))


class Printing(AppTest):
    def test_the_game_is_printed_and_a_design_is_offered(self) -> None:
        app = self.make_app()
        app.write(".config/user-dirs.dirs", 'XDG_DOCUMENTS_DIR="$HOME/"\n')
        app.start(text="[Game]\nwhite=Ada\nmoves=c4-c5 {A quiet start.}\n")
        open_dialog(app, "ctrl+shift+p")
        pick(app, "Handout", "Game Record")
        pick(app, "Paper", "US Letter")
        app.wait_text("Page 1 of 1")
        text = print_to_file(app)
        self.assertIn("612 x 792 pts", text)
        self.assertIn("White: Ada", text)
        self.assertIn("A quiet start.", text)
        app.click("Close", "label")
        wait_windows(app, 1)

        app.activate("win.show-editor")
        app.find("Custom Piece", "label")
        open_dialog(app, "ctrl+shift+p")
        app.click("Next Page", "push button")
        app.wait_text("Page 2 of 3")
