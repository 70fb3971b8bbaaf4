"""Playing without a pointer."""
import configparser
import re

from harness import App, AppTest, wait_equal, wait_until
from harness.program import DATA


def whole_game() -> list[str]:
    """White wins it from the standard start, with captures and with moves of the pyramid."""
    file = configparser.ConfigParser()
    file.read(DATA / "whole-games" / "standard.rith", encoding="utf-8")
    return file["Game"]["moves"].split()


def cursor(app: App) -> str:
    def square() -> str | None:
        node = app.focused()
        return node.name.split(",")[0] if node.is_square else None

    return wait_until(square, "the focus to be on the board")


def arrows(source: str, goal: str) -> list[str]:
    """In a wide window the board lies on its side, with a1 at the top left."""
    down, right = ord(goal[0]) - ord(source[0]), int(goal[1:]) - int(source[1:])
    return ["Down"] * down + ["Up"] * -down + ["Right"] * right + ["Left"] * -right


def choose_face(app: App, face: str) -> None:
    """Only a shape that the pyramid has twice asks which."""
    app.find("Move as which face?")
    while not re.match(rf"\D+ {face}\b", before := app.focused().name):
        app.key("Tab")
        wait_until(lambda: app.focused().name != before, "the next face")
    app.key("Return")


class WholeGame(AppTest):
    def wait_told(self, app: App, source: str, goal: str) -> None:
        """A screen reader speaks the description of the square that has the focus."""
        wait_until(lambda: f"from {source} to {goal}" in app.square(goal).description,
                   f"{source}-{goal} to be put in words")

    def test_by_arrows_and_enter(self) -> None:
        app = self.start()
        for move in whole_game():
            source, goal, *face = re.split("[-=]", move)
            app.key(*arrows(cursor(app), source), "Return", *arrows(source, goal), "Return")
            if face:
                choose_face(app, face[0])
            self.wait_told(app, source, goal)

        app.wait_title("White wins")
        self.assertRegex(app.focused().description, "White wins.*progression")

    def test_by_typed_moves(self) -> None:
        app = self.start()
        app.key("ctrl+l")
        app.type("c4-c7")
        app.key("Return")
        app.wait_text("Circles move exactly 1 square")
        for move in whole_game():
            app.type(move)
            app.key("Return")

        app.wait_title("White wins")
        app.wait_gone("Move", "text")
        app.key("ctrl+z")
        app.wait_title("White to move")
        app.key("ctrl+shift+z", "ctrl+n")
        wait_equal(lambda: app.window.name, "New Game")
        app.key("alt+s")
        wait_equal(lambda: len(app.windows()), 1)
        app.wait_piece("g2", "white pyramid 91")
