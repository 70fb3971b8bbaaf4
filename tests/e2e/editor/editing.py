"""What the editor's tests share."""
from typing import Any

from harness import App, AppTest, wait_until

TWO_PIECES = "[Position]\n9=. . . bC9 . . . .\n4=. . wC2 . . . . .\n"


class EditorTest(AppTest):
    def edit(self, text: str | None = None, **options: Any) -> App:
        """Starts the program, and opens the editor."""
        app = self.start(text=text, **options)
        open_editor(app)
        return app


def open_editor(app: App) -> None:
    app.key("ctrl+e")
    app.find("Palette")


def pick(app: App, piece: str) -> None:
    app.click(app.find(piece, "push button", within=app.find("Palette")))


def place(app: App, piece: str, square: str) -> None:
    pick(app, piece)
    app.click(square)
    app.wait_piece(square, piece)


def enter(app: App, field: str, text: str) -> None:
    app.fill(field, text, "text")
    app.key("Return")


def wait_dialog(app: App, heading: str) -> None:
    wait_until(lambda: app.window.name == heading, f"the dialog {heading!r}")


def wait_no_dialog(app: App) -> None:
    wait_until(lambda: len(app.windows()) == 1, "the dialog to close")


def give_name(app: App, heading: str, name: str) -> None:
    wait_dialog(app, heading)
    enter(app, "Name", name)
    wait_until(lambda: app.window.name != heading, "the name to be taken")


def save_as(app: App, name: str) -> None:
    """Saves the layout alone."""
    app.menu("Save the Layout Alone…")
    give_name(app, "Save Layout", name)
